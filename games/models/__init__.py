from games.models import feed, moderation, people, push, ratings
from games.models.events import StoredEvent
from games.models.operations import Heartbeat, IdempotencyKey, Presence
from games.models.summaries import Game, HeldSeat, Player

__all__ = [
    "Game",
    "Heartbeat",
    "HeldSeat",
    "IdempotencyKey",
    "Player",
    "Presence",
    "StoredEvent",
    "feed",
    "moderation",
    "people",
    "push",
    "ratings",
]

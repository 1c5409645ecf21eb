from games.models import feed, moderation, people, ratings
from games.models.events import StoredEvent
from games.models.operations import Heartbeat, IdempotencyKey, Presence
from games.models.summaries import Game, Player

__all__ = [
    "Game",
    "Heartbeat",
    "IdempotencyKey",
    "Player",
    "Presence",
    "StoredEvent",
    "feed",
    "moderation",
    "people",
    "ratings",
]

from games.models import feed, moderation, people, ratings
from games.models.events import StoredEvent
from games.models.merges import MergedGuest
from games.models.operations import Heartbeat, IdempotencyKey, Presence
from games.models.summaries import Game, Player

__all__ = [
    "Game",
    "Heartbeat",
    "IdempotencyKey",
    "MergedGuest",
    "Player",
    "Presence",
    "StoredEvent",
    "feed",
    "moderation",
    "people",
    "ratings",
]

from games.models import feed, moderation, ratings, site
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
    "ratings",
    "site",
]

from games.models import feed, moderation, people, push, ratings, site, tournaments
from games.models.events import StoredEvent
from games.models.merges import MergedGuest
from games.models.operations import Heartbeat, IdempotencyKey, Presence
from games.models.summaries import Game, HeldSeat, Player

__all__ = [
    "Game",
    "Heartbeat",
    "HeldSeat",
    "IdempotencyKey",
    "MergedGuest",
    "Player",
    "Presence",
    "StoredEvent",
    "feed",
    "moderation",
    "people",
    "push",
    "ratings",
    "site",
    "tournaments",
]

from games.models import (
    coaching,
    feed,
    moderation,
    people,
    push,
    ratings,
    reviews,
    site,
    solo,
    tournaments,
)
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
    "coaching",
    "feed",
    "moderation",
    "people",
    "push",
    "ratings",
    "reviews",
    "site",
    "solo",
    "tournaments",
]

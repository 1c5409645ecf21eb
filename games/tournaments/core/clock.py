"""What a tournament does next if nobody acts, and when."""

from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from games.engine.table.setup import MIN_SEATS
from games.tournaments.core.state import State

BREAK = timedelta(seconds=15)
# How long it waits before it ends by itself.
WAIT_FOR_PLAYERS = timedelta(minutes=10)
LONGEST_HOLD = timedelta(days=7)
OPEN_LIFE = timedelta(days=30)


class Due(NamedTuple):
    at: datetime
    work: Literal["deal", "expire"]


def next_due(state: State) -> Due | None:
    if state.is_over or state.live_tables:
        return None
    can_deal = not state.held and len(state.users("active")) >= MIN_SEATS
    if state.status == "open":
        if can_deal and state.starts_at:
            return Due(state.starts_at, "deal")
        return Due((state.starts_at or state.created_at) + OPEN_LIFE, "expire")
    if can_deal:
        return Due(state.waiting_since + BREAK, "deal")
    return Due(state.updated_at + (LONGEST_HOLD if state.held else WAIT_FOR_PLAYERS), "expire")

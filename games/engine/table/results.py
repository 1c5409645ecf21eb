"""What a game came to for its people. `game_finished` speaks only of seats, whoever moved."""

import math
from typing import Literal

from games.engine.state import Seat, State

Result = Literal["won", "lost"]


def lasted(seat: Seat) -> float:
    """The version at which the seat's first player went out, or gave it up. Else infinity."""
    return min(seat.out_at or math.inf, seat.forfeited_at or math.inf)


def result_of(state: State, number: int) -> Result | None:
    """Whether the person who started in this seat won or lost, if that is settled."""
    seat = state.seats[number]
    if state.status == "finished" and state.mode != "pass_and_play":
        return "won" if state.winner == number and not seat.forfeited_at else "lost"
    if state.status == "abandoned" and state.solo_rated:
        return "lost" if state.end_reason == "left" or seat.out_at else None
    if state.status != "abandoned" or state.table_version == 1:
        return None
    people = (other for other in state.seats if other.user or other.left)
    is_outlasted = any(lasted(other) > lasted(seat) for other in people)
    return "lost" if seat.out_at or seat.left or is_outlasted else None

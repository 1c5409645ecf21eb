"""What a game does next if no player acts, and when."""

from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from games.engine.state import State

CPU_DELAY = timedelta(seconds=1)  # Fixed, so that the wait says nothing about the CPU's dice.
REVEAL_TIME = timedelta(seconds=6)
QUICK_START = timedelta(seconds=20)
TOURNAMENT_WAIT = timedelta(minutes=1)  # For latecomers, and at a table that all have deserted.
HOST_SILENCE = timedelta(minutes=1)
LOBBY_LIFE = timedelta(hours=1)
DESERTED_LIFE = timedelta(minutes=30)
SLOW_LIFE = timedelta(days=90)  # In place of both. Only so that room codes come free in the end.

Work = Literal["cpu_move", "timeout", "next_round", "start", "pass_host", "expire"]


class Due(NamedTuple):
    at: datetime
    work: Work


def next_due(state: State, host_seen: datetime | None = None) -> Due | None:
    """`host_seen` is the host's last sign of life, which events do not record."""
    if state.is_over or state.paused:
        return None
    if state.status == "lobby":
        return _due_in_lobby(state, host_seen)
    if state.is_deserted:
        life = SLOW_LIFE if state.setup.is_slow else DESERTED_LIFE
        return Due(state.waiting_since + (TOURNAMENT_WAIT if state.tournament else life), "expire")
    if state.phase is None or awaits_step(state):
        return None
    if state.turn is None:
        return Due(state.waiting_since + REVEAL_TIME, "next_round")

    seat = state.seats[state.turn]
    if seat.user and not seat.away:
        seconds = state.setup.turn_seconds
        return Due(state.waiting_since + timedelta(seconds=seconds), "timeout") if seconds else None
    delay = CPU_DELAY if state.setup.pace == "auto" else timedelta()
    return Due(state.waiting_since + delay, "cpu_move")


def awaits_step(state: State) -> bool:
    """Whether play at `step` pace stands still until a player continues."""
    if state.setup.pace != "step" or not state.users:
        return False
    if state.turn is None:
        return state.phase == "reveal"
    if state.cpu_cued or not state.round.calls:
        return False
    last_caller = state.round.calls[-1][0]
    return state.seats[last_caller].kind == state.seats[state.turn].kind == "cpu"


def _due_in_lobby(state: State, host_seen: datetime | None) -> Due:
    if state.quick:
        return Due(state.updated_at if state.is_full else state.created_at + QUICK_START, "start")
    if state.tournament:
        is_waiting = any(seat.held_for for seat in state.seats)
        return Due(
            state.waiting_since + TOURNAMENT_WAIT if is_waiting else state.updated_at, "start"
        )
    if state.setup.is_slow:
        return Due(state.updated_at + SLOW_LIFE, "expire")
    expiry = Due(state.updated_at + LOBBY_LIFE, "expire")
    if len(state.users) < 2:
        return expiry
    silent_since = max(state.waiting_since, host_seen or state.waiting_since)
    return min(expiry, Due(silent_since + HOST_SILENCE, "pass_host"))

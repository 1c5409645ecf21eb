"""The one filter between a game and its readers. Everything here is an allow-list."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any

from games.engine.envelope import Event, format_time
from games.engine.state import Round, State
from games.engine.table import guards
from games.engine.table.clocks import Due, Work, next_due
from games.engine.table.turns import can_continue

Names = Mapping[str, str]

# What anyone may read of each event while the game is live. Left out: the secret, the room's
# code, the hands of a round being called, and every hash (a hand can be brute-forced from one).
PUBLIC_FIELDS: Mapping[str, tuple[str, ...]] = {
    "game_created": ("mode", "creator", "setup", "quick", "commitment"),
    "setup_changed": ("setup", "seats_from"),
    "player_joined": ("seat", "user", "seed"),
    "player_left": ("seat", "user", "reason"),
    "player_kicked": ("seat", "user"),
    "seed_set": ("seats", "seed"),
    "host_changed": ("seat",),
    "game_started": (
        *("rules", "rules_version", "seats", "players", "dice", "host", "seeds"),
        *("rated", "rated_seats"),
    ),
    "opener_rolled": ("rolls",),
    "round_started": ("round", "opener", "locked", "wild"),
    "call_made": ("seat", "quantity", "face", "wild", "auto"),
    "challenge_made": ("seat", "auto"),
    "exact_called": ("seat", "auto"),
    "dice_revealed": (
        *("round", "kind", "by", "call", "hands", "wild", "count", "changes", "next_opener"),
    ),
    "player_ready": ("seat",),
    "cpu_cued": ("seat",),
    "player_away": ("seat",),
    "player_returned": ("seat",),
    "seat_handed_to_cpu": ("seat", "user", "level", "reason"),
}


def public_events(state: State, events: Iterable[Event]) -> list[dict[str, Any]]:
    """`events` as every reader gets them, given the game's present `state`."""
    if state.is_over:
        return [event.as_dict() for event in events]
    return [
        {
            **event.envelope(),
            "data": {field: event.data[field] for field in PUBLIC_FIELDS.get(event.type, ())},
        }
        for event in events
    ]


def view(
    state: State, user: str | None, now: datetime, names: Names, *, past: bool = False
) -> dict[str, Any]:
    """What `user` may know (None: a spectator). A `past` state offers no moves."""
    held = state.seats_of(user)
    own_hand = held[0] if held and state.mode != "pass_and_play" else None
    result = _view(state, held, own_hand, now, names)
    if past:
        result.update(legal=None, can_continue=False)
    return result


def seat_view(state: State, seat: int, now: datetime) -> dict[str, Any]:
    """The view of whoever thinks for one seat: a CPU, a bot or the hint."""
    return _view(state, [seat], seat, now, {})


def hand_for(state: State, user: str) -> dict[str, Any]:
    """The user's dice; in pass-and-play, those of the seat whose turn it is."""
    seat = guards.require_seat(state, user)
    turn = guards.require_calling(state)
    if state.mode == "pass_and_play":
        if state.seats[turn].user != user:  # An operator gave that seat to a CPU.
            guards.require_turn(state, user)
        seat = turn
    return {"seat": seat, "hand": list(state.round.hands[seat])}


def seat_name(seat: int, user: str | None, level: str | None, names: Names) -> str | None:
    if user:
        return names.get(user, f"Seat {seat}")
    return f"CPU {seat}" if level else None


def _view(
    state: State, held: list[int], hand_of: int | None, now: datetime, names: Names
) -> dict[str, Any]:
    setup, due = state.setup, next_due(state)
    shows_hand = hand_of is not None and state.phase == "calling"
    return {
        "id": state.id,
        "version": state.version,
        "mode": state.mode,
        "code": state.code if held or setup.listed else None,
        "host": state.host,
        "status": state.status,
        "phase": state.phase,
        "paused": state.paused,
        "preset": setup.rules.preset,
        "rules": setup.rules.as_dict(),
        "dice": setup.dice,
        "pace": setup.pace,
        "cpu_level": setup.cpu_level,
        "turn_seconds": setup.turn_seconds,
        "listed": setup.listed,
        "hints": setup.hints,
        "quick": state.quick,
        "commitment": state.commitment,
        "seeds": list(state.seeds) or None,
        "now": format_time(now),
        "seats": _seats(state, names),
        "my_seats": held,
        "hand": list(state.round.hands[hand_of or 0]) if shows_hand else None,
        "round": _round(state.round) if state.round.number else None,
        "turn": state.turn,
        "deadline": _time_of(due, "timeout"),
        "starts_at": _time_of(due, "start"),
        "next_round_at": _time_of(due, "next_round"),
        "waiting": state.is_deserted,
        "can_continue": bool(held) and can_continue(state, held[0]),
        "legal": _legal(state) if state.turn in held and not state.paused else None,
        "last_reveal": state.last_reveal,
        "winner": state.winner,
        "places": list(state.places) if state.places else None,
        "ended": state.end_reason,
        "rematch": state.rematch,
    }


def _time_of(due: Due | None, work: Work) -> str | None:
    return format_time(due.at) if due and due.work == work else None


def _seats(state: State, names: Names) -> list[dict[str, Any]]:
    return [
        {
            "seat": number,
            "kind": seat.kind,
            "user": seat.user,
            "name": seat_name(number, seat.user, seat.level, names),
            "level": seat.level,
            "away": seat.away,
            "ready": seat.ready,
            "left": seat.left,
            "dice": seat.dice if state.started_at else state.setup.dice,
        }
        for number, seat in enumerate(state.seats)
    ]


def _round(round_: Round) -> dict[str, Any]:
    return {
        "number": round_.number,
        "opener": round_.opener,
        "wild": round_.wild,
        "locked": round_.locked,
        "calls": [
            {"seat": seat, "quantity": call.quantity, "face": call.face}
            for seat, call in round_.calls
        ],
    }


def _legal(state: State) -> dict[str, Any]:
    has_call = bool(state.round.calls)
    return {
        "min_quantity": {str(face): lowest for face, lowest in state.min_quantities().items()},
        "max_quantity": state.dice_in_play,
        "challenge": has_call,
        "exact": has_call and state.allows_exact,
    }

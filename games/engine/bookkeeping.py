"""Whether an event that is neither a move nor a ruling could have happened where it stands."""

import re
from collections.abc import Callable

from games.engine.envelope import Data, Event
from games.engine.state import State
from games.engine.table.lobby import MIN_RATED_PLAYERS
from games.engine.table.setup import LEVELS, MAX_DICE, MAX_SEATS, MIN_DICE, MIN_SEATS, MODES, PACES

# With a comma in a seed, two different lists of seeds would roll the same dice.
_SEED = re.compile(r"[A-Za-z0-9_-]{1,64}")


def is_possible(state: State, event: Event) -> bool:
    """May raise on malformed data. Ask before `evolve`, which builds any number of seats."""
    check = _CHECKS.get(event.type)
    return check is None or check(state, event.data)


def _within(value: object, least: int, most: int) -> bool:
    return type(value) is int and least <= value <= most


def _user_in(state: State, seat: int) -> str | None:
    return state.seats[seat].user if _within(seat, 0, len(state.seats) - 1) else None


def _is_user(value: object) -> bool:
    return isinstance(value, str) and value not in ("", *LEVELS)


def _is_seed(seed: str | None) -> bool:
    return seed is None or bool(_SEED.fullmatch(seed))


def _is_setup(setup: Data) -> bool:
    return (
        _within(setup["seats"], MIN_SEATS, MAX_SEATS)
        and _within(setup["dice"], MIN_DICE, MAX_DICE)
        and setup["cpu_level"] in LEVELS
        and setup["pace"] in PACES
    )


def _created(state: State, data: Data) -> bool:
    return data["mode"] in MODES and _is_user(data["creator"]) and _is_setup(data["setup"])


def _setup_changed(state: State, data: Data) -> bool:
    origins = data["seats_from"]
    kept = {_user_in(state, seat) for seat in origins if seat is not None}
    return (
        _is_setup(data["setup"])
        and len(origins) == data["setup"]["seats"]
        and kept >= set(state.users)
    )


def _joined(state: State, data: Data) -> bool:
    return (
        state.mode == "online"
        and _within(data["seat"], 0, len(state.seats) - 1)
        and state.seats[data["seat"]].kind == "empty"
        and _is_user(data["user"])
        and data["user"] not in (*state.users, *state.kicked)
        and _is_seed(data["seed"])
    )


def _departed(state: State, data: Data) -> bool:
    return _is_user(data["user"]) and _user_in(state, data["seat"]) == data["user"]


def _seed_set(state: State, data: Data) -> bool:
    return _is_seed(data["seed"]) and all(_user_in(state, seat) for seat in data["seats"])


def _started(state: State, data: Data) -> bool:
    rated = data["rated_seats"]
    may_be_rated = state.mode == "online" and not state.setup.hints
    return (
        data["rated"] is bool(rated)
        and rated == sorted(set(rated))
        and all(_user_in(state, seat) for seat in rated)
        and (not rated or (may_be_rated and len(rated) >= MIN_RATED_PLAYERS))
    )


def _of_a_player(state: State, data: Data) -> bool:
    return state.status == "playing" and bool(_user_in(state, data["seat"]))


def _handed_to_cpu(state: State, data: Data) -> bool:
    return state.status == "playing" and _departed(state, data) and data["level"] in LEVELS


def _cut_short(state: State, data: Data) -> bool:
    return state.status != "voided" and "winner" not in data


_CHECKS: dict[str, Callable[[State, Data], bool]] = {
    "game_created": _created,
    "setup_changed": _setup_changed,
    "player_joined": _joined,
    "player_left": _departed,
    "player_kicked": _departed,
    "seed_set": _seed_set,
    "host_changed": lambda state, data: bool(_user_in(state, data["seat"])),
    "game_started": _started,
    "player_ready": _of_a_player,
    "player_away": _of_a_player,
    "player_returned": _of_a_player,
    "seat_handed_to_cpu": _handed_to_cpu,
    "game_paused": lambda state, data: state.status == "playing" and state.mode != "online",
    "game_abandoned": _cut_short,
    "game_voided": _cut_short,
    "rematch_created": lambda state, data: state.is_over and state.rematch is None,
}

"""Apply events to state. Nothing is judged here, so a later rule change alters no old game."""

from collections.abc import Callable, Iterable
from functools import reduce
from typing import Any

from games.engine.envelope import SCHEMA, Event
from games.engine.rules.calls import Call
from games.engine.rules.options import Rules
from games.engine.state import Round, Seat, Showdown, State, Status
from games.engine.table.setup import LEVELS, Setup

Apply = Callable[[State, Event], State]


class UnknownEvent(ValueError):
    """An event written by a later release, or by something else."""


def evolve(state: State, event: Event) -> State:
    apply = _APPLY.get(event.type)
    if apply is None or event.schema != SCHEMA:
        raise UnknownEvent(f"unknown event type {event.type!r} with schema {event.schema!r}")
    return apply(state._replace(version=event.version, head=event.hash, updated_at=event.at), event)


def replay(state: State, events: Iterable[Event]) -> State:
    return reduce(evolve, events, state)


def _with_seat(state: State, number: int, **changes: Any) -> State:
    seats = list(state.seats)
    seats[number] = seats[number]._replace(**changes)
    return state._replace(seats=tuple(seats))


def _restart_clock(state: State, event: Event) -> State:
    return state._replace(waiting_since=event.at)


def _game_created(state: State, event: Event) -> State:
    data = event.data
    setup = Setup.from_dict(data["setup"])
    held = setup.seats if data["mode"] == "pass_and_play" else 1
    return state._replace(
        mode=data["mode"],
        setup=setup,
        secret=bytes.fromhex(data["secret"]),
        commitment=data["commitment"],
        code=data.get("code"),
        quick=data["quick"],
        seats=(Seat(user=data["creator"]),) * held + (Seat(),) * (setup.seats - held),
        created_at=event.at,
        waiting_since=event.at,
    )


def _setup_changed(state: State, event: Event) -> State:
    origins = event.data["seats_from"]
    return state._replace(
        setup=Setup.from_dict(event.data["setup"]),
        seats=tuple(Seat() if old is None else state.seats[old] for old in origins),
        host=origins.index(state.host),
    )


def _player_joined(state: State, event: Event) -> State:
    if len(state.users) == 1:  # From now on somebody waits for the host.
        state = _restart_clock(state, event)
    return _with_seat(state, event.data["seat"], user=event.data["user"], seed=event.data["seed"])


def _player_left(state: State, event: Event) -> State:
    return _with_seat(state, event.data["seat"], user=None, seed=None)


def _player_kicked(state: State, event: Event) -> State:
    return _player_left(state, event)._replace(kicked=state.kicked | {event.data["user"]})


def _seed_set(state: State, event: Event) -> State:
    for number in event.data["seats"]:
        state = _with_seat(state, number, seed=event.data["seed"])
    return state


def _host_changed(state: State, event: Event) -> State:
    state = state._replace(host=event.data["seat"])
    return _restart_clock(state, event) if state.status == "lobby" else state


def _game_started(state: State, event: Event) -> State:
    data = event.data
    rules = Rules(**data["rules"])
    seats = tuple(
        Seat(level=player, dice=data["dice"])
        if player in LEVELS
        else Seat(user=player, dice=data["dice"])
        for player in data["players"]
    )
    rolls_off = rules.first_opener == "roll_off"
    return state._replace(
        status="playing",
        setup=state.setup._replace(rules=rules, seats=data["seats"], dice=data["dice"]),
        rules_version=data["rules_version"],
        seats=seats,
        host=data["host"],
        players=tuple(data["players"]),
        seeds=tuple(data["seeds"]),
        rated_seats=tuple(data["rated_seats"]),
        contenders=tuple(range(len(seats))) if rolls_off else (data["host"],),
        started_at=event.at,
    )


def _opener_rolled(state: State, event: Event) -> State:
    rolls = event.data["rolls"]
    highest = max(die or 0 for die in rolls)
    leaders = tuple(seat for seat, die in enumerate(rolls) if die == highest)
    return state._replace(roll_offs=state.roll_offs + 1, contenders=leaders)


def _play_moves_on(state: State, event: Event) -> State:
    return state._replace(play_version=event.version, waiting_since=event.at, cpu_cued=False)


def _round_started(state: State, event: Event) -> State:
    data = event.data
    if data["locked"]:
        state = _with_seat(state, data["opener"], opened_locked=True)
    hands = tuple(tuple(hand) for hand in data["hands"])
    return _play_moves_on(state, event)._replace(
        round=Round(data["round"], data["opener"], data["wild"], data["locked"], hands),
        phase="calling",
        turn=data["opener"],
        seats=tuple(seat._replace(ready=False) for seat in state.seats),
    )


def _seat_moved(state: State, event: Event) -> State:
    number = event.data["seat"]
    misses = state.seats[number].misses + 1 if event.data["auto"] else 0
    return _with_seat(_play_moves_on(state, event), number, misses=misses)


def _call_made(state: State, event: Event) -> State:
    data = event.data
    calls = (*state.round.calls, (data["seat"], Call(data["quantity"], data["face"])))
    return _seat_moved(state, event)._replace(
        round=state.round._replace(calls=calls, wild=data["wild"]),
        turn=next(n for n in state.seats_after(data["seat"]) if state.seats[n].dice),
    )


def _round_ended_by(showdown: Showdown) -> Apply:
    def apply(state: State, event: Event) -> State:
        return _seat_moved(state, event)._replace(round=state.round._replace(ended_by=showdown))

    return apply


def _dice_revealed(state: State, event: Event) -> State:
    for number, change in enumerate(event.data["changes"]):
        if change:
            dice = state.seats[number].dice + change
            state = _with_seat(state, number, dice=dice, out_at=None if dice else event.version)
    return _play_moves_on(state, event)._replace(phase="reveal", turn=None, last_reveal=event.data)


def _player_returned(state: State, event: Event) -> State:
    number = event.data["seat"]
    back = _with_seat(state, number, away=False, misses=0)
    resumes_play = state.is_deserted and not back.is_deserted
    return _restart_clock(back, event) if resumes_play or state.turn == number else back


def _seat_handed_to_cpu(state: State, event: Event) -> State:
    data = event.data
    handed = _with_seat(
        state,
        data["seat"],
        user=None,
        level=data["level"],
        away=False,
        ready=False,
        left_at=event.version,
        left=data["reason"],
    )
    changes_the_wait = state.turn == data["seat"] or handed.is_deserted != state.is_deserted
    return _restart_clock(handed, event) if changes_the_wait else handed


def _ended(state: State, event: Event, status: Status) -> State:
    return state._replace(
        status=status,
        phase=None,
        turn=None,
        paused_by_player=False,
        frozen=False,
        winner=event.data.get("winner"),
        places=tuple(event.data["places"]) if status == "finished" else None,
        end_reason=event.data.get("reason"),
        ended_at=state.ended_at or event.at,
    )


_APPLY: dict[str, Apply] = {
    "game_created": _game_created,
    "setup_changed": _setup_changed,
    "player_joined": _player_joined,
    "player_left": _player_left,
    "player_kicked": _player_kicked,
    "seed_set": _seed_set,
    "host_changed": _host_changed,
    "game_started": _game_started,
    "opener_rolled": _opener_rolled,
    "round_started": _round_started,
    "call_made": _call_made,
    "challenge_made": _round_ended_by("challenge"),
    "exact_called": _round_ended_by("exact"),
    "dice_revealed": _dice_revealed,
    "player_ready": lambda state, event: _with_seat(state, event.data["seat"], ready=True),
    "cpu_cued": lambda state, event: state._replace(cpu_cued=True),
    "player_away": lambda state, event: _with_seat(state, event.data["seat"], away=True),
    "player_returned": _player_returned,
    "clock_restarted": _restart_clock,
    "seat_handed_to_cpu": _seat_handed_to_cpu,
    "game_paused": lambda state, event: state._replace(paused_by_player=True),
    "game_resumed": lambda state, event: state._replace(
        paused_by_player=False, waiting_since=event.at
    ),
    "game_frozen": lambda state, event: state._replace(frozen=True),
    "game_unfrozen": lambda state, event: state._replace(frozen=False, waiting_since=event.at),
    "game_finished": lambda state, event: _ended(state, event, "finished"),
    "game_abandoned": lambda state, event: _ended(state, event, "abandoned"),
    "game_voided": lambda state, event: _ended(state, event, "voided"),
    "rematch_created": lambda state, event: state._replace(rematch=event.data["game"]),
}
EVENT_TYPES = tuple(_APPLY)

"""The one filter between a game and its readers. Everything here is an allow-list."""

from collections.abc import Iterable, Mapping
from datetime import datetime

from games.engine.events import DEFINITIONS, Event, format_time, of_type, upgraded
from games.engine.events.envelope import EventDict
from games.engine.events.play import DiceRevealed
from games.engine.rules.calls import purity
from games.engine.rules.outcomes import Outcome
from games.engine.rules.versions import version_of
from games.engine.state import State
from games.engine.table import guards
from games.engine.table.clocks import Due, Work, next_due
from games.engine.table.lobby import may_start
from games.engine.table.results import result_of
from games.engine.table.turns import can_continue
from games.engine.views import Hand, Legal, RoundCall, RoundView, SeatView, View

Names = Mapping[str, str]


def public_events(state: State, events: Iterable[Event]) -> list[EventDict]:
    """`events` as every reader gets them: whole and as stored once `state` is over."""
    return [event.as_dict() if state.is_over else public_part(event) for event in events]


def public_part(event: Event) -> EventDict:
    """The event's public fields, in its newest schema.

    It has no hash, since a hand could be found from one by trying them all.
    """
    event = upgraded(event)
    data = DEFINITIONS[event.type].public_of(event.data)
    return {**event.envelope(), "data": data}  # type: ignore[typeddict-item]


def outcomes_of(events: Iterable[Event]) -> list[Outcome]:
    """What each reveal among `events` did."""
    return [reveal.outcome for _, reveal in of_type(DiceRevealed, events)]


def view(
    state: State, user: str | None, now: datetime, names: Names, *, past: bool = False
) -> View:
    """What `user` may know (None: a spectator). A `past` state offers no moves."""
    result = own_view(public_view(state, now, names), state, user)
    if past:
        result.update({"legal": None, "can_continue": False, "can_join": False, "can_start": False})
    return result


def own_view(public: View, state: State, user: str | None) -> View:
    """A copy of the `public_view`, with what only `user` may know or do."""
    held = state.seats_of(user)
    result = _seated(public, state, held, shows_hand=state.mode != "pass_and_play")
    if user in state.players:
        seat = state.players.index(user)
        result["result"] = result_of(state, seat)
        result["my_former_seat"] = None if held else seat
        result["my_last_move"] = state.seats[seat].moved_at
    result["kicked"] = user in state.kicked
    result["can_start"] = may_start(state, user)
    if not held and state.needs_no_code(user):
        result["can_join"] = state.seat_for(user) is not None
    return result


def insiders(state: State) -> frozenset[str]:
    """Everyone whose `view` may differ from a spectator's."""
    return state.invited.union(state.kicked, state.people)


def seat_view(state: State, seat: int, now: datetime) -> View:
    """The view of whoever thinks for one seat: a CPU, a bot or the hint."""
    return _seated(public_view(state, now, {}), state, [seat], shows_hand=True)


def hand_for(state: State, user: str) -> Hand:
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


def _seated(public: View, state: State, held: list[int], *, shows_hand: bool) -> View:
    result = public.copy()
    if held:
        result["code"], result["my_seats"] = state.code, held
        result["can_continue"] = can_continue(state, held[0])
        if shows_hand and state.phase == "calling":
            result["hand"] = list(state.round.hands[held[0]])
        if state.turn in held and not state.paused:
            result["legal"] = _legal(state)
    return result


def public_view(state: State, now: datetime, names: Names) -> View:
    """The part of a view that is the same for every reader."""
    setup, due = state.setup, next_due(state)
    return {
        "id": state.id,
        "version": state.version,
        "mode": state.mode,
        "code": state.code if setup.listed else None,
        "host": state.host,
        "status": state.status,
        "phase": state.phase,
        "paused": state.paused,
        "preset": setup.rules.preset,
        "rules": setup.rules.as_dict(),
        "rules_version": version_of(state),
        "dice": setup.dice,
        "lives": setup.starting_lives,
        "rated": _is_rated(state),
        "casual": not setup.rated,
        "pace": setup.pace,
        "cpu_level": setup.cpu_level,
        "turn_seconds": setup.turn_seconds,
        "slow": setup.is_slow,
        "listed": setup.listed,
        "hints": setup.hints,
        "quick": state.quick,
        "closed": state.closed and not setup.listed,
        "tournament": state.tournament,
        "commitment": state.commitment,
        "seeds": list(state.seeds) or None,
        "now": format_time(now),
        "seats": [_seat(state, number, names) for number in range(len(state.seats))],
        "my_seats": [],
        "my_former_seat": None,
        "my_last_move": None,
        "kicked": False,
        "can_join": False,
        "can_start": False,
        "result": None,
        "hand": None,
        "round": _round(state) if state.round.number else None,
        "turn": state.turn,
        "deadline": _time_of(due, "timeout"),
        "starts_at": _time_of(due, "start"),
        "next_round_at": _time_of(due, "next_round"),
        "waiting": state.is_deserted,
        "can_continue": False,
        "legal": None,
        "last_reveal": state.last_reveal,
        "last_outcome": state.reveal.outcome if state.reveal else None,
        "last_locked": state.revealed_round.locked,
        "last_auto": _last_auto(state),
        "winner": state.winner,
        "places": list(state.places) if state.places else None,
        "ended": state.end_reason,
        "rematch": state.rematch,
    }


def _is_rated(state: State) -> bool:
    if state.status == "lobby":
        return state.may_be_rated or state.may_be_solo_rated
    return bool(state.rated_seats) or state.solo_rated


def _time_of(due: Due | None, work: Work) -> str | None:
    return format_time(due.at) if due and due.work == work else None


def _seat(state: State, number: int, names: Names) -> SeatView:
    seat, former, lives = state.seats[number], state.former_user(number), state.setup.starting_lives
    return {
        "seat": number,
        "kind": seat.kind,
        "user": seat.user,
        "name": seat_name(number, seat.user, seat.level, names),
        "level": seat.level,
        "bot": (seat.user or former or seat.held_for) in state.bots,
        "away": seat.away,
        "ready": seat.ready,
        "left": seat.left,
        "dice": seat.dice if state.started_at else state.setup.dice,
        "lives": seat.lives if lives and state.started_at else lives,
        "former_user": former,
        "former_name": seat_name(number, former, None, names),
        "forfeited": seat.forfeited_at is not None,
        "held_for": seat.held_for,
        "held_name": seat_name(number, seat.held_for, None, names),
        "invited_by": seat.invited_by,
    }


def _round(state: State) -> RoundView:
    round_ = state.round
    return {
        "number": round_.number,
        "opener": round_.opener,
        "wild": round_.wild,
        "locked": round_.locked,
        "calls": [_call(state, index) for index in range(len(round_.calls))],
    }


def _call(state: State, index: int) -> RoundCall:
    seat, call = state.round.calls[index]
    made: RoundCall = {"seat": seat, "quantity": call.quantity, "face": call.face}
    if (pure := purity(state.rules, call)) is not None:
        made["pure"] = pure
    if state.round.autos[index]:
        made["auto"] = True
    return made


def _last_auto(state: State) -> list[int]:
    if state.reveal is None:
        return []
    movers = zip(
        (state.reveal.call.seat, state.reveal.by), state.revealed_round.autos[-2:], strict=False
    )
    return [seat for seat, auto in movers if auto]


def _legal(state: State) -> Legal:
    has_call = bool(state.round.calls)
    return {
        "min_quantity": _by_face(state.min_quantities()),
        "min_pure_quantity": _by_face(state.min_quantities(pure=True)),
        "max_quantity": state.dice_in_play,
        "challenge": has_call,
        "exact": has_call and state.allows_exact,
    }


def _by_face(lowest: dict[int, int]) -> dict[str, int]:
    return {str(face): quantity for face, quantity in lowest.items()}

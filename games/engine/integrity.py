"""Check a history against itself: the hash chain, the commitment, every die and every ruling."""

from collections.abc import Iterable
from dataclasses import replace

from games.engine.events import BadEvent, Event, EventData, read
from games.engine.events.lobby import GameCreated, GameStarted, SetupChanged
from games.engine.events.play import CallMade, RoundStarted, Ruling, ShowdownMade
from games.engine.evolve import apply, require_fit
from games.engine.refusals import Refusal
from games.engine.rules.calls import as_played, purity, stays_wild
from games.engine.rules.dice import SECRET_BYTES, commitment_to
from games.engine.rules.legality import require_legal
from games.engine.rules.versions import next_round, owed_ruling
from games.engine.state import State, initial_state
from games.engine.table.lobby import start_of


class BadHistory(Exception):
    """The first event that is wrong. The reason never quotes dice, a secret or a hash."""

    def __init__(self, version: int, reason: str) -> None:
        super().__init__(f"event {version}: {reason}")
        self.version = version
        self.reason = reason


def check_history(game_id: str, events: Iterable[Event]) -> State:
    """The state after `events`, or `BadHistory`."""
    state = initial_state(game_id)
    for event in events:
        try:
            state = _checked(state, event)
        except BadEvent as fault:
            raise BadHistory(state.version + 1, str(fault)) from None
    if not state.version:
        raise BadHistory(1, "the game has no events")
    if owed := owed_ruling(state):
        raise BadHistory(state.version + 1, f"{owed.type} is missing")
    return state


def _checked(state: State, event: Event) -> State:
    # The hash covers the stored form, so it is checked before `read` upgrades that.
    if fault := _chain_fault(state, event):
        raise BadEvent(fault)
    data = read(event)
    if fault := _place_fault(state, data) or _content_fault(state, data):
        raise BadEvent(fault)
    return apply(state, event, data)


def _chain_fault(state: State, event: Event) -> str | None:
    if event.version != state.version + 1:
        return f"it is missing or out of order (found version {event.version})"
    try:
        if event.hash != event.hash_after(state.head):
            return "its hash does not match its contents and the event before"
    except (RecursionError, UnicodeEncodeError):
        return "it cannot be hashed: it is nested too deeply, or is not Unicode text"
    if event.at < state.updated_at:
        return "it is dated before the event before"
    return None


def _place_fault(state: State, data: EventData) -> str | None:
    if isinstance(data, GameCreated) != (state.version == 0):
        return "game_created must come first, and only once"
    if state.status in data.statuses:
        return None
    when = {"lobby": "before the start", "playing": "after the start"}
    return f"{data.type} comes {when.get(state.status, 'after the end of the game')}"


def _content_fault(state: State, data: EventData) -> str | None:
    owed = owed_ruling(state)
    if owed is None and isinstance(data, RoundStarted) and state.phase == "reveal":
        if state.paused:
            return "round_started comes while the game is paused"
        owed = next_round(state)
    if owed or isinstance(data, Ruling):
        return _ruling_fault(owed, data)
    if isinstance(data, CallMade | ShowdownMade):
        return _move_fault(state, data)

    require_fit(state, data)
    if not data.is_possible(state):
        return f"{data.type} is impossible here, or with this data"
    match data:
        case GameCreated():
            return _commitment_fault(data)
        case GameStarted():
            return _start_fault(state, data)
        case SetupChanged() if state.status != "lobby":
            return _late_change_fault(state, data)
    return None


def _differing(expected: EventData, found: EventData) -> list[str]:
    fields = expected.data | found.data
    return [name for name in fields if getattr(expected, name) != getattr(found, name)]


def _ruling_fault(owed: Ruling | None, data: EventData) -> str | None:
    if owed is None:
        return f"{data.type} comes out of place"
    if owed.type != data.type:
        return f"{owed.type} must come here, not {data.type}"
    if owed == data:
        return None
    wrong = _differing(owed, data)
    if {"hands", "rolls"}.intersection(wrong):
        return f"the dice in {data.type} are not those that the secret and the seeds roll"
    return f"{data.type} has the wrong {', '.join(wrong)}"


def _move_fault(state: State, made: CallMade | ShowdownMade) -> str | None:
    if made.seat != state.turn or state.paused:
        return f"{made.type} is out of turn"
    seat = state.seats[made.seat]
    # Only a person's move can be automatic, and it must be while they are away.
    if (made.auto and not seat.user) or (seat.away and not made.auto):
        return f"{made.type} has the wrong auto"
    rules = state.rules
    if isinstance(made, CallMade) and made.pure != purity(rules, as_played(rules, made.move)):
        return "call_made has the wrong pure"
    try:
        require_legal(state, made.move)
    except Refusal as refusal:
        return f"{made.type} is not allowed: {refusal}"
    if isinstance(made, CallMade):
        wild = stays_wild(rules, state.round.wild, made.move)
        return None if made.wild == wild else "call_made has the wrong wild"
    return None


def _commitment_fault(created: GameCreated) -> str | None:
    secret = bytes.fromhex(created.secret)
    if len(secret) != SECRET_BYTES or commitment_to(secret) != created.commitment:
        return "the secret does not match the commitment"
    return None


def _start_fault(state: State, started: GameStarted) -> str | None:
    # The lobby cannot tell who had an account, or which versions were newest: take those as stored.
    expected = replace(
        start_of(state, started.rated_seats),
        rules_version=started.rules_version,
        table_version=started.table_version,
        solo_rated=started.solo_rated,
    )
    wrong = _differing(expected, started)
    return f"game_started differs from the lobby in {', '.join(wrong)}" if wrong else None


def _late_change_fault(state: State, changed: SetupChanged) -> str | None:
    same_seats = changed.apply(state, state.updated_at).seats == state.seats
    if not same_seats or changed.setup._replace(pace=state.setup.pace) != state.setup:
        return "only the pace may change after the start"
    return None

"""Check a history against itself: the hash chain, the commitment, every die and every ruling."""

from collections.abc import Iterable

from games.engine import bookkeeping
from games.engine.commands import Move
from games.engine.envelope import Data, Event, canonical_json
from games.engine.evolve import UnknownEvent, evolve
from games.engine.refusals import Refusal
from games.engine.rules.calls import Call, stays_wild
from games.engine.rules.dice import SECRET_BYTES, commitment_to
from games.engine.rules.legality import require_legal
from games.engine.rules.options import RULES_VERSION
from games.engine.rules.rulings import Ruling, next_round, owed_ruling
from games.engine.state import State, initial_state

_SHOWDOWNS: dict[str, Move] = {"challenge_made": "challenge", "exact_called": "exact"}
_RULINGS = {"opener_rolled", "round_started", "dice_revealed", "game_finished"}
_LOBBY_ONLY = {"player_joined", "player_left", "player_kicked", "seed_set", "game_started"}
_AFTER_THE_END = {"rematch_created", "game_voided"}
MALFORMED = (
    *(ArithmeticError, AttributeError, LookupError, RecursionError),
    *(StopIteration, TypeError, ValueError),
)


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
            fault = _chain_fault(state, event) or _rule_fault(state, event)
            following = state if fault else evolve(state, event)
        except (Refusal, UnknownEvent) as error:
            fault = f"{event.type} is not allowed: {error}"
        except MALFORMED:
            fault = f"the data of {event.type} is malformed"
        if fault:
            raise BadHistory(state.version + 1, fault)
        state = following
    if not state.version:
        raise BadHistory(1, "the game has no events")
    if owed := owed_ruling(state):
        raise BadHistory(state.version + 1, f"{owed.type} is missing")
    return state


def _chain_fault(state: State, event: Event) -> str | None:
    if event.version != state.version + 1:
        return f"it is missing or out of order (found version {event.version})"
    if event.hash != event.hash_after(state.head):
        return "its hash does not match its contents and the event before"
    if event.at < state.updated_at:
        return "it is dated before the event before"
    return None


def _rule_fault(state: State, event: Event) -> str | None:
    if (event.type == "game_created") != (state.version == 0):
        return "game_created must come first, and only once"
    if state.is_over and event.type not in _AFTER_THE_END:
        return f"{event.type} comes after the end of the game"
    if event.type in _LOBBY_ONLY and state.status != "lobby":
        return f"{event.type} comes after the start"

    owed = owed_ruling(state)
    if owed is None and event.type == "round_started" and state.phase == "reveal":
        if state.paused:
            return "round_started comes while the game is paused"
        owed = next_round(state)
    if owed or event.type in _RULINGS:
        return _ruling_fault(owed, event)
    if event.type == "call_made" or event.type in _SHOWDOWNS:
        return _move_fault(state, event)
    if not bookkeeping.is_possible(state, event):
        return f"{event.type} is impossible here, or with this data"
    if event.type == "game_created":
        return _commitment_fault(event.data)
    if event.type == "game_started":
        return _start_fault(state, event.data)
    if event.type == "setup_changed" and state.status != "lobby":
        after = evolve(state, event)
        if after.seats != state.seats or after.setup._replace(pace=state.setup.pace) != state.setup:
            return "only the pace may change after the start"
    return None


def _differing(expected: Data, found: Data) -> list[str]:
    return [field for field, value in expected.items() if not _same(value, found.get(field))]


def _same(expected: object, found: object) -> bool:
    """As JSON sees it: true is not 1, and 2.0 is not 2."""
    if type(expected) in (int, bool):
        return type(found) is type(expected) and found == expected
    return canonical_json(expected) == canonical_json(found)


def _ruling_fault(owed: Ruling | None, event: Event) -> str | None:
    if owed is None:
        return f"{event.type} comes out of place"
    if owed.type != event.type:
        return f"{owed.type} must come here, not {event.type}"
    wrong = _differing(owed.data, event.data)
    if {"hands", "rolls"}.intersection(wrong):
        return f"the dice in {event.type} are not those that the secret and the seeds roll"
    return f"{event.type} has the wrong {', '.join(wrong)}" if wrong else None


def _move_fault(state: State, event: Event) -> str | None:
    data = event.data
    if state.turn is None or state.paused or _differing({"seat": state.turn}, data):
        return f"{event.type} is out of turn"
    seat = state.seats[state.turn]
    # A CPU never stands in for a CPU, and always does for someone who is away.
    if type(data["auto"]) is not bool or (not seat.user if data["auto"] else seat.away):
        return f"{event.type} has the wrong auto"
    move = _SHOWDOWNS.get(event.type) or Call(data["quantity"], data["face"])
    if isinstance(move, Call) and not all(type(number) is int for number in move):
        return "a call's quantity and face must be whole numbers"
    require_legal(state, move)
    if isinstance(move, Call) and data["wild"] is not stays_wild(
        state.rules, state.round.wild, move
    ):
        return "call_made has the wrong wild"
    return None


def _commitment_fault(data: Data) -> str | None:
    secret = bytes.fromhex(data["secret"])
    if len(secret) != SECRET_BYTES or commitment_to(secret) != data["commitment"]:
        return "the secret does not match the commitment"
    return None


def _start_fault(state: State, data: Data) -> str | None:
    if _differing({"rules_version": RULES_VERSION}, data):
        return f"rules version {data['rules_version']!r} is unknown to this release"
    setup = state.setup
    lobby = {
        "rules": setup.rules.as_dict(),
        "seats": setup.seats,
        "dice": setup.dice,
        "host": state.host,
        "players": [seat.user or setup.cpu_level for seat in state.seats],
        "seeds": [seat.seed for seat in state.seats],
    }
    wrong = _differing(lobby, data)
    return f"game_started differs from the lobby in {', '.join(wrong)}" if wrong else None

"""A move, a hint or a whole strategy for one seat, from its view and the public events."""

import logging
import traceback
from collections.abc import MutableMapping, Sequence
from typing import Annotated, NamedTuple, NotRequired, TypedDict

import numpy as np
from numpy.typing import NDArray

from games.cpu import odds
from games.cpu.arrays import Floats, draw
from games.cpu.hands import hands_of, with_every_hand
from games.cpu.levels import policy_of
from games.cpu.reading import habits_of, read_seats
from games.cpu.record import Json, decision_of, move_of, situations_of, turns_of
from games.cpu.situations import Situations
from games.engine import FACES, LEVELS, count_matching
from games.engine.rules.moves import MoveDict
from games.engine.table.setup import MAX_DICE, MAX_SEATS, MIN_SEATS

logger = logging.getLogger(__name__)


# By game id and round: what earlier rounds have shown. Only for ids that each name one game.
Memory = MutableMapping[tuple[str, int], Floats]


class CallOdds(TypedDict):
    quantity: int
    face: int
    pure: NotRequired[Annotated[bool, "Only under `wild_ones: declared`."]]
    held: Annotated[int, "How many of your dice count toward it."]
    probability: Annotated[float, "That it is true, from your dice alone."]


class Hint(TypedDict):
    seat: int
    expected: Annotated[dict[str, float], "The expected count of each face, by `round.wild`."]
    expected_ordinary: NotRequired[
        Annotated[dict[str, float], "Under `wild_ones: declared`: toward a call that is not pure."]
    ]
    expected_pure: NotRequired[
        Annotated[dict[str, float], "Under `wild_ones: declared`: toward a pure call."]
    ]
    call: CallOdds | None
    suggestion: MoveDict


class Strategy(NamedTuple):
    hands: tuple[tuple[int, ...], ...]  # each in ascending order
    moves: list[MoveDict]  # all legal
    chances: NDArray[np.float64]  # (hands, moves): each row sums to 1


def choose_move(
    level: str,
    view: Json,
    events: Sequence[Json],
    rng: np.random.Generator | None = None,
    memory: Memory | None = None,
) -> MoveDict:
    """The level's move for the seat whose turn it is. It is legal even if the policy fails."""
    _require_level(level)
    try:
        situations, policy = consider(level, view, events, memory)
        return _checked(
            move_of(situations, 0, int(draw(policy, rng or np.random.default_rng())[0])), view
        )
    except Exception as error:
        _report(level, view, error)
        return safe_move(view)


def strategy(level: str, view: Json, events: Sequence[Json] = ()) -> Strategy:
    """The chances that `choose_move` draws from, for every hand that the seat in turn could hold.

    Only the public parts of the view are read, so it may be a spectator's, or made up.
    """
    _require_level(level)
    if view.get("turn") is None or not view["seats"][view["turn"]]["dice"]:
        raise ValueError("The view has no seat with dice whose turn it is.")
    dice = [seat["dice"] for seat in view["seats"] if seat["dice"]]
    if not MIN_SEATS <= len(dice) <= MAX_SEATS or not 0 < min(dice) <= max(dice) <= MAX_DICE:
        raise ValueError(
            f"A position has {MIN_SEATS} to {MAX_SEATS} seats with 1 to {MAX_DICE} dice."
        )
    every = with_every_hand(_position(level, view, (), events, None))
    hands = hands_of(int(every.dice[0, 0])).dice
    actions = np.flatnonzero(every.legal[0])
    chances = policy_of(level)(every)[:, actions].astype(np.float64)
    moves = [move_of(every, 0, action) for action in actions.tolist()]
    return Strategy(hands, moves, chances / chances.sum(axis=1, keepdims=True))


def hint(view: Json, events: Sequence[Json]) -> Hint:
    """Exact odds from the seat's own dice, and the move that Hard likes best."""
    wild, calls = view["round"]["wild"], view["round"]["calls"]
    try:
        situations, policy = consider("hard", view, events)
        suggestion = _checked(move_of(situations, 0, int(policy.argmax())), view)
    except Exception as error:
        _report("hard", view, error)
        suggestion = safe_move(view)
    answer: Hint = {
        "seat": view["turn"],
        "expected": _expected(view, wild),
        "call": _call_odds(view, calls[-1]) if calls else None,
        "suggestion": suggestion,
    }
    if _is_declared(view):
        answer["expected_ordinary"] = _expected(view, wild=True)
        answer["expected_pure"] = _expected(view, wild=False)
    return answer


def safe_move(view: Json) -> MoveDict:
    """The likeliest least raise, or a challenge if that is likelier to win. Uses no policy."""
    options: list[tuple[float, MoveDict]] = []
    for pure in (False, True):
        for face, least in _least_quantities(view, pure).items():
            move: MoveDict = {"move": "call", "quantity": least, "face": int(face)}
            if _is_declared(view):
                move["pure"] = pure
            options.append((_call_odds(view, move)["probability"], move))
    if view["legal"]["challenge"]:
        standing = _call_odds(view, view["round"]["calls"][-1])
        options.append((1 - standing["probability"], {"move": "challenge"}))
    return max(options, key=lambda option: option[0])[1]


def remembers(level: str) -> bool:
    """Whether the level reads earlier rounds. The others may be given no events."""
    return level == "hard"


def consider(
    level: str, view: Json, events: Sequence[Json], memory: Memory | None = None
) -> tuple[Situations, Floats]:
    """The decision, and the level's chance of each move in it."""
    situations = _position(level, view, view["hand"], events, memory)
    return situations, policy_of(level)(situations)


def _require_level(level: str) -> None:
    if level not in LEVELS:
        raise ValueError(f"There is no level {level!r}; choose from {', '.join(LEVELS)}.")


def _position(
    level: str, view: Json, hand: Sequence[int], events: Sequence[Json], memory: Memory | None
) -> Situations:
    """A batch of one decision, with the habits that the level has read in its seats."""
    decision = decision_of(view, hand)
    if remembers(level):
        decision = decision._replace(habits=habits_of(_recall(view, events, memory)).tolist())
    return situations_of([decision], view["rules"], _start_dice(view))


def _start_dice(view: Json) -> int:
    dice: int = view.get("dice", MAX_DICE)
    return dice


def _recall(view: Json, events: Sequence[Json], memory: Memory | None) -> Floats:
    if memory is None:
        return _beliefs(view, events)
    key = view["id"], view["round"]["number"]
    if key not in memory:
        memory[key] = _beliefs(view, events)
    return memory[key]


def _beliefs(view: Json, events: Sequence[Json]) -> Floats:
    number = view["round"].get("number")
    earlier = [turn for turn in turns_of(events) if not number or turn.round < number]
    return read_seats(earlier, view["rules"], _start_dice(view))


def _least_quantities(view: Json, pure: bool) -> Json:
    least: Json = view["legal"].get("min_pure_quantity" if pure else "min_quantity", {})
    return least


def _checked(move: MoveDict, view: Json) -> MoveDict:
    legal = view["legal"]
    if move["move"] == "call":
        least = _least_quantities(view, move.get("pure", False)).get(str(move["face"]))
        allowed = least is not None and least <= move["quantity"] <= legal["max_quantity"]
    else:
        allowed = legal[move["move"]]
    if not allowed:
        raise ValueError("The policy chose an illegal move.")
    return move


def _report(level: str, view: Json, error: Exception) -> None:
    # An exception's message or locals could show the hand, so only its type and path are logged.
    logger.error(
        "The %s policy raised %s in game %s at version %s; making a safe move.\n%s",
        level,
        type(error).__name__,
        view.get("id"),
        view.get("version"),
        "".join(traceback.format_tb(error.__traceback__)),
    )


def _unseen(view: Json) -> int:
    total: int = sum(seat["dice"] for seat in view["seats"])
    return total - len(view["hand"])


def _is_declared(view: Json) -> bool:
    return bool(view["rules"]["wild_ones"] == "declared")


def _expected(view: Json, wild: bool) -> dict[str, float]:
    hand, unseen = view["hand"], _unseen(view)
    return {
        str(face): count_matching(hand, face, wild) + unseen * odds.counts_toward(face, wild) / 6
        for face in FACES
    }


def _call_odds(view: Json, call: Json) -> CallOdds:
    """For the standing call, or for a raise."""
    quantity, face = call["quantity"], call["face"]
    wild = not call.get("pure") if _is_declared(view) else view["round"]["wild"]
    held = count_matching(view["hand"], face, wild)
    chance = odds.at_least(quantity - held, _unseen(view), odds.counts_toward(face, wild))
    result: CallOdds = {"quantity": quantity, "face": face, "held": held, "probability": chance}
    if "pure" in call:
        result["pure"] = call["pure"]
    return result

"""A move or a hint for one seat, from its view and the public events."""

import logging
import traceback
from collections.abc import MutableMapping, Sequence
from typing import Annotated, TypedDict

import numpy as np

from games.cpu import odds
from games.cpu.arrays import Floats, draw
from games.cpu.levels import policy_of
from games.cpu.record import Json, decision_of, move_of, situations_of, turns_of
from games.cpu.situations import Situations
from games.cpu.tells import evidence_before, seen_from
from games.engine import LEVELS, count_matching
from games.engine.rules.moves import MoveDict

logger = logging.getLogger(__name__)


# By game id and round: what earlier rounds have shown. Only for ids that each name one game.
Memory = MutableMapping[tuple[str, int], Floats]


class CallOdds(TypedDict):
    quantity: int
    face: int
    held: Annotated[int, "How many of your dice count toward it."]
    probability: Annotated[float, "That it is true, from your dice alone."]


class Hint(TypedDict):
    seat: int
    expected: Annotated[dict[str, float], "The expected count of each face."]
    call: CallOdds | None
    suggestion: MoveDict


def choose_move(
    level: str,
    view: Json,
    events: Sequence[Json],
    rng: np.random.Generator | None = None,
    memory: Memory | None = None,
) -> MoveDict:
    """The level's move for the seat whose turn it is. It is legal even if the policy fails."""
    if level not in LEVELS:
        raise ValueError(f"There is no level {level!r}; choose from {', '.join(LEVELS)}.")
    try:
        situations, policy = consider(level, view, events, memory)
        return _checked(
            move_of(situations, 0, int(draw(policy, rng or np.random.default_rng())[0])), view
        )
    except Exception as error:
        _report(level, view, error)
        return safe_move(view)


def hint(view: Json, events: Sequence[Json]) -> Hint:
    """Exact odds from the seat's own dice, and the move that Hard likes best."""
    hand, wild, calls = view["hand"], view["round"]["wild"], view["round"]["calls"]
    unseen = _unseen(view)
    call: CallOdds | None = None
    if calls:
        quantity, face = calls[-1]["quantity"], calls[-1]["face"]
        call = {
            "quantity": quantity,
            "face": face,
            "held": count_matching(hand, face, wild),
            "probability": _chance(view, quantity, face),
        }
    try:
        situations, policy = consider("hard", view, events)
        suggestion = _checked(move_of(situations, 0, int(policy.argmax())), view)
    except Exception as error:
        _report("hard", view, error)
        suggestion = safe_move(view)
    expected = {
        str(face): count_matching(hand, face, wild) + unseen * odds.counts_toward(face, wild) / 6
        for face in range(1, 7)
    }
    return {"seat": view["turn"], "expected": expected, "call": call, "suggestion": suggestion}


def safe_move(view: Json) -> MoveDict:
    """The likeliest least raise, or a challenge if that is likelier to win. Uses no policy."""
    options: list[tuple[float, MoveDict]] = [
        (_chance(view, least, int(face)), {"move": "call", "quantity": least, "face": int(face)})
        for face, least in view["legal"]["min_quantity"].items()
    ]
    if view["legal"]["challenge"]:
        call = view["round"]["calls"][-1]
        options.append((1 - _chance(view, call["quantity"], call["face"]), {"move": "challenge"}))
    return max(options, key=lambda option: option[0])[1]


def remembers(level: str) -> bool:
    """Whether the level reads earlier rounds. The others may be given no events."""
    return level == "hard"


def consider(
    level: str, view: Json, events: Sequence[Json], memory: Memory | None = None
) -> tuple[Situations, Floats]:
    """The decision, and the level's chance of each move in it.

    No step is skipped for some hands and not others, so the time taken says nothing of the dice.
    """
    decision = decision_of(view)
    situations = situations_of([decision], view["rules"], view["dice"])
    evidence = _recall(view, events, memory) if remembers(level) else _evidence(view, [])
    return situations, policy_of(level)(
        situations, seen_from(evidence, decision.seat, decision.dice)[None]
    )


def _recall(view: Json, events: Sequence[Json], memory: Memory | None) -> Floats:
    if memory is None:
        return _evidence(view, events)
    key = view["id"], view["round"]["number"]
    if key not in memory:
        memory[key] = _evidence(view, events)
    return memory[key]


def _evidence(view: Json, events: Sequence[Json]) -> Floats:
    rounds = evidence_before(turns_of(events), view["round"]["number"], view["rules"], view["dice"])
    return np.array(rounds[-1])


def _checked(move: MoveDict, view: Json) -> MoveDict:
    legal = view["legal"]
    if move["move"] == "call":
        least = legal["min_quantity"].get(str(move["face"]))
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


def _chance(view: Json, quantity: int, face: int) -> float:
    wild = view["round"]["wild"]
    needed = quantity - count_matching(view["hand"], face, wild)
    return odds.at_least(needed, _unseen(view), odds.counts_toward(face, wild))

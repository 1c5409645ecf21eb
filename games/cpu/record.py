"""Turn a view, and the revealed rounds among a game's events, into batches of decisions."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from games.cpu.situations import (
    CHALLENGE,
    EXACT,
    EXACT_RULES,
    RANK_RULES,
    RECALL,
    SEATS,
    WILD_RULES,
    Situations,
)
from games.engine.rules.moves import MoveDict, MoveKind

Json = Mapping[str, Any]

_MOVE_EVENTS: dict[str, MoveKind] = {
    "call_made": "call",
    "challenge_made": "challenge",
    "exact_called": "exact",
}


class Decision(NamedTuple):
    """What a seat knew when it had to move."""

    seat: int
    hand: Sequence[int]
    dice: Sequence[int]  # by seat
    wild: bool
    locked: bool
    calls: Sequence[Json]


@dataclass(frozen=True)
class Turn:
    """A decision and the move that was made."""

    version: int
    round: int
    decision: Decision
    move: MoveDict
    auto: bool
    hands: Sequence[Sequence[int]]


def turn_order(dice: Sequence[int], seat: int) -> list[int]:
    """The seats still in, starting with this one."""
    return [other for other in (*range(seat, len(dice)), *range(seat)) if dice[other]]


def situations_of(decisions: Sequence[Decision], rules: Json, start_dice: int) -> Situations:
    rows = len(decisions)
    hand = np.zeros((rows, 6), dtype=np.int64)
    dice = np.zeros((rows, SEATS), dtype=np.int64)
    quantities = np.zeros((rows, RECALL), dtype=np.int64)
    faces = np.zeros((rows, RECALL), dtype=np.int64)
    for row, decision in enumerate(decisions):
        hand[row] = [decision.hand.count(face) for face in range(1, 7)]
        order = turn_order(decision.dice, decision.seat)
        dice[row, : len(order)] = [decision.dice[seat] for seat in order]
        recalled = decision.calls[: -RECALL - 1 : -1]
        quantities[row, : len(recalled)] = [call["quantity"] for call in recalled]
        faces[row, : len(recalled)] = [call["face"] - 1 for call in recalled]
    return Situations(
        wild_rule=np.full(rows, WILD_RULES.index(rules["wild_ones"])),
        rank_rule=np.full(rows, RANK_RULES.index(rules["ones_rank"])),
        exact_rule=np.full(rows, EXACT_RULES.index(rules["exact"])),
        start_dice=np.full(rows, start_dice),
        wild=np.array([decision.wild for decision in decisions], dtype=np.bool_),
        locked=np.array([decision.locked for decision in decisions], dtype=np.bool_),
        hand=hand,
        dice=dice,
        calls=np.array([len(decision.calls) for decision in decisions], dtype=np.int64),
        quantities=quantities,
        faces=faces,
    )


def decision_of(view: Json) -> Decision:
    current = view["round"]
    dice = [seat["dice"] for seat in view["seats"]]
    return Decision(
        view["turn"], view["hand"], dice, current["wild"], current["locked"], current["calls"]
    )


def move_of(situations: Situations, row: int, action: int) -> MoveDict:
    if action in (CHALLENGE, EXACT):
        return {"move": "challenge" if action == CHALLENGE else "exact"}
    face, step = divmod(action, situations.menu.shape[2])
    return {"move": "call", "quantity": int(situations.menu[row, face, step]), "face": face + 1}


def turns_of(events: Iterable[Json], *, unrevealed: bool = False) -> list[Turn]:
    """Every move of every revealed round.

    `unrevealed` adds a round that was cut short, and needs the events of a game that is over.
    """
    turns: list[Turn] = []
    current: list[Json] = []
    for event in events:
        if event["type"] == "round_started":
            current = [event]
        elif event["type"] in _MOVE_EVENTS:
            current.append(event)
        elif event["type"] == "dice_revealed" and current:
            turns += _round_turns(current, event["data"]["hands"])
            current = []
    if unrevealed and current:
        turns += _round_turns(current, current[0]["data"]["hands"])
    return turns


def _round_turns(events: Sequence[Json], hands: Sequence[Sequence[int]]) -> Iterable[Turn]:
    start = events[0]["data"]
    dice = [len(hand) for hand in hands]
    wild = start["wild"]
    calls: tuple[Json, ...] = ()
    for event in events[1:]:
        data, kind = event["data"], _MOVE_EVENTS[event["type"]]
        decision = Decision(data["seat"], hands[data["seat"]], dice, wild, start["locked"], calls)
        move: MoveDict = {"move": kind}
        if kind == "call":
            move.update({"quantity": data["quantity"], "face": data["face"]})
            wild, calls = data["wild"], (*calls, data)
        yield Turn(event["version"], start["round"], decision, move, data["auto"], hands)

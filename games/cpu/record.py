"""Turn a view, and the revealed rounds among a game's events, into batches of decisions."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from games.cpu.situations import (
    CHALLENGE,
    EXACT,
    EXACT_RULES,
    PENALTY_RULES,
    RANK_RULES,
    RECALL,
    SEATS,
    STEPS,
    WILD_RULES,
    Calls,
    Situations,
)
from games.engine import Rules
from games.engine.rules.moves import MoveDict, MoveKind

Json = Mapping[str, Any]

_DEFAULT_RULES = Rules().as_dict()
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
    lives: Sequence[int] = ()  # by seat, in a game with lives
    habits: Sequence[int] = ()  # by seat: the habit that each has shown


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
    rules = {**_DEFAULT_RULES, **rules}
    rows = len(decisions)
    hand = np.zeros((rows, 6), dtype=np.int64)
    dice, lives, habits = np.zeros((3, rows, SEATS), dtype=np.int64)
    quantities, faces = np.zeros((2, rows, RECALL), dtype=np.int64)
    pures = np.zeros((rows, RECALL), dtype=np.bool_)
    for row, decision in enumerate(decisions):
        hand[row] = [decision.hand.count(face) for face in range(1, 7)]
        order = turn_order(decision.dice, decision.seat)
        dice[row, : len(order)] = [decision.dice[seat] for seat in order]
        if decision.lives:
            lives[row, : len(order)] = [decision.lives[seat] for seat in order]
        if len(decision.habits):
            habits[row, : len(order)] = [decision.habits[seat] for seat in order]
        recalled = decision.calls[: -RECALL - 1 : -1]
        quantities[row, : len(recalled)] = [call["quantity"] for call in recalled]
        faces[row, : len(recalled)] = [call["face"] - 1 for call in recalled]
        if rules["wild_ones"] == "declared":
            pures[row, : len(recalled)] = [_is_pure(call) for call in recalled]
    seats_in = (dice > 0).sum(axis=1)
    return Situations(
        wild_rule=np.full(rows, WILD_RULES.index(rules["wild_ones"])),
        rank_rule=np.full(rows, RANK_RULES.index(rules["ones_rank"])),
        exact_rule=np.full(rows, EXACT_RULES.index(rules["exact"])),
        penalty_rule=np.full(rows, PENALTY_RULES.index(rules["penalty"])),
        start_dice=np.full(rows, start_dice),
        least_opening=seats_in if rules["min_opening"] == "seats" else np.ones_like(seats_in),
        wild=np.array([decision.wild for decision in decisions], dtype=np.bool_),
        locked=np.array([decision.locked for decision in decisions], dtype=np.bool_),
        hand=hand,
        dice=dice,
        lives=lives,
        calls=np.array([len(decision.calls) for decision in decisions], dtype=np.int64),
        quantities=quantities,
        faces=faces,
        pures=pures,
        habits=habits,
    )


def _is_pure(declared_call: Json) -> bool:
    return bool(declared_call.get("pure") or declared_call["face"] == 1)


def decision_of(view: Json, hand: Sequence[int]) -> Decision:
    """The decision of the seat in turn, were this its hand. It reads nothing that is hidden."""
    current, seats = view["round"], view["seats"]
    dice = [seat["dice"] for seat in seats]
    lives = [seat.get("lives") or 0 for seat in seats]
    locked = current.get("locked", False)
    return Decision(view["turn"], hand, dice, current["wild"], locked, current["calls"], lives)


def move_of(situations: Situations, row: int, action: int) -> MoveDict:
    if action in (CHALLENGE, EXACT):
        return {"move": "challenge" if action == CHALLENGE else "exact"}
    face, step = divmod(action, STEPS)
    quantity = int(situations.menu[row, face, step])
    move: MoveDict = {"move": "call", "quantity": quantity, "face": face + 1}
    if situations.declared[row]:
        move["pure"] = bool(situations.menu_pure[row, face, step])
    return move


def slots_like(situations: Situations, row: int, call: Json) -> dict[int, int]:
    """By quantity, the actions that have this call's face and kind."""
    face = call["face"] - 1
    pure = bool(situations.declared[row]) and _is_pure(call)
    return {
        quantity: face * STEPS + step
        for step, quantity in enumerate(situations.menu[row, face].tolist())
        if situations.menu_pure[row, face, step] == pure
    }


def calls_of(moves: Sequence[Json]) -> Calls:
    return Calls(
        np.array([move.get("quantity", 0) for move in moves], dtype=np.int64),
        np.array([move.get("face", 1) - 1 for move in moves], dtype=np.int64),
        np.array([move.get("pure", False) for move in moves], dtype=np.bool_),
    )


def turns_of(events: Iterable[Json], *, unrevealed: bool = False) -> list[Turn]:
    """Every move of every revealed round.

    `unrevealed` adds a round that was cut short, and needs the events of a game that is over.
    """
    turns: list[Turn] = []
    current: list[Json] = []
    lives: list[int] = []
    for event in events:
        if event["type"] == "game_started" and event["data"].get("lives"):
            lives = [event["data"]["lives"]] * event["data"]["seats"]
        elif event["type"] == "round_started":
            current = [event]
        elif event["type"] in _MOVE_EVENTS:
            current.append(event)
        elif event["type"] == "dice_revealed" and current:
            turns += _round_turns(current, event["data"]["hands"], lives)
            current = []
            if lives:
                lives = [*map(sum, zip(lives, event["data"]["life_changes"], strict=True))]
    if unrevealed and current:
        turns += _round_turns(current, current[0]["data"]["hands"], lives)
    return turns


def _round_turns(
    events: Sequence[Json], hands: Sequence[Sequence[int]], lives: Sequence[int]
) -> Iterable[Turn]:
    start = events[0]["data"]
    dice = [len(hand) for hand in hands]
    wild = start["wild"]
    calls: tuple[Json, ...] = ()
    for event in events[1:]:
        data, kind = event["data"], _MOVE_EVENTS[event["type"]]
        seat = data["seat"]
        decision = Decision(seat, hands[seat], dice, wild, start["locked"], calls, lives)
        move: MoveDict = {"move": kind}
        if kind == "call":
            move.update({"quantity": data["quantity"], "face": data["face"]})
            if "pure" in data:
                move["pure"] = data["pure"]
            wild, calls = data["wild"], (*calls, data)
        yield Turn(event["version"], start["round"], decision, move, data["auto"], hands)

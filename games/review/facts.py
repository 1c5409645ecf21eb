"""What is plainly so about a move once the dice are known: arithmetic, with no opinion in it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from games.cpu import odds
from games.cpu.record import Json, Turn, turns_of
from games.engine import Event, count_matching


@dataclass(frozen=True)
class Record:
    """The moves of a game that has started and is over."""

    rules: Json
    dice: int
    seats: int
    started: int  # the version
    turns: list[Turn]


def record_of(events: Sequence[Event]) -> Record | None:
    """None if the game never started. Moves after a seat went to a CPU for good count as auto."""
    start = next((event for event in events if event.type == "game_started"), None)
    if start is None:
        return None
    handed = {e.data["seat"]: e.version for e in events if e.type == "seat_handed_to_cpu"}
    plain = ({"version": e.version, "type": e.type, "data": e.data} for e in events)
    turns = [
        replace(turn, auto=True)
        if turn.version > handed.get(turn.decision.seat, turn.version)
        else turn
        for turn in turns_of(plain, unrevealed=True)
    ]
    return Record(
        start.data["rules"], start.data["dice"], start.data["seats"], start.version, turns
    )


@dataclass(frozen=True)
class Facts:
    """About the call that a move made, or the one that it challenged or said exact to."""

    quantity: int
    face: int
    held: int
    unseen: int
    count: int
    probability: float  # from the mover's own dice alone
    bluff: bool
    won: bool | None  # None for a call


def facts_of(turn: Turn) -> Facts:
    decision, kind = turn.decision, turn.move["move"]
    call = turn.move if kind == "call" else decision.calls[-1]
    quantity, face = call["quantity"], call["face"]
    held = count_matching(decision.hand, face, decision.wild)
    unseen = sum(decision.dice) - len(decision.hand)
    count = sum(count_matching(hand, face, decision.wild) for hand in turn.hands)
    sides = odds.counts_toward(face, decision.wild)
    probability = odds.at_least(quantity - held, unseen, sides)
    # A bluff claims what the caller's dice do not back: the fewer it holds, the sooner that is so.
    short = held < len(decision.hand) * sides / 6
    bluff = kind == "call" and short and probability < (0.5 if held else 0.75)
    won = {"challenge": count < quantity, "exact": count == quantity}.get(kind)
    return Facts(quantity, face, held, unseen, count, probability, bluff, won)

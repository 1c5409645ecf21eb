"""The facts about a move once the dice are known. Opinions of it are in judging.py."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from games.cpu import odds
from games.cpu.record import Json, Turn, turns_of
from games.engine import Event, count_matching
from games.engine.events import of_type, upgraded
from games.engine.events.lobby import GameStarted
from games.engine.events.play import DiceRevealed
from games.engine.events.table import SeatHandedToCpu
from games.engine.rules.outcomes import Verdict, showdown_won


@dataclass(frozen=True)
class PlayedGame:
    """The moves of a game that has started and is over."""

    rules: Json
    dice: int
    lives: int | None
    seats: int
    started: int  # the version
    turns: list[Turn]
    reveals: dict[int, tuple[int, DiceRevealed]]  # by round, each with its version

    def verdict(self, round_number: int) -> Verdict:
        _, reveal = self.reveals[round_number]
        return reveal.outcome["verdict"]


def played_game(events: Sequence[Event]) -> PlayedGame | None:
    """None if the game never started. Moves after a seat went to a CPU for good count as auto."""
    started, start = next(of_type(GameStarted, events), (0, None))
    if start is None:
        return None
    handed = {data.seat: version for version, data in of_type(SeatHandedToCpu, events)}
    plain = ({"version": e.version, "type": e.type, "data": e.data} for e in map(upgraded, events))
    turns = [
        replace(turn, auto=True)
        if turn.version > handed.get(turn.decision.seat, turn.version)
        else turn
        for turn in turns_of(plain, unrevealed=True)
    ]
    reveals = {data.round: (version, data) for version, data in of_type(DiceRevealed, events)}
    return PlayedGame(
        start.rules.as_dict(), start.dice, start.lives, start.seats, started, turns, reveals
    )


@dataclass(frozen=True)
class Facts:
    """About the call that a move made, or the one that it challenged or said exact to."""

    quantity: int
    face: int
    pure: bool | None  # None unless calls are declared
    held: int
    unseen: int
    count: int
    probability: float  # from the mover's own dice alone
    bluff: bool
    won: bool | None  # None for a call


def facts_of(game: PlayedGame, turn: Turn) -> Facts:
    decision, kind = turn.decision, turn.move["move"]
    call: Json = turn.move if kind == "call" else decision.calls[-1]
    quantity, face, pure = call["quantity"], call["face"], call.get("pure")
    wild = decision.wild if pure is None else not pure
    held = count_matching(decision.hand, face, wild)
    unseen = sum(decision.dice) - len(decision.hand)
    count = sum(count_matching(hand, face, wild) for hand in turn.hands)
    sides = odds.counts_toward(face, wild)
    probability = odds.at_least(quantity - held, unseen, sides)
    # A bluff is an unlikely call, made with fewer of its face than an average hand holds.
    short = held < len(decision.hand) * sides / 6
    bluff = kind == "call" and short and probability < (0.5 if held else 0.75)
    won = None if kind == "call" else showdown_won(game.verdict(turn.round))
    return Facts(quantity, face, pure, held, unseen, count, probability, bluff, won)

"""The facts about a move once the dice are known. Opinions of it are in judging.py."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from games.cpu import odds
from games.cpu.record import Decision, Json, Turn, turns_of
from games.engine import LEVELS, Event, count_matching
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
    cpus: dict[int, tuple[int, str]]  # by seat: the version at which a CPU sat down, and its level

    def rounds(self) -> Iterator[list[Turn]]:
        """The moves of each round that had any."""
        return (list(turns) for _, turns in groupby(self.turns, key=lambda turn: turn.round))

    def levels_at(self, version: int) -> list[str | None]:
        """By seat: its CPU's level, or None for a person."""
        levels = {seat: level for seat, (since, level) in self.cpus.items() if since < version}
        return [levels.get(seat) for seat in range(self.seats)]

    def verdict(self, round_number: int) -> Verdict:
        _, reveal = self.reveals[round_number]
        return reveal.outcome["verdict"]


def played_game(events: Sequence[Event]) -> PlayedGame | None:
    """None if the game never started. Moves after a seat went to a CPU for good count as auto."""
    started, start = next(of_type(GameStarted, events), (0, None))
    if start is None:
        return None
    handed = {data.seat: (at, data.level) for at, data in of_type(SeatHandedToCpu, events)}
    cpus = {seat: (started, name) for seat, name in enumerate(start.players) if name in LEVELS}
    plain = ({"version": e.version, "type": e.type, "data": e.data} for e in map(upgraded, events))
    turns = [
        replace(turn, auto=True)
        if turn.decision.seat in handed and turn.version > handed[turn.decision.seat][0]
        else turn
        for turn in turns_of(plain, unrevealed=True)
    ]
    reveals = {data.round: (version, data) for version, data in of_type(DiceRevealed, events)}
    rules = start.rules.as_dict()
    return PlayedGame(
        rules, start.dice, start.lives, start.seats, started, turns, reveals, {**cpus, **handed}
    )


@dataclass(frozen=True)
class Claim:
    """The call that a move makes, challenges or says exact to, as the mover's own dice show it."""

    quantity: int
    face: int
    pure: bool | None  # None unless calls are declared
    wild: bool  # whether ones count toward it
    held: int
    unseen: int
    probability: float  # that it is true
    bluff: bool

    @property
    def needed(self) -> int:
        """How many of the unseen dice must count."""
        return self.quantity - self.held


def claim_of(decision: Decision, move: Json) -> Claim:
    call = move if move["move"] == "call" else decision.calls[-1]
    quantity, face, pure = call["quantity"], call["face"], call.get("pure")
    wild = decision.wild if pure is None else not pure
    held = count_matching(decision.hand, face, wild)
    unseen = sum(decision.dice) - len(decision.hand)
    sides = odds.counts_toward(face, wild)
    probability = odds.at_least(quantity - held, unseen, sides)
    # A bluff is an unlikely call, made with fewer of its face than an average hand holds.
    short = held < len(decision.hand) * sides / 6
    bluff = move["move"] == "call" and short and probability < (0.5 if held else 0.75)
    return Claim(quantity, face, pure, wild, held, unseen, probability, bluff)


@dataclass(frozen=True)
class Facts(Claim):
    """A claim, once the cups are lifted."""

    count: int
    won: bool | None  # None for a call


def facts_of(game: PlayedGame, turn: Turn) -> Facts:
    claim = claim_of(turn.decision, turn.move)
    count = sum(count_matching(hand, claim.face, claim.wild) for hand in turn.hands)
    won = None if turn.move["move"] == "call" else showdown_won(game.verdict(turn.round))
    return Facts(**vars(claim), count=count, won=won)

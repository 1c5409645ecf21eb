"""What the review of one game says about one seat, in few enough figures to keep. No database."""

from collections.abc import Callable, Collection
from typing import NamedTuple

import msgspec
import numpy as np

from games.coaching import puzzles
from games.coaching.measures import Measure, measures_of
from games.cpu.record import Turn
from games.review.facts import PlayedGame
from games.review.judging import judge
from games.review.players import rounds_of
from games.review.positions import Position, positions_of
from games.review.shapes import JudgedMove, Reason

DRILLS_A_GAME = 3


class Fault(msgspec.Struct):
    version: int
    reason: Reason
    cost: float


class Count(msgspec.Struct):
    times: float = 0
    occasions: float = 0

    def add(self, counts: bool, weight: float) -> None:
        self.times = round(self.times + weight * counts, 4)
        self.occasions = round(self.occasions + weight, 4)


class Notes(msgspec.Struct):
    """Hard's figures are what it would have done, on average, in this seat's positions."""

    moves: int = 0
    faults: list[Fault] = []
    measures: dict[Measure, Count] = {}
    hard_faults: dict[Reason, float] = {}
    hard_measures: dict[Measure, Count] = {}


class Lesson(NamedTuple):
    notes: Notes
    drills: dict[int, puzzles.Puzzle]  # By version: the costliest of the clear mistakes.


def study(
    game: PlayedGame, seats: Collection[int], give_way: Callable[[], None] = lambda: None
) -> dict[int, Lesson]:
    """Judge the seats' own moves as the review does. `give_way` is called between short steps."""
    notes = {seat: Notes() for seat in seats}
    mistakes: dict[int, list[tuple[Turn, JudgedMove]]] = {seat: [] for seat in seats}
    for context, turns in rounds_of(game):
        give_way()
        own = [n for n, turn in enumerate(turns) if turn.decision.seat in seats and not turn.auto]
        positions = positions_of(context, [turn.decision for turn in turns]) if own else []
        for turn, position in ((turns[n], positions[n]) for n in own):
            give_way()
            judged, seat = judge(position, turn.move), turn.decision.seat
            _note_move(notes[seat], turn, position, judged)
            _note_hard(notes[seat], position)
            if puzzles.is_clear_mistake(judged):
                mistakes[seat].append((turn, judged))

    lessons = {seat: Lesson(notes[seat], {}) for seat in seats}
    for seat, found in mistakes.items():
        for turn, judged in sorted(found, key=lambda each: -each[1]["cost"])[:DRILLS_A_GAME]:
            give_way()
            if puzzles.shows(puzzle := puzzles.puzzle_of(game, turn), judged):
                lessons[seat].drills[turn.version] = puzzle
    return lessons


def _note_move(notes: Notes, turn: Turn, position: Position, judged: JudgedMove) -> None:
    notes.moves += 1
    if judged["judgement"] != "good":
        notes.faults.append(Fault(turn.version, judged["reason"], judged["cost"]))
    for measure, counts in measures_of(position, turn.move).items():
        notes.measures.setdefault(measure, Count()).add(counts, 1)


def _note_hard(notes: Notes, position: Position) -> None:
    """The review faults some of Hard's rarer moves too, and nobody need do better than that."""
    for action in np.flatnonzero(position.shares).tolist():
        move, share = position.move_of(action), float(position.shares[action])
        if (judged := judge(position, move))["judgement"] != "good":
            reason = judged["reason"]
            notes.hard_faults[reason] = round(notes.hard_faults.get(reason, 0) + share, 4)
        for measure, counts in measures_of(position, move).items():
            notes.hard_measures.setdefault(measure, Count()).add(counts, share)

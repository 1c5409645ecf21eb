"""Reading opponents: which habit, if any, a seat's revealed moves show.

A belief is the chance of each habit code. It follows Bayes' rule from reveal to reveal, and allows
that a seat may take up a habit or drop it, so a player who lays bait is soon found out.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import groupby
from typing import Self

import numpy as np

from games.cpu import hard
from games.cpu.arrays import Floats, Ints, normalise
from games.cpu.habits import HABITS, NO_HABIT, examples
from games.cpu.record import Json, Turn, calls_of, situations_of
from games.cpu.situations import CHALLENGE, SEATS, Situations
from games.cpu.solved import CHALLENGED, SAID_EXACT, menu_symbols, symbol_of
from games.cpu.styles import styled

CODES = 1 + len(HABITS)
# The chance that a seat has some habit, at first; that it takes one up; and that it drops one.
_AT_FIRST, _TAKES_UP, _DROPS = 0.55, 0.04, 0.04
# How sure Hard must be that a seat has some habit, before it plays against the likeliest.
# Less wins a few more games from weak players, and loses as many to one who lays bait.
_SURE = 0.75
# How often a seat with a habit makes some other move.
_SLIPS = 0.06
# Only the last rounds are read, and the last moves of each, which bounds the time that it takes.
_MOST_ROUNDS, _MOST_MOVES = 8, 24


def first_beliefs(*shape: int) -> Floats:
    beliefs = np.full((*shape, CODES), _AT_FIRST / len(HABITS), dtype=np.float32)
    beliefs[..., NO_HABIT] = 1 - _AT_FIRST
    return beliefs


def move_chances(situations: Situations) -> Floats:
    """(rows, CODES, ACTIONS): how a seat with each habit would play."""
    styles = examples()
    rows = situations.rows.repeat(styles[..., 0].size)
    each = styled(situations.take(rows), np.tile(np.concatenate(styles), (len(situations), 1)))
    by_habit = each.reshape(len(situations), *styles.shape[:2], -1).mean(axis=2)
    nearness = np.ones(situations.legal.shape, dtype=np.float32)
    nearness[:, :CHALLENGE] = 0.25 ** situations.menu_steps.reshape(-1, CHALLENGE)
    anything = normalise(nearness * situations.legal)
    # A seat with no habit may be sound, or erratic, or look like any habit for a move or two.
    sound = hard.load().by_network(replace(situations, habits=0 * situations.habits))
    no_habit = 0.5 * sound + 0.25 * anything + 0.25 * by_habit.mean(axis=1)
    with_slips = (1 - _SLIPS) * by_habit + _SLIPS * anything[:, None]
    return np.concatenate([no_habit[:, None], with_slips], axis=1)


def evidence(situations: Situations, moves: Ints) -> Floats:
    """(rows, CODES): the log-likelihood of these moves, given as symbols."""
    made = menu_symbols(situations) == moves[:, None]
    chances = (move_chances(situations) * made[:, None]).sum(axis=2)
    # A leap beyond the menu is something that no habit does.
    chances[~made.any(axis=1)] = np.where(np.arange(CODES) == NO_HABIT, 0.25, _SLIPS)
    logs: Floats = np.log(chances)
    return logs


def after_round(beliefs: Floats, shown: Floats) -> Floats:
    """The beliefs for the next round, given the summed evidence of this one."""
    beliefs = normalise(beliefs * np.exp(shown - shown.max(axis=-1, keepdims=True)))
    changes = np.diag(np.full(CODES, 1 - _DROPS, dtype=np.float32))
    changes[:, NO_HABIT], changes[NO_HABIT] = _DROPS, _TAKES_UP / len(HABITS)
    changes[NO_HABIT, NO_HABIT] = 1 - _TAKES_UP
    return beliefs @ changes


def habits_of(beliefs: Floats) -> Ints:
    return np.where(beliefs[..., NO_HABIT] < 1 - _SURE, 1 + beliefs[..., 1:].argmax(axis=-1), 0)


def read_seats(turns: Sequence[Turn], rules: Json, dice: int) -> Floats:
    """(SEATS, CODES): the belief about each seat, after these revealed moves."""
    rounds = [tuple(moves) for _, moves in groupby(turns, key=lambda turn: turn.round)]
    beliefs = first_beliefs(SEATS)
    for moves in rounds[-_MOST_ROUNDS:]:
        beliefs = after_round(beliefs, _shown(_Round.of(moves[-_MOST_MOVES:], rules, dice)))
    return beliefs


@dataclass(frozen=True)
class _Round:
    """A revealed round, which can be a cache's key."""

    key: str
    turns: Sequence[Turn] = field(compare=False)
    rules: Json = field(compare=False)
    dice: int

    @classmethod
    def of(cls, turns: Sequence[Turn], rules: Json, dice: int) -> Self:
        key = repr((rules, turns[0].hands, turns[0].decision, [turn.move for turn in turns]))
        return cls(key, turns, rules, dice)


@lru_cache(maxsize=4096)  # Every move of a game reads the same earlier rounds.
def _shown(round_: _Round) -> Floats:
    """(SEATS, CODES): the evidence of each seat's moves."""
    decisions = [turn.decision for turn in round_.turns]
    logs = evidence(situations_of(decisions, round_.rules, round_.dice), _symbols(round_.turns))
    by_seat = np.zeros((SEATS, CODES), dtype=np.float32)
    np.add.at(by_seat, [decision.seat for decision in decisions], logs)
    return by_seat


def _symbols(turns: Sequence[Turn]) -> Ints:
    calls = calls_of([turn.move for turn in turns])
    endings = [SAID_EXACT if turn.move["move"] == "exact" else CHALLENGED for turn in turns]
    return np.where(calls.quantity > 0, symbol_of(*calls), endings)

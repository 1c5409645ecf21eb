"""Every hand of a given size, in one fixed order."""

from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement
from math import factorial, prod
from typing import NamedTuple

import numpy as np

from games.cpu.arrays import Floats, Ints, normalise
from games.cpu.situations import Situations
from games.engine import FACES
from games.engine.table.setup import MAX_DICE

_DIGITS = (MAX_DICE + 1) ** np.arange(6)


class Hands(NamedTuple):
    dice: tuple[tuple[int, ...], ...]  # each in ascending order
    counts: Ints  # (hands, 6): how many dice show each face
    chances: Floats  # of being rolled


@cache
def hands_of(size: int) -> Hands:
    dice = tuple(combinations_with_replacement(FACES, size))
    counts = [[hand.count(face) for face in FACES] for hand in dice]
    ways = np.array([1 / prod(map(factorial, hand)) for hand in counts], dtype=np.float32)
    return Hands(dice, np.array(counts), normalise(ways))


@cache
def _numbers() -> Ints:
    numbers = np.zeros((MAX_DICE + 1) ** 6, dtype=np.int64)
    for size in range(1, MAX_DICE + 1):
        counts = hands_of(size).counts
        numbers[counts @ _DIGITS] = np.arange(len(counts))
    return numbers


def hand_numbers(counts: Ints) -> Ints:
    """Each hand's place among those of its size."""
    numbers: Ints = _numbers()[counts @ _DIGITS]
    return numbers


def with_every_hand(situations: Situations) -> Situations:
    """Each row once for every hand that its mover could hold. All movers have as many dice."""
    counts = hands_of(int(situations.dice[0, 0])).counts
    repeated = situations.take(np.repeat(situations.rows, len(counts)))
    return replace(repeated, hand=np.tile(counts, (len(situations), 1)))

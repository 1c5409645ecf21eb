"""How likely unseen dice are to make a call true."""

from functools import cache
from math import comb

import numpy as np

from games.cpu.arrays import Floats, Ints

MOST_DICE = 30
# The batch tables give each die a chance of n/GRADES to count, so that a reader can tilt it.
GRADES = 48


def counts_toward(face: int, wild: bool) -> int:
    """How many of a die's six sides count toward a face."""
    return 2 if wild and face != 1 else 1


def at_least(needed: int, unseen: int, sides: int) -> float:
    """The exact chance that `needed` or more of `unseen` dice show one of `sides` sides."""
    ways: int = sum(
        comb(unseen, hits) * sides**hits * (6 - sides) ** (unseen - hits)
        for hits in range(max(needed, 0), unseen + 1)
    )
    return float(ways / 6**unseen)


@cache
def _tails() -> Floats:
    hits = np.arange(MOST_DICE + 2)
    dice = np.arange(MOST_DICE + 1)
    ways = np.array([[comb(n, k) for k in hits] for n in dice], dtype=np.float64)
    chance = np.linspace(0, 1, GRADES + 1)[:, None, None]
    mass = ways * chance**hits * (1 - chance) ** np.maximum(dice[:, None] - hits, 0)
    tails: Floats = mass[..., ::-1].cumsum(axis=-1)[..., ::-1].round(12).astype(np.float32)
    return np.ascontiguousarray(tails)


def regrade(grade: Ints, more_sides: Ints) -> Ints:
    """The grade once more sides of a die count, or fewer. It never becomes a certainty."""
    shifted: Ints = np.minimum(np.maximum(grade + more_sides * (GRADES // 6), 1), GRADES - 1)
    return shifted


def tail(needed: Ints, unseen: Ints, grade: Ints) -> Floats:
    """`at_least` for whole arrays, with each die counting `grade` times in GRADES."""
    row = (grade * (MOST_DICE + 1) + unseen) * (MOST_DICE + 2)
    return _tails().take(row + np.minimum(np.maximum(needed, 0), MOST_DICE + 1))

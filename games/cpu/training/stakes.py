"""What a round's result is worth to each seat."""

from collections.abc import Callable

import numpy as np

from games.cpu.arrays import Floats, Ints, normalise
from games.cpu.situations import DIFFERENCE

# By penalty, a rough weight for having 0, 1, 2... dice or lives left. A seat's share of the total
# stands for its chance to win.
_WEIGHTS = np.array(
    [
        [0, 1, 3.6, 9.5, 21, 42, 0, 0, 0, 0],
        [0, 1, 3.7, 9.2, 19, 35, 0, 0, 0, 0],
        [0, 1, 3, 6.8, 13, 23, 38, 60, 92, 137],
    ],
    dtype=np.float32,
)


# Scores a round for each seat. It takes each table's penalty, and the lives, or else the dice, that
# each seat has left before and after. All but the first are (tables, SEATS).
Reward = Callable[[Ints, Ints, Ints], Floats]


def payoffs(penalty_rule: Ints, before: Ints, after: Ints) -> Floats:
    """The change in winning chance: -1 for losing one die or life, +1 if another seat does."""
    penalty = penalty_rule[:, None]
    weights, reduced = _WEIGHTS[penalty, before], _WEIGHTS[penalty, np.maximum(before - 1, 0)]
    # For each seat, one over the table's total weight were that seat to lose one.
    scale = (before > 0) / (weights.sum(axis=1, keepdims=True) - weights + reduced)
    opponents = (before > 0).sum(axis=1, keepdims=True, dtype=np.float32) - 1
    lose, gain = reduced * scale, weights * (scale.sum(axis=1, keepdims=True) - scale) / opponents
    chances = normalise(_WEIGHTS[penalty, after])
    scaled = (2 * chances - gain - lose) / np.maximum(gain - lose, 1e-9)
    # A seat far behind multiplies its small chance by a sweep; unbounded, that drowns the rest.
    least = np.where(penalty == DIFFERENCE, np.float32(-12), np.float32(-2))
    bounded: Floats = np.clip(scaled, least, 12)
    return bounded


def survival(penalty_rule: Ints, before: Ints, after: Ints) -> Floats:
    """-1 for losing any dice or a life, and +1 otherwise."""
    return np.where(after < before, np.float32(-1), np.float32(1))

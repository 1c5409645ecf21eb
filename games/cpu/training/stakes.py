"""What a round's result is worth to each seat."""

import numpy as np

from games.cpu.arrays import Floats, Ints, normalise
from games.cpu.situations import DIFFERENCE, SEATS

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


class Stakes:
    """Payoffs for a round at each table: -1 for losing one die or life, +1 if another seat does.

    `left` is (tables, SEATS): the lives, or else the dice, that each seat has as the round begins.
    """

    def __init__(self, penalty_rule: Ints, left: Ints) -> None:
        self._penalty = penalty_rule[:, None]
        each_losing = np.maximum(left[:, None] - np.eye(SEATS, dtype=np.int64), 0)
        after = normalise(_WEIGHTS[self._penalty[:, None], each_losing])
        alive = (left > 0).astype(np.float32)
        lose = np.diagonal(after, axis1=1, axis2=2)
        others = np.einsum("tl,tls->ts", alive, after) - lose
        gain = others / (alive.sum(axis=1, keepdims=True) - 1)
        self._middle, self._half_width = (gain + lose) / 2, np.maximum((gain - lose) / 2, 1e-9)

    def payoffs(self, left: Ints) -> Floats:
        """(tables, SEATS): each seat's payoff if the round leaves this."""
        payoffs = (normalise(_WEIGHTS[self._penalty, left]) - self._middle) / self._half_width
        # A seat far behind multiplies its small chance by a sweep; unbounded, that drowns the rest.
        least = np.where(self._penalty == DIFFERENCE, np.float32(-12), np.float32(-2))
        bounded: Floats = np.clip(payoffs, least, 12)
        return bounded

"""What a round's result is worth to each seat."""

import numpy as np

from games.cpu.arrays import Floats, Ints, normalise
from games.cpu.situations import SEATS

# A rough weight for holding 0 to 5 dice; a seat's share of the total stands for its chance to win.
_WEIGHT = np.array([0, 1, 3.6, 9.5, 21, 42], dtype=np.float32)


def _shares(dice: Ints) -> Floats:
    return normalise(_WEIGHT[dice])


def scale_of(dice: Ints) -> tuple[Floats, Floats]:
    """The middle and half-width that make losing a die -1, and another seat losing one +1."""
    after = _shares(np.maximum(dice[:, None] - np.eye(SEATS, dtype=np.int64), 0))
    alive = (dice > 0).astype(np.float32)
    lose = np.diagonal(after, axis1=1, axis2=2)
    others = np.einsum("tl,tls->ts", alive, after) - lose
    gain = others / (alive.sum(axis=1, keepdims=True) - 1)
    return (gain + lose) / 2, np.maximum((gain - lose) / 2, 1e-9)


def payoffs(after: Ints, scale: tuple[Floats, Floats]) -> Floats:
    """(tables, SEATS): each seat's payoff if the round leaves these dice."""
    middle, half_width = scale
    # A seat far behind multiplies its small chance by a sweep; unbounded, that drowns the rest.
    bounded: Floats = np.clip((_shares(after) - middle) / half_width, -2, 12)
    return bounded

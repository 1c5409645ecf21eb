"""Estimates that need no network: who will win, and what calls say about unseen dice."""

from collections.abc import Sequence
from functools import cache
from math import exp

import numpy as np

from games.cpu.arrays import Ints
from games.cpu.situations import Situations
from games.cpu.styles import read_calls

# By penalty and by how many seats are in: the log-odds that each die adds, and the power of the
# number of dice. tests/bench/review_chances.py fits these, and checks them against arena games.
STRENGTH = {
    "one_die": {
        2: (0.52, 1.24),
        3: (0.27, 1.84),
        4: (0.32, 1.94),
        5: (0.41, 1.84),
        6: (0.36, 1.85),
    },
    "difference": {
        2: (0.29, 1.49),
        3: (-0.01, 2.23),
        4: (0.04, 2.1),
        5: (-0.08, 2.57),
        6: (0.06, 2.27),
    },
}
# How strongly a call suggests that its caller holds that face. With this value, Hard's challenges
# succeed about as often as forecast.
_TRUST = np.array([0.16], dtype=np.float32)


def read_grades(situations: Situations) -> Ints:
    return read_calls(situations, _TRUST)


def winning_chances(left: Sequence[float], penalty: str = "one_die") -> list[float]:
    """Each seat's chance of winning among equals, from the lives or else the dice that all have."""
    if penalty == "life":
        lives = [round(count) for count in left]
        return [
            _outlasts(own, tuple(sorted(lives[:seat] + lives[seat + 1 :])))
            for seat, own in enumerate(lives)
        ]
    per_die, power = STRENGTH[penalty][max(2, sum(count > 0 for count in left))]
    weights = [exp(per_die * count) * count**power for count in left]
    return [weight / sum(weights) for weight in weights]


@cache
def _outlasts(own: int, others: tuple[int, ...]) -> float:
    """The chance of being the last with a life, if each round takes one from any seat alike."""
    others = tuple(lives for lives in others if lives)
    if not own or not others:
        return float(own > 0)
    after = [
        _outlasts(own, tuple(sorted((*others[:n], lives - 1, *others[n + 1 :]))))
        for n, lives in enumerate(others)
    ]
    return (_outlasts(own - 1, others) + sum(after)) / (len(others) + 1)


def stake(left: Sequence[int], seat: int, penalty: str, lost: float) -> float:
    """How much winning chance lies between this seat losing `lost`, and another losing one."""

    def after(loser: int, loss: float) -> float:
        rest = [max(count - loss * (each == loser), 0) for each, count in enumerate(left)]
        return winning_chances(rest, penalty)[seat]

    wins = [after(loser, 1) for loser, count in enumerate(left) if count and loser != seat]
    return sum(wins) / len(wins) - after(seat, lost)

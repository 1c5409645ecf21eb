"""Estimates that need no network: who will win, and what calls say about unseen dice."""

from collections.abc import Sequence
from math import exp

import numpy as np

from games.cpu.arrays import Ints
from games.cpu.situations import Situations
from games.cpu.styles import read_calls

# By how many seats are in: the log-odds that each die adds, and the power of the number of dice.
# tests/bench/review_chances.py fits these and checks them against arena games.
STRENGTH = {2: (0.52, 1.24), 3: (0.27, 1.84), 4: (0.32, 1.94), 5: (0.41, 1.84), 6: (0.36, 1.85)}
# How strongly a call suggests that its caller holds that face. With this value, Hard's challenges
# succeed about as often as forecast.
_TRUST = np.array([0.16], dtype=np.float32)


def read_grades(situations: Situations) -> Ints:
    return read_calls(situations, _TRUST)


def winning_chances(dice: Sequence[int]) -> list[float]:
    """Each seat's chance of winning among equals, from the dice that everyone has left."""
    per_die, power = STRENGTH[max(2, sum(count > 0 for count in dice))]
    weights = [exp(per_die * count) * count**power for count in dice]
    return [weight / sum(weights) for weight in weights]


def stake(dice: Sequence[int], seat: int) -> float:
    """How much winning chance lies between this seat losing the round and another losing it."""
    after = {
        loser: winning_chances([count - (each == loser) for each, count in enumerate(dice)])[seat]
        for loser, count in enumerate(dice)
        if count
    }
    own_loss = after.pop(seat)
    return sum(after.values()) / len(after) - own_loss

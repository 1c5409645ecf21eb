"""Each seat's chance of winning the game, from what everyone has left to lose."""

from collections.abc import Sequence
from functools import cache
from math import exp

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


def winning_chances(left: Sequence[int], penalty: str = "one_die") -> list[float]:
    """Each seat's chance of winning among equals, from the lives or else the dice that all have."""
    if penalty == "life":
        return [
            _outlasts(own, tuple(sorted((*left[:seat], *left[seat + 1 :]))))
            for seat, own in enumerate(left)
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

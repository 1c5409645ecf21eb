"""The three levels, as chances of each move."""

from collections.abc import Callable

from games.cpu import hard
from games.cpu.arrays import Floats
from games.cpu.spots import Spots
from games.cpu.styles import EASY, NORMAL, styled

# Takes decisions and the notes on each one's seats, and gives the chance of each move.
Policy = Callable[[Spots, Floats], Floats]


def _easy(spots: Spots, notes: Floats) -> Floats:
    return styled(spots, EASY)


def _normal(spots: Spots, notes: Floats) -> Floats:
    return styled(spots, NORMAL)


def policy_of(level: str) -> Policy:
    return hard.load() if level == "hard" else {"easy": _easy, "normal": _normal}[level]

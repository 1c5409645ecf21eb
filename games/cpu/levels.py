"""The three levels, as chances of each move."""

from collections.abc import Callable

from games.cpu import hard
from games.cpu.arrays import Floats
from games.cpu.situations import Situations
from games.cpu.styles import EASY, NORMAL, styled

# Takes decisions and the notes on each one's seats, and gives the chance of each move.
Policy = Callable[[Situations, Floats], Floats]


def _easy(situations: Situations) -> Floats:
    return styled(situations, EASY)


def _normal(situations: Situations) -> Floats:
    return styled(situations, NORMAL)


def policy_of(level: str) -> Policy:
    return hard.load() if level == "hard" else {"easy": _easy, "normal": _normal}[level]

"""The three levels, as chances of each move."""

from collections.abc import Callable
from functools import partial

from games.cpu import hard
from games.cpu.arrays import Floats
from games.cpu.situations import Situations
from games.cpu.styles import EASY, NORMAL, styled

Policy = Callable[[Situations], Floats]


def policy_of(level: str) -> Policy:
    if level == "hard":
        return hard.load()
    return partial(styled, styles={"easy": EASY, "normal": NORMAL}[level])

"""Calls: which may follow which, and which dice count toward one."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from games.engine.rules.options import Rules

FACES = (1, 2, 3, 4, 5, 6)


class Call(NamedTuple):
    quantity: int
    face: int

    def __str__(self) -> str:
        return f"{self.quantity} × {self.face}"


def count_matching(dice: Iterable[int], face: int, wild: bool) -> int:
    return sum(die == face or (wild and die == 1) for die in dice)


def stays_wild(rules: Rules, wild: bool, call: Call) -> bool:
    """Whether ones are wild once `call` is made."""
    return wild and not (rules.wild_ones == "until_called" and call.face == 1)


def min_quantities(
    rules: Rules, standing: Call | None, locked: bool, dice_in_play: int
) -> dict[int, int]:
    """The lowest legal quantity of each face that can still be called."""
    return dict(_min_quantities(rules, standing, locked, dice_in_play))


@lru_cache(maxsize=4096)  # Asked for every move, and again for every view of it.
def _min_quantities(
    rules: Rules, standing: Call | None, locked: bool, dice_in_play: int
) -> dict[int, int]:
    if standing is None:
        ones_may_open = locked or rules.wild_ones != "on"
        return {face: 1 for face in FACES if face != 1 or ones_may_open}
    faces = (standing.face,) if locked else FACES
    lowest = {face: _lowest_raise(rules, standing, face) for face in faces}
    # A NumPy integer is the same cache key as an int, so a later caller could get one back.
    return {int(face): int(least) for face, least in lowest.items() if least <= dice_in_play}


def _lowest_raise(rules: Rules, standing: Call, face: int) -> int:
    if rules.ones_rank == "halving" and face != standing.face:
        if face == 1:
            return (standing.quantity + 1) // 2
        if standing.face == 1:
            return 2 * standing.quantity + 1
    outranks = _rank(rules, face) > _rank(rules, standing.face)
    return standing.quantity if outranks else standing.quantity + 1


def _rank(rules: Rules, face: int) -> int:
    return 7 if face == 1 and rules.ones_rank == "high" else face

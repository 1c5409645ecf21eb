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
        return f"{self.quantity} × {self.face}{' pure' if self.pure else ''}"

    @property
    def pure(self) -> bool:
        return isinstance(self, PureCall)


class PureCall(Call):
    """Under `wild_ones: declared`, a call toward which ones do not count.

    A class, and not a third field, because programs unpack a call into two values.
    """

    __slots__ = ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PureCall) and tuple(self) == tuple(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash((*self, True))


def make_call(quantity: int, face: int, pure: bool | None = False) -> Call:
    return (PureCall if pure else Call)(quantity, face)


def as_played(rules: Rules, call: Call) -> Call:
    """Where calls are declared, one of ones is pure whether or not the caller said so."""
    return PureCall(*call) if rules.wild_ones == "declared" and call.face == 1 else call


def purity(rules: Rules, call: Call) -> bool | None:
    """The `pure` of a call in an event or a view. None leaves it out, where no call is pure."""
    return call.pure if rules.wild_ones == "declared" else None


def count_matching(dice: Iterable[int], face: int, wild: bool) -> int:
    return sum(die == face or (wild and die == 1) for die in dice)


def stays_wild(rules: Rules, wild: bool, call: Call) -> bool:
    """Whether ones are wild once `call` is made."""
    if rules.wild_ones == "declared":
        return not as_played(rules, call).pure
    return wild and not (rules.wild_ones == "until_called" and call.face == 1)


def min_quantities(
    rules: Rules,
    standing: Call | None,
    locked: bool,
    dice_in_play: int,
    seats_in: int = 2,
    pure: bool = False,
) -> dict[int, int]:
    """The lowest legal quantity of each face that can still be called, `pure` or not."""
    return dict(_min_quantities(rules, standing, locked, dice_in_play, seats_in, pure))


@lru_cache(maxsize=8192)  # Asked for every move, and again for every view of it.
def _min_quantities(
    rules: Rules, standing: Call | None, locked: bool, dice_in_play: int, seats_in: int, pure: bool
) -> dict[int, int]:
    faces = _faces(rules, standing, locked, pure)
    if standing is None:
        lowest = dict.fromkeys(faces, seats_in if rules.min_opening == "seats" else 1)
    else:
        standing = as_played(rules, standing)
        lowest = {face: _lowest_raise(rules, standing, face, pure) for face in faces}
    # A NumPy integer is the same cache key as an int, so a later caller could get one back.
    return {int(face): int(least) for face, least in lowest.items() if least <= dice_in_play}


def _faces(rules: Rules, standing: Call | None, locked: bool, pure: bool) -> tuple[int, ...]:
    if rules.wild_ones == "declared":
        return FACES if pure else FACES[1:]
    if pure:
        return ()
    if standing:
        return (standing.face,) if locked else FACES
    ones_may_open = locked or rules.wild_ones != "on" or rules.ones_rank == "doubled"
    return FACES if ones_may_open else FACES[1:]


def _lowest_raise(rules: Rules, standing: Call, face: int, pure: bool) -> int:
    quantity = standing.quantity
    if pure != standing.pure:
        return quantity if pure else 2 * quantity
    if rules.ones_rank in ("halving", "doubled") and face != standing.face:
        halving = rules.ones_rank == "halving"
        if face == 1:
            return (quantity + 1) // 2 if halving else quantity // 2 + 1
        if standing.face == 1:
            return 2 * quantity + 1 if halving else 2 * quantity
    return quantity if _rank(rules, face) > _rank(rules, standing.face) else quantity + 1


def _rank(rules: Rules, face: int) -> int:
    return 7 if face == 1 and rules.ones_rank == "high" else face

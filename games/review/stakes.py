"""What a round's possible results are worth, in chances of winning the game."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from games.cpu.record import Decision, Json
from games.review.chances import winning_chances


class Showdown(NamedTuple):
    kind: str  # "challenge" or "exact"
    by: int
    caller: int


class Stakes(NamedTuple):
    penalty: str
    exact: str
    start_dice: int
    left: tuple[int, ...]  # by seat: its lives, or else its dice

    def left_after(self, showdown: Showdown, surplus: int) -> tuple[int, ...]:
        """Were the count `surplus` above the call. A test holds this to the engine's rulings."""
        kind, by, caller = showdown
        if kind == "challenge" or surplus:
            loser = caller if kind == "challenge" and surplus < 0 else by
            return self._changed(loser, -max(abs(surplus), 1) if self.by_difference else -1)
        if self.exact == "regain":
            return self._changed(by, self.left[by] < self.start_dice)
        return tuple(max(count - (seat != by), 0) for seat, count in enumerate(self.left))

    def chances_after(self, showdown: Showdown, surplus: int) -> Sequence[float]:
        return _chances(self.left_after(showdown, surplus), self.penalty)

    def stake(self, seat: int) -> float:
        """The winning chance between this seat losing one die or life, and another doing so."""
        lose, gain = _plain_results(self, seat)
        return gain - lose

    def payoff(self, seat: int, showdown: Showdown, surplus: int) -> float:
        """On the scale where losing one die or life is -1, and another seat doing so is +1."""
        lose, gain = _plain_results(self, seat)
        return (2 * self.chances_after(showdown, surplus)[seat] - gain - lose) / (gain - lose)

    def transfer(self, seat: int, gain: float) -> list[float]:
        """By seat: this one's gain in winning chance, which others pay as their chances stand."""
        chances = _chances(self.left, self.penalty)
        others = 1 - chances[seat]
        return [gain if n == seat else -gain * chance / others for n, chance in enumerate(chances)]

    @property
    def by_difference(self) -> bool:
        return self.penalty == "difference"

    def _changed(self, seat: int, change: int) -> tuple[int, ...]:
        return (*self.left[:seat], max(self.left[seat] + change, 0), *self.left[seat + 1 :])


def stakes_of(rules: Json, start_dice: int, decision: Decision) -> Stakes:
    left = tuple(decision.lives or decision.dice)
    return Stakes(rules["penalty"], rules["exact"], start_dice, left)


_chances = lru_cache(maxsize=1024)(winning_chances)


@lru_cache(maxsize=1024)
def _plain_results(stakes: Stakes, seat: int) -> tuple[float, float]:
    """The seat's winning chance if it loses one die or life, and on average if another does."""
    after = {
        loser: _chances(stakes._changed(loser, -1), stakes.penalty)[seat]
        for loser, count in enumerate(stakes.left)
        if count
    }
    return after.pop(seat), sum(after.values()) / len(after)

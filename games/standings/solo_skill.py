"""What one game against the computer does to a solo rating. No database.

The levels never move. `python -m tests.coaching.make_anchors` measures them, into anchors.json.
"""

from collections.abc import Mapping
from functools import cache
from math import hypot, log, sqrt
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from games.engine import PRESETS, Rules, Setup

ANCHORS_FILE = Path(__file__).with_name("anchors.json")
NORMAL_RATING = 1000
_POINTS = 400 / log(10)  # Elo's scale: 400 points are odds of ten to one.
# Larger, and luck would throw a newcomer about. Smaller, and a strong one would climb too slowly.
_FIRST_DEVIATION = 120.0
_DRIFT = 8.0  # How far a player's strength may change from one game to the next.
# The strengths that are weighed, in deviations from the mean, and how likely each was beforehand.
_STEPS = np.linspace(-5, 5, 41)
_WEIGHTS = np.exp(-(_STEPS**2) / 2)


class Gaps(NamedTuple):
    """The log-odds that Normal beats Easy, and that Hard beats Normal."""

    easy: float
    hard: float


class Arena(NamedTuple):
    """The gaps at two seats with five dice, and the share of them that other tables show."""

    presets: Mapping[str, Gaps]
    dice: Mapping[int, float]
    seats: Mapping[int, float]

    @property
    def usual(self) -> Gaps:
        return Gaps(*map(fmean, zip(*self.presets.values(), strict=True)))


class Match(NamedTuple):
    """The fields are those of `SoloGame`."""

    level: str
    preset: str
    seats: int
    dice: int
    lives: int | None
    won: bool


class Skill(NamedTuple):
    mean: float = NORMAL_RATING
    deviation: float = _FIRST_DEVIATION
    games: int = 0

    @property
    def rating(self) -> int:
        return round(self.mean)


@cache
def arena() -> Arena:
    fields = msgspec.json.decode(ANCHORS_FILE.read_bytes())
    return msgspec.convert([fields[name] for name in Arena._fields], Arena, str_keys=True)


@cache
def anchors() -> Mapping[str, int]:
    """Each level's rating."""
    easy, hard = (round(_POINTS * gap) for gap in arena().usual)
    return {"easy": NORMAL_RATING - easy, "normal": NORMAL_RATING, "hard": NORMAL_RATING + hard}


@cache
def nearest_preset(rules: Rules) -> str:
    """Only presets are measured, so custom rules count as the one that they differ from least."""

    def distance(preset: str) -> tuple[int, int]:
        differing = [
            name for name, _ in rules.as_dict().items() - PRESETS[preset].as_dict().items()
        ]
        # Who opens matters little, and only breaks a tie.
        return sum(not name.endswith("_opener") for name in differing), len(differing)

    return min(PRESETS, key=distance)


def after(skill: Skill, match: Match) -> Skill:
    """Bayes' rule, with the belief kept as a mean and a deviation."""
    ratings = skill.mean + hypot(skill.deviation, _DRIFT) * _STEPS
    wins = chance_of_winning(ratings, match)
    weights = _WEIGHTS * (wins if match.won else 1 - wins)
    weights /= weights.sum()
    mean = float(weights @ ratings)
    return Skill(mean, sqrt(weights @ (ratings - mean) ** 2), skill.games + 1)


def chance_of_winning(ratings: NDArray[np.float64], match: Match) -> NDArray[np.float64]:
    """Each seat wins in proportion to e to the power of its strength at this kind of table."""
    gaps, levels = _gaps_at(match), anchors()
    per_point = np.where(
        ratings < NORMAL_RATING,
        gaps.easy / (NORMAL_RATING - levels["easy"]),
        gaps.hard / (levels["hard"] - NORMAL_RATING),
    )
    cpu = {"easy": -gaps.easy, "normal": 0, "hard": gaps.hard}[match.level]
    odds_against: NDArray[np.float64] = np.exp(cpu - per_point * (ratings - NORMAL_RATING))
    return 1 / (1 + (match.seats - 1) * odds_against)


def _gaps_at(match: Match) -> Gaps:
    """Skill counts for less in a short game, so beating Hard with one die proves little."""
    measured = arena()
    share = measured.dice[match.dice] * measured.seats[match.seats]
    if match.lives:
        share *= sqrt(match.lives / Setup().lives)
    easy, hard = measured.presets[match.preset]
    return Gaps(share * easy, share * hard)

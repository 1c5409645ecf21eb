"""Describe decisions to the network, in terms that carry over between rules and table sizes."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.cpu.arrays import Floats
from games.cpu.habits import HABITS
from games.cpu.losses import call_losses
from games.cpu.network import Inputs
from games.cpu.odds import tail
from games.cpu.situations import (
    DIFFERENCE,
    FACES,
    LIFE,
    OTHERS_LOSE,
    RANK_DOUBLED,
    RANK_HALVING,
    RANK_HIGH,
    RECALL,
    REGAIN,
    SEATS,
    WILD_ON,
    WILD_UNTIL_CALLED,
    Situations,
)

Column = NDArray[Any] | float
_LATEST = 4
# By habit code, a one-hot row. A seat with no habit has zeros.
_ONE_HOT_HABIT = np.eye(len(HABITS) + 1, len(HABITS), k=-1, dtype=np.float32)


def gather(shape: tuple[int, ...], columns: Sequence[Column]) -> Floats:
    """Stack features along a new last axis."""
    features = np.empty((len(columns), *shape), dtype=np.float32)
    for index, column in enumerate(columns):
        features[index] = column
    return np.ascontiguousarray(np.moveaxis(features, 0, -1))


def describe(situations: Situations) -> Inputs:
    rows, pressure = len(situations), _pressure(situations)
    habits = _ONE_HOT_HABIT.take(situations.habits, axis=0)
    grades = situations.grades
    chances = situations.menu_chances(grades)
    # How each raise looks to somebody who sees no dice.
    public = tail(situations.menu, situations.total[:, None, None], situations.menu_grades(grades))
    by_face = [
        gather((rows, 6), _faces(situations)),
        2 * chances - 1,
        2 * public - 1,
        _history(situations, pressure),
        _callers(situations, habits),
    ]
    columns = [*_table(situations), *_stakes(situations), *_standing(situations, chances, pressure)]
    overall = [gather((rows,), columns), *_habits(situations, habits)]
    return Inputs(np.concatenate(by_face, axis=2), np.concatenate(overall, axis=1))


def _spread(dice: NDArray[Any], chance: NDArray[Any]) -> NDArray[Any]:
    spread: NDArray[Any] = np.sqrt(dice * chance * (1 - chance))
    return spread


def _pressure(situations: Situations) -> Floats:
    """(rows, RECALL): how far above the table's mean each call was, in standard deviations."""
    chance = situations.called_sides.astype(np.float32) / 6
    total = situations.total[:, None].astype(np.float32)
    pressure = (situations.quantities.astype(np.float32) - total * chance) / _spread(total, chance)
    bounded: Floats = np.clip(pressure, -4, 4) * (situations.quantities > 0) / 2
    return bounded


def _faces(situations: Situations) -> list[Column]:
    chance = situations.sides / 6
    total, unseen = situations.total[:, None], situations.unseen[:, None]
    needed = situations.lowest - situations.held
    return [
        situations.held / 2 - 0.5,
        *(situations.held >= count for count in (1, 2, 3)),
        situations.hand / 2,
        situations.held == situations.held.max(axis=1, keepdims=True),
        FACES == 0,
        situations.ranks / 2.5 - 1,
        situations.sides - 1,
        situations.lowest > total,
        np.clip(situations.lowest - situations.quantities[:, :1], -2, 3) - 0.5,
        np.clip((needed - unseen * chance) / _spread(unseen, chance), -4, 4) / 2,
        np.clip((situations.lowest - total * chance) / _spread(total, chance), -4, 4) / 2,
        np.clip(needed, -2, 3) / 2,
        situations.switches[:, :, -1] * (situations.menu_held[:, :, -1] / 2 - 0.5),
        np.clip(situations.menu[:, :, 2] - situations.lowest - 2, 0, 6) / 3,
    ]


@cache
def _summaries() -> Floats:
    """[players, calls, summary, call]: ways to sum up the recalled calls, by who made them."""
    age = np.arange(RECALL)
    players = np.arange(SEATS + 1).clip(min=2)[:, None, None]
    calls = np.arange(RECALL + SEATS + 1)[None, :, None]
    caller = (-1 - age) % players
    first, latest = age >= calls - players, age < players
    mine, previous, following, others = caller == 0, caller == players - 1, caller == 1, caller > 0
    summaries = [
        *(age == index for index in range(_LATEST)),
        *(role / 2 for role in (mine, previous, following)),
        *(role & first for role in (mine, previous, following)),
        mine & latest,
        following & latest,
        *(others * part / np.sqrt(players) for part in (0.7, first, latest)),
        mine / 2,
        others / players,
    ]
    return np.stack(np.broadcast_arrays(*summaries), axis=2).astype(np.float32)


def _history(situations: Situations, pressure: Floats) -> Floats:
    """(rows, 6, features): who called each face, how lately, how high and with how many dice."""
    weights = _summaries()[situations.players, np.minimum(situations.calls, RECALL + SEATS)]
    weights[:, -2:] *= pressure[:, None] + 1
    dice = np.take_along_axis(situations.dice, situations.callers, axis=1)
    weights[:, -5:-2] *= (dice / 3).astype(np.float32)[:, None]
    history: Floats = (weights @ situations.called).transpose(0, 2, 1)
    return history


def _table(situations: Situations) -> list[Column]:
    mine, following = situations.dice[:, 0], situations.dice[:, 1]
    regain = situations.may_exact & (situations.exact_rule == REGAIN)
    return [
        1.0,
        situations.wild,
        situations.wild & (situations.wild_rule == WILD_UNTIL_CALLED),
        situations.wild & (situations.wild_rule == WILD_ON),
        situations.wild & (situations.rank_rule == RANK_HIGH),
        situations.wild
        & ((situations.rank_rule == RANK_HALVING) | (situations.rank_rule == RANK_DOUBLED)),
        situations.wild & (situations.rank_rule == RANK_DOUBLED),
        situations.declared,
        (situations.calls == 0) * (situations.least_opening - 1) / 3,
        situations.locked,
        situations.exact_rule == OTHERS_LOSE,
        (situations.exact_rule == REGAIN) & ~situations.locked,
        regain & (mine < situations.start_dice),
        situations.players == 2,
        situations.players == 3,
        (situations.players - 2) / 3,
        mine / 2 - 1.5,
        following / 2 - 1.5,
        *(mine == count for count in (1, 2, 3, 5)),
        *(following == count for count in (1, 2, 3, 5)),
        situations.dice[situations.rows, situations.players - 1] / 2 - 1.5,
        situations.unseen / 12,
        np.log(situations.unseen) - 1.5,
        2 * mine / situations.total - 1,
        situations.hand[:, 0] * (situations.wild | situations.declared) / 2,
        (situations.held.max(axis=1) - 2) / 2,
    ]


def _stakes(situations: Situations) -> list[Column]:
    """What a loss costs, and how many each seat can afford."""
    lives = np.minimum(situations.lives, 6)
    mine, following = lives[:, 0], lives[:, 1]
    previous = lives[situations.rows, situations.players - 1]
    by_difference = situations.penalty_rule == DIFFERENCE
    losses = call_losses(situations, situations.grades)
    return [
        by_difference,
        *(by_difference * (situations.calls > 0) * loss / 2 for loss in losses),
        situations.penalty_rule == LIFE,
        *(each / 3 for each in (mine, following, previous, lives[:, 1:].max(axis=1))),
        *(each == 1 for each in (mine, following, previous)),
    ]


def _habits(situations: Situations, habits: Floats) -> list[Floats]:
    """The mover's label, the next two seats', the previous seat's, and all opponents' mean."""
    previous = habits[situations.rows, situations.players - 1]
    opponents = (situations.players[:, None] - 1).astype(np.float32)
    return [*habits[:, :3].transpose(1, 0, 2), previous, habits[:, 1:].sum(axis=1) / opponents]


def _callers(situations: Situations, habits: Floats) -> Floats:
    """(rows, 6, features): each face's pure calls, and the habits of the opponents who called it.

    A call counts for more the more of the unseen dice its caller has.
    """
    callers = situations.rows[:, None], situations.callers
    share = situations.dice[callers] / np.sqrt(5 * situations.unseen[:, None])
    sway = (share * (situations.callers > 0)).astype(np.float32)[:, :, None]
    pure = situations.pures[:, :, None]
    by_call: Floats = np.concatenate([habits[callers], pure], axis=2)
    by_call *= sway
    latest = (np.arange(RECALL) < situations.players[:, None])[:, :, None]
    own_pure = pure & (situations.callers == 0)[:, :, None]
    features: Floats = np.concatenate([by_call * 0.7, by_call * latest, own_pure], axis=2)
    return situations.called.transpose(0, 2, 1) @ features


def _standing(situations: Situations, chances: Floats, pressure: Floats) -> list[Column]:
    called = situations.calls > 0
    true, spot_on = situations.call_chances(situations.grades)
    rises = situations.quantities[:, : _LATEST - 1] - situations.quantities[:, 1:_LATEST]
    ranks = np.take_along_axis(situations.ranks, situations.faces[:, :2], axis=1)
    return [
        *(situations.calls == count for count in range(4)),
        np.minimum(situations.calls / situations.players, 4) / 2,
        2 * true - 1,
        np.log(true + 0.01) / 2,
        3 * spot_on * called,
        situations.on_call(situations.held) * called / 2,
        *(called & (situations.needed == count) for count in (0, 1, 2, 3)),
        situations.needed < 0,
        2 * chances[:, :, 0].max(axis=1) - 1,
        *pressure[:, :_LATEST].T,
        *(np.clip(rises, -2, 4) / 2).T,
        rises[:, 0] == 0,
        *situations.pures[:, :3].T,
        *((ranks / 2.5 - 1) * (situations.quantities[:, :2] > 0)).T,
    ]

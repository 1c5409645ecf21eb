"""Describe decisions to the network, in terms that carry over between rules and table sizes."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.cpu.arrays import Floats
from games.cpu.network import Inputs
from games.cpu.spots import (
    FACES,
    OTHERS_LOSE,
    RANK_HALVING,
    RANK_HIGH,
    RECALL,
    REGAIN,
    SEATS,
    WILD_ON,
    WILD_UNTIL_CALLED,
    Spots,
)

Column = NDArray[Any] | float
_LATEST = 4


def gather(shape: tuple[int, ...], columns: Sequence[Column]) -> Floats:
    """Stack features along a new last axis."""
    features = np.empty((len(columns), *shape), dtype=np.float32)
    for index, column in enumerate(columns):
        features[index] = column
    return np.ascontiguousarray(np.moveaxis(features, 0, -1))


def describe(spots: Spots) -> Inputs:
    chances = spots.menu_chances(spots.grades)
    pressure = _pressure(spots)
    rows = len(spots)
    return Inputs(
        np.concatenate(
            [gather((rows, 6), _faces(spots)), 2 * chances - 1, _history(spots, pressure)], axis=2
        ),
        gather((rows,), [*_table(spots), *_standing(spots, chances, pressure)]),
    )


def _spread(dice: NDArray[Any], chance: NDArray[Any]) -> NDArray[Any]:
    spread: NDArray[Any] = np.sqrt(dice * chance * (1 - chance))
    return spread


def _pressure(spots: Spots) -> Floats:
    """(rows, RECALL): how far above the table's mean each call was, in standard deviations."""
    chance = np.take_along_axis(spots.sides, spots.faces, axis=1).astype(np.float32) / 6
    total = spots.total[:, None].astype(np.float32)
    pressure = (spots.quantities.astype(np.float32) - total * chance) / _spread(total, chance)
    bounded: Floats = np.clip(pressure, -4, 4) * (spots.quantities > 0) / 2
    return bounded


def _faces(spots: Spots) -> list[Column]:
    chance = spots.sides / 6
    total, unseen = spots.total[:, None], spots.unseen[:, None]
    needed = spots.lowest - spots.held
    return [
        spots.held / 2 - 0.5,
        *(spots.held >= count for count in (1, 2, 3)),
        spots.hand / 2,
        spots.held == spots.held.max(axis=1, keepdims=True),
        FACES == 0,
        spots.ranks / 2.5 - 1,
        spots.sides - 1,
        spots.lowest > total,
        np.clip(spots.lowest - spots.quantities[:, :1], -2, 3) - 0.5,
        np.clip((needed - unseen * chance) / _spread(unseen, chance), -4, 4) / 2,
        np.clip((spots.lowest - total * chance) / _spread(total, chance), -4, 4) / 2,
        np.clip(needed, -2, 3) / 2,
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


def _history(spots: Spots, pressure: Floats) -> Floats:
    """(rows, 6, features): who called each face, how lately, how high and with how many dice."""
    weights = _summaries()[spots.players, np.minimum(spots.calls, RECALL + SEATS)]
    weights[:, -2:] *= pressure[:, None] + 1
    dice = np.take_along_axis(spots.dice, spots.callers, axis=1)
    weights[:, -5:-2] *= (dice / 3).astype(np.float32)[:, None]
    history: Floats = (weights @ spots.called).transpose(0, 2, 1)
    return history


def _table(spots: Spots) -> list[Column]:
    mine, following = spots.dice[:, 0], spots.dice[:, 1]
    regain = spots.may_exact & (spots.exact_rule == REGAIN)
    return [
        1.0,
        spots.wild,
        spots.wild & (spots.wild_rule == WILD_UNTIL_CALLED),
        spots.wild & (spots.wild_rule == WILD_ON),
        spots.wild & (spots.rank_rule == RANK_HIGH),
        spots.wild & (spots.rank_rule == RANK_HALVING),
        spots.locked,
        spots.exact_rule == OTHERS_LOSE,
        (spots.exact_rule == REGAIN) & ~spots.locked,
        regain & (mine < spots.start_dice),
        spots.players == 2,
        spots.players == 3,
        (spots.players - 2) / 3,
        mine / 2 - 1.5,
        following / 2 - 1.5,
        *(mine == count for count in (1, 2, 3, 5)),
        *(following == count for count in (1, 2, 3, 5)),
        spots.dice[spots.rows, spots.players - 1] / 2 - 1.5,
        spots.unseen / 12,
        np.log(spots.unseen) - 1.5,
        2 * mine / spots.total - 1,
        spots.hand[:, 0] * spots.wild / 2,
        (spots.held.max(axis=1) - 2) / 2,
    ]


def _standing(spots: Spots, chances: Floats, pressure: Floats) -> list[Column]:
    called = spots.calls > 0
    true, spot_on = spots.call_chances(spots.grades)
    rises = spots.quantities[:, : _LATEST - 1] - spots.quantities[:, 1:_LATEST]
    ranks = np.take_along_axis(spots.ranks, spots.faces[:, :2], axis=1)
    return [
        *(spots.calls == count for count in range(4)),
        np.minimum(spots.calls / spots.players, 4) / 2,
        2 * true - 1,
        np.log(true + 0.01) / 2,
        3 * spot_on * called,
        spots.on_call(spots.held) * called / 2,
        *(called & (spots.needed == count) for count in (0, 1, 2, 3)),
        spots.needed < 0,
        2 * chances[:, :, 0].max(axis=1) - 1,
        *pressure[:, :_LATEST].T,
        *(np.clip(rises, -2, 4) / 2).T,
        rises[:, 0] == 0,
        *((ranks / 2.5 - 1) * (spots.quantities[:, :2] > 0)).T,
    ]

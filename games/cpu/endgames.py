"""Solved strategies for two seats with at most two dice each."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import combinations_with_replacement
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from games.cpu.arrays import Bools, Floats, Ints, normalise
from games.cpu.situations import ACTIONS, DIFFERENCE, RANK_DOUBLED, Situations

MOST_DICE = 2
# How many calls a strategy recalls, by whether ones are wild and by the standing quantity.
# High calls leave little to play for.
RECALL_AT = np.array([[0, 5, 5, 3, 2], [0, 5, 5, 4, 2]])
_DIGITS = 3 ** np.arange(6)


@cache
def hands_of(dice: int) -> Ints:
    """(hands, 6): every hand of this many dice, as counts of each face."""
    hands = combinations_with_replacement(range(6), dice)
    return np.array([np.bincount(hand, minlength=6) for hand in hands])


@cache
def _hand_numbers() -> Ints:
    numbers = np.zeros(3**6, dtype=np.int64)
    for dice in range(1, MOST_DICE + 1):
        numbers[hands_of(dice) @ _DIGITS] = np.arange(len(hands_of(dice)))
    return numbers


def position_keys(situations: Situations) -> Ints:
    """One number for all that a strategy recalls of the public position."""
    recall = RECALL_AT[situations.wild.astype(np.int64), situations.quantities[:, 0]]
    keys = (situations.wild_rule * 3 + situations.rank_rule) * 3 + situations.exact_rule
    keys = (keys * 4 + situations.dice[:, 0]) * 4 + situations.dice[:, 1]
    keys = (keys * 2 + situations.wild) * 2 + (situations.calls > recall)
    for age in range(RECALL_AT.max()):
        keys = keys * 32 + (situations.quantities[:, age] * 6 + situations.faces[:, age]) * (
            age < recall
        )
    return keys


class Endgames:
    """A sparse table: each (position, hand) lists only the moves that it ever makes."""

    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self._arrays = dict(arrays)
        self._keys, self._lengths = arrays["keys"], arrays["lengths"]
        self._actions, self._weights = arrays["actions"], arrays["weights"]
        self._ends = self._lengths.cumsum(dtype=np.int32).reshape(self._lengths.shape)

    @classmethod
    def of(cls, parts: Sequence[tuple[Ints, NDArray[np.uint16]]]) -> Self:
        """From position keys, each part with its (positions, hands, ACTIONS) weights."""
        keys, weights = (np.concatenate(arrays) for arrays in zip(*parts, strict=True))
        order = keys.argsort()
        weights = weights[order]
        return cls(
            {
                "keys": keys[order],
                "lengths": (weights > 0).sum(axis=2, dtype=np.uint8),
                "actions": weights.nonzero()[2].astype(np.uint8),
                "weights": weights[weights > 0],
            }
        )

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path, allow_pickle=False) as stored:
            return cls(dict(stored))

    def save(self, path: Path) -> None:
        np.savez_compressed(path, allow_pickle=False, **self._arrays)

    def look_up(self, situations: Situations) -> tuple[Bools, Floats]:
        """Which rows are solved, and the chance of each move in those."""
        solved: Bools = (situations.players == 2) & (situations.dice.max(axis=1) <= MOST_DICE)
        solved &= ~situations.declared & (situations.rank_rule != RANK_DOUBLED)
        solved &= (situations.penalty_rule != DIFFERENCE) & (situations.least_opening == 1)
        if not solved.any():
            return solved, np.empty((0, ACTIONS), dtype=np.float32)
        small = situations.take(solved)
        keys = position_keys(small)
        places = np.searchsorted(self._keys, keys).clip(max=len(self._keys) - 1)
        found = self._keys[places] == keys
        solved[np.flatnonzero(solved)] = found
        cells = places[found], _hand_numbers()[small.hand[found] @ _DIGITS]
        lengths = self._lengths[cells].astype(np.int64)
        rows = np.repeat(np.arange(len(lengths)), lengths)
        entries = np.arange(len(rows)) + (self._ends[cells] - lengths.cumsum())[rows]
        weights = np.zeros((len(lengths), ACTIONS), dtype=np.float32)
        weights[rows, self._actions[entries]] = self._weights[entries]
        return solved, normalise(weights)

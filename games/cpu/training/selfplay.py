"""Self-play over every rule set and table size, which makes the sound policy."""

from contextlib import suppress
from itertools import product
from typing import Any, cast

import numpy as np

from games.cpu.arrays import Ints
from games.cpu.features import describe
from games.cpu.network import side_by_side
from games.cpu.situations import ACTIONS, Situations
from games.cpu.training.learner import Lesson, peek
from games.cpu.training.tables import Setup, Step, Tables
from games.engine import OPTIONS, PRESETS, Refusal, Rules

_RULE_SHARES = {
    "basic": 0.14,
    "wild_ones": 0.24,
    "locked_face": 0.14,
    "exact_call": 0.11,
    "big_talk": 0.13,
    "perudo": 0.13,
    "custom": 0.11,
}
# Every larger game also ends with two seats, so most decisions are heads-up.
_SEAT_SHARES = {2: 0.64, 3: 0.11, 4: 0.13, 5: 0.04, 6: 0.08}


def valid_rules() -> list[Rules]:
    valid = []
    for values in product(*OPTIONS.values()):
        with suppress(Refusal):
            valid.append(Rules(*cast(tuple[Any, ...], values)))
    return valid


def varied_setups(
    count: int, seat_shares: dict[int, float], rng: np.random.Generator
) -> list[Setup]:
    custom = valid_rules()
    names = rng.choice(list(_RULE_SHARES), count, p=list(_RULE_SHARES.values()))
    seats = rng.choice(list(seat_shares), count, p=list(seat_shares.values()))
    dice = rng.choice([1, 2, 3, 4, 5], count, p=[0.01, 0.02, 0.04, 0.03, 0.9])
    return [
        Setup(custom[rng.integers(len(custom))] if name == "custom" else PRESETS[name], *sizes)
        for name, *sizes in zip(names, seats.tolist(), dice.tolist(), strict=True)
    ]


class SelfPlay:
    mirrored = True

    def __init__(self, count: int, rng: np.random.Generator) -> None:
        self.tables = Tables(varied_setups(count, _SEAT_SHARES, rng), rng)

    def lesson(self, situations: Situations) -> Lesson:
        inputs = describe(situations)
        uniform, others = np.zeros((2, len(situations), ACTIONS), dtype=np.float32)
        secrets = side_by_side(inputs, peek(self.tables, situations))
        return Lesson(situations.rows, inputs, uniform, secrets, others)

    def observe(self, situations: Situations, movers: Ints, actions: Ints, step: Step) -> None:
        """The sound policy keeps no notes on its opponents."""

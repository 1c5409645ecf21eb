"""Self-play over every rule set and table size, as a restricted Nash response.

Each round some seats are labelled with a habit. A labelled seat usually does play a style with that
habit. Otherwise it is the policy, which sees its own label and learns to abuse it. So the policy
punishes a habit only as far as it can afford to be wrong about it.
"""

from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import Any, NamedTuple, cast

import numpy as np

from games.cpu.arrays import Bools, Floats, Ints, draw
from games.cpu.habits import HABITS, NO_HABIT, draw_styles
from games.cpu.situations import SEATS, Situations
from games.cpu.styles import Style, styled
from games.cpu.training.simulator import SEAT_NUMBERS, Setup, Simulator, Step
from games.engine import OPTIONS, PRESETS, Refusal, Rules


class Mix(NamedTuple):
    """Which games are played."""

    heads_up: float  # the share of tables with two seats
    custom_heads_up: float  # the share of those with custom rules


# Solved tables play the presets' heads-up rounds, but the judge has to value them too.
POLICY_MIX, JUDGE_MIX = Mix(0.12, 0.8), Mix(0.4, 0.15)

# The fewer the seats, the more a good reader can win from a flaw.
_LARGER_SEATS = {3: 0.56, 4: 0.27, 5: 0.07, 6: 0.1}
_LARGER_CUSTOM = 0.15
_PRESET_SHARES = {
    "basic": 0.13,
    "wild_ones": 0.14,
    "locked_face": 0.07,
    "exact_call": 0.09,
    "big_talk": 0.1,
    "perudo": 0.12,
    "bluff": 0.16,
    "chui_niu": 0.19,
}
_DICE = {1: 0.01, 2: 0.02, 3: 0.04, 4: 0.03, 5: 0.9}
_LIVES = {1: 0.04, 2: 0.06, 3: 0.74, 4: 0.04, 5: 0.08, 9: 0.04}
# A larger table in a preset, once down to two seats, begins a new game this often at each round.
_RESTART = 0.7

# The share of tables with labels, by the number of rounds played. The last holds from then on.
_LABELLED = np.array([0.1, 0.3, 0.4, 0.45])
# At a table with labels one seat has none. The others are all alike this often, and then nearly all
# have been labelled; or else each has its own habit, and half have.
_ALIKE, _LABELLED_IF_ALIKE, _LABELLED_IF_NOT = 0.65, 0.92, 0.5
# Going by the odds is what most people and bots do first.
_HABIT_WEIGHTS = np.array([3 if name == "by_odds" else 1 for name in HABITS])
# How often a seat really plays a style.
_GENUINE, _GENUINE_HEADS_UP, _GENUINE_UNLABELLED = 0.75, 0.55, 0.1
# How many styles take no account of the size of a loss, under `penalty: difference`.
_IGNORES_SIZE = 0.6
_STYLES_PER_HABIT = 2000
_CRITIC_TRAITS = [Style._fields.index(name) for name in ("doubt", "cornered", "trust", "bluff")]


def valid_rules() -> list[Rules]:
    valid = []
    for values in product(*OPTIONS.values()):
        with suppress(Refusal):
            valid.append(Rules(*cast(tuple[Any, ...], values)))
    return valid


def varied_setups(count: int, mix: Mix, rng: np.random.Generator) -> list[Setup]:
    def pick(shares: dict[Any, float]) -> Any:
        return list(shares)[rng.choice(len(shares), p=list(shares.values()))]

    def setup() -> Setup:
        heads_up = rng.random() < mix.heads_up
        custom = rng.random() < (mix.custom_heads_up if heads_up else _LARGER_CUSTOM)
        rules = every[rng.integers(len(every))] if custom else PRESETS[pick(_PRESET_SHARES)]
        return Setup(rules, 2 if heads_up else pick(_LARGER_SEATS), pick(_DICE), pick(_LIVES))

    every = valid_rules()
    return [setup() for _ in range(count)]


class SelfPlay:
    def __init__(self, count: int, mix: Mix, rng: np.random.Generator) -> None:
        setups = varied_setups(count, mix, rng)
        self.simulator = Simulator(setups, rng)
        self._restarts = np.array([s.seats > 2 and s.rules in PRESETS.values() for s in setups])
        self._rounds = np.zeros(count, dtype=np.int64)
        codes = np.repeat(np.arange(1, len(HABITS) + 1), _STYLES_PER_HABIT)
        self._pool = draw_styles(codes, rng).reshape(len(HABITS), _STYLES_PER_HABIT, -1)
        # By table and seat. A seat that is not `is_styled` is the policy's.
        self.is_styled, self._ignores_size = np.zeros((2, count, SEATS), dtype=np.bool_)
        self._styles = np.zeros((count, SEATS, len(Style._fields)), dtype=np.float32)
        self._seat_players(self.simulator.rows)

    def fixed_play(self, situations: Situations) -> tuple[Bools, Floats]:
        fixed = self.is_styled[self.simulator.rows, self.simulator.turn]
        movers, theirs = (fixed, self.simulator.turn[fixed]), situations.take(fixed)
        theirs = replace(theirs, penalty_rule=theirs.penalty_rule * ~self._ignores_size[movers])
        return fixed, styled(theirs, self._styles[movers])

    def hidden_traits(self, rows: Ints) -> Floats:
        order = self.simulator.order()[rows]
        seats, following = (rows[:, None], order), (rows, order[:, 1])
        is_styled = self.is_styled[seats]
        traits = 2 * self._styles[following][:, _CRITIC_TRAITS]
        of_next = np.column_stack([traits, self._ignores_size[following]]) * is_styled[:, 1:2]
        return np.column_stack([is_styled[:, 1:], of_next])

    def after(self, step: Step) -> None:
        simulator, rows = self.simulator, step.revealed
        heads_up = rows[self._restarts[rows] & ((simulator.dice[rows] > 0).sum(axis=1) == 2)]
        restarted = heads_up[simulator.rng.random(len(heads_up)) < _RESTART]
        simulator.start_games(restarted)
        self._rounds[rows] += 1
        self._rounds[step.finished] = self._rounds[restarted] = 0
        self._seat_players(rows)

    def _seat_players(self, rows: Ints) -> None:
        """Draw labels and players afresh for a round. No seat remembers the one before."""
        rng, shape = self.simulator.rng, (len(rows), SEATS)
        alive = self.simulator.dice[rows] > 0
        rounds = np.minimum(self._rounds[rows, None], len(_LABELLED) - 1)
        has_labels = rng.random(rounds.shape) < _LABELLED[rounds]
        alike = rng.random(rounds.shape) < _ALIKE
        labelled = rng.random(shape) < np.where(alike, _LABELLED_IF_ALIKE, _LABELLED_IF_NOT)
        spared = draw(alive.astype(np.float32), rng)[:, None] == SEAT_NUMBERS
        labelled &= has_labels & ~spared

        habits = rng.choice(len(HABITS), shape, p=_HABIT_WEIGHTS / _HABIT_WEIGHTS.sum())
        habits = np.where(alike & labelled, habits[:, :1], habits)
        genuine = np.where(alive.sum(axis=1, keepdims=True) == 2, _GENUINE_HEADS_UP, _GENUINE)
        is_styled = rng.random(shape) < np.where(labelled, genuine, _GENUINE_UNLABELLED)
        self.simulator.habits[rows] = np.where(labelled, habits + 1, NO_HABIT)
        self.is_styled[rows] = is_styled & alive & ~(has_labels & spared)
        self._styles[rows] = self._pool[habits, rng.integers(_STYLES_PER_HABIT, size=shape)]
        self._ignores_size[rows] = rng.random(shape) < _IGNORES_SIZE

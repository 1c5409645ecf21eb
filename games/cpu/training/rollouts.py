"""Play the policy in many games at once, and estimate what each of its moves was worth.

The critic values each raise, and the rules value challenge and exact. What followed the move that
was played corrects the critic's estimate of it, by Expected Sarsa(λ).
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from games.cpu.arrays import Bools, Floats, Ints, draw, softmax
from games.cpu.features import describe
from games.cpu.network import Inputs, Network, concatenate_features, concatenate_rows
from games.cpu.situations import CHALLENGE, EXACT, REGAIN, SEATS, Situations
from games.cpu.training.critic import describe_hidden
from games.cpu.training.simulator import Simulator, Step
from games.cpu.training.stakes import Reward, payoffs

# Moves are learned from in blocks of steps, once the next block shows how they turned out.
BLOCK = 8
BATCH = 1024
_EARLY_CALLS = 3


class Environment(Protocol):
    """The games, and the seats in them that the policy does not play."""

    simulator: Simulator

    def fixed_play(self, situations: Situations) -> tuple[Bools, Floats]:
        """The tables at which such a seat is to move, and its chance of each move at those."""

    def hidden_traits(self, rows: Ints) -> Floats:
        """(rows, features): what the critic is told of how the mover's opponents play."""

    def after(self, step: Step) -> None: ...


class Exploration(NamedTuple):
    """How often the policy makes a random legal call instead, so that odd calls get an answer."""

    early: float  # in a round's first few calls
    late: float

    def mix(self, situations: Situations, policy: Floats) -> Floats:
        calls = situations.legal[:, :CHALLENGE]
        count = calls.sum(axis=1, keepdims=True)
        early = situations.calls[:, None] < _EARLY_CALLS
        share = np.where(early, self.early, self.late) * (count > 0)
        mixed: Floats = ((1 - share) * policy).astype(np.float32)
        mixed[:, :CHALLENGE] += calls * (share / np.maximum(count, 1))
        return mixed


class Batch(NamedTuple):
    """One of the policy's decisions a row."""

    inputs: Inputs
    critic_inputs: Inputs
    legal: Bools
    sensible: Bools
    exploiting: Bools  # whether the mover has no label, and an opponent has one
    actions: Ints
    action_chance: Floats  # while exploring
    values: Floats  # (rows, ACTIONS): by the critic and the rules
    errors: Floats  # how much better than its value the move played turned out

    def take(self, rows: Ints) -> "Batch":
        inputs, critic_inputs, *arrays = self
        parts = inputs.take(rows), critic_inputs.take(rows), *(array[rows] for array in arrays)
        return Batch._make(parts)

    @property
    def targets(self) -> Floats:
        """What the moves played were worth."""
        targets: Floats = self.values[np.arange(len(self.actions)), self.actions] + self.errors
        return targets


class Transition(NamedTuple):
    """One step at every table. All but the last two are for the policy's decisions only."""

    batch: Batch
    rows: Ints
    movers: Ints
    zero_sum: Bools  # whether the mover's gain is the other seat's loss
    importance: Floats  # the policy's chance of the move played, over its chance while exploring
    state_values: Floats
    revealed: Ints  # the tables whose round ended
    rewards: Floats  # (len(revealed), SEATS)


def observe(environment: Environment, situations: Situations, rows: Ints) -> tuple[Inputs, Inputs]:
    """The policy's inputs and the critic's, for the decisions at these tables."""
    inputs, hands = describe(situations), environment.simulator.hands_in_order(rows)
    hidden = describe_hidden(situations, hands, environment.hidden_traits(rows))
    return inputs, concatenate_features(inputs, hidden)


def fill_errors(transitions: Sequence[Transition], tables: int, trace: float) -> None:
    """Work backwards from each reveal. `trace` is λ: how far to trust outcomes over the critic.

    Importance weights take exploration out: a move is valued as if every seat then kept to the
    policy, and gets no credit for another seat's random call.
    """
    returns = np.full((tables, SEATS), np.nan, dtype=np.float32)
    weights = np.ones((tables, SEATS), dtype=np.float32)
    for step in reversed(transitions):
        batch, own = step.batch, (step.rows, step.movers)
        returns[step.revealed], weights[step.revealed] = step.rewards, 1
        expected = batch.values[np.arange(len(step.rows)), batch.actions]
        batch.errors[:] = weights[own] * np.nan_to_num(returns[own] - expected)
        value = step.state_values + trace * step.importance * batch.errors
        weights[step.rows] *= step.importance[:, None]
        mirrored = step.rows[step.zero_sum]
        returns[mirrored], weights[mirrored] = -value[step.zero_sum, None], 1
        returns[own], weights[own] = value, 1


@dataclass(frozen=True)
class Rollouts:
    """The networks may be changed in place between blocks."""

    environment: Environment
    policy: Network
    critic: Network
    exploration: Exploration
    trace: float
    reward: Reward = payoffs

    def __iter__(self) -> Iterator[list[Batch]]:
        """Blocks without end, each shuffled into batches."""
        simulator = self.environment.simulator
        ahead = [self._play() for _ in range(BLOCK)]
        while True:
            block, ahead = ahead, [self._play() for _ in range(BLOCK)]
            fill_errors(block + ahead, len(simulator.rows), self.trace)
            inputs, critic_inputs, *arrays = zip(*(step.batch for step in block), strict=True)
            parts = *map(concatenate_rows, (inputs, critic_inputs)), *map(np.concatenate, arrays)
            whole = Batch._make(parts)
            shuffled = simulator.rng.permutation(len(whole.actions))
            count = max(1, round(len(shuffled) / BATCH))
            yield [whole.take(rows) for rows in np.array_split(shuffled, count)]

    def _play(self) -> Transition:
        simulator = self.environment.simulator
        everywhere, before = simulator.situations(), simulator.left
        fixed, fixed_chances = self.environment.fixed_play(everywhere)
        rows = np.flatnonzero(~fixed)
        situations, movers = everywhere.take(rows), simulator.turn[rows]
        inputs, critic_inputs = observe(self.environment, situations, rows)
        policy = softmax(self.policy(inputs), situations.sensible)
        behaviour = self.exploration.mix(situations, policy)
        actions = np.empty_like(simulator.rows)
        actions[fixed] = draw(fixed_chances, simulator.rng)
        actions[rows] = draw(behaviour, simulator.rng)

        values = self.critic(critic_inputs)
        for ending in (CHALLENGE, EXACT):
            after = simulator.rulings(everywhere, np.full(len(everywhere), ending == EXACT)).left
            rewards = self.reward(situations.penalty_rule, before[rows], after[rows])
            values[:, ending] = rewards[situations.rows, movers]

        step = simulator.step(everywhere, actions)
        self.environment.after(step)
        played, ended = (situations.rows, actions[rows]), step.revealed
        return Transition(
            Batch(
                inputs=inputs,
                critic_inputs=critic_inputs,
                legal=situations.legal,
                sensible=situations.sensible,
                exploiting=(situations.habits[:, 0] == 0) & (situations.habits.sum(axis=1) > 0),
                actions=actions[rows],
                action_chance=behaviour[played],
                values=values,
                errors=np.zeros(len(rows), dtype=np.float32),
            ),
            rows=rows,
            movers=movers,
            zero_sum=(situations.players == 2) & (situations.exact_rule != REGAIN),
            importance=policy[played] / behaviour[played],
            state_values=(policy * values).sum(axis=1),
            revealed=ended,
            rewards=self.reward(simulator.penalty_rule[ended], before[ended], step.left),
        )

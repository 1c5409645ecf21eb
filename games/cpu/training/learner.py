"""Regularised policy gradient over every move at once, with a critic that sees all the dice.

The critic values each raise, and challenge and exact are valued by the rules. The move that was
played corrects the critic's estimate, so the policy learns from the whole menu at each decision.
Only the critic sees hidden dice, and it is thrown away after training.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from games.cpu.arrays import Bools, Floats, Ints, draw, normalise, softmax
from games.cpu.features import gather
from games.cpu.network import Inputs, Network, stacked
from games.cpu.odds import tail
from games.cpu.situations import CHALLENGE, EXACT, SEATS, Situations
from games.cpu.training.optimiser import Optimiser
from games.cpu.training.stakes import Stakes
from games.cpu.training.tables import Step, Tables

# Moves are learned from in blocks, once the next block shows how they turned out.
BLOCK = 8
BATCH = 1024
_EXPLORE = 0.025


class Stage(NamedTuple):
    """Each pair runs geometrically from its first value to its second."""

    blocks: int
    rate: tuple[float, float]
    regularity: tuple[float, float]  # the weight of staying near the anchor
    trace: float  # how far a move's value rests on what followed, and not on the critic


class Lesson(NamedTuple):
    """The decisions of one step that the learner makes, and how everyone else moves."""

    rows: Ints
    inputs: Inputs
    anchor: Floats  # log-chances that the policy's scores are added to, and are pulled toward
    secrets: Inputs  # the critic's inputs
    others: Floats  # (tables, ACTIONS), read at the other rows only


class Teacher(Protocol):
    tables: Tables
    # Whether the learner holds every seat, so that with two left one's gain is the other's loss.
    mirrored: bool

    def lesson(self, situations: Situations) -> Lesson: ...

    def observe(self, situations: Situations, movers: Ints, actions: Ints, step: Step) -> None: ...


@dataclass
class _Moment:
    lesson: Lesson
    movers: Ints
    heads_up: Bools
    sensible: Bools
    actions: Ints
    on_policy: Floats  # the policy's chance of the move played, over its chance while exploring
    played_chance: Floats
    values: Floats
    mean_value: Floats
    revealed: Ints
    payoffs: Floats


def peek(tables: Tables, situations: Situations) -> Inputs:
    """What the hidden dice mean for each raise, and how it will look to the next seat."""
    rows = len(situations)
    spare = tables.counts(situations) - situations.lowest
    theirs = situations.toward(tables.hands[tables.rows, tables.order()[:, 1]])
    unseen = (situations.total - situations.dice[:, 1])[:, None, None]
    believed = tail(
        situations.menu[:, :, :3] - theirs[:, :, None], unseen, situations.grades[:, :, None]
    )
    true = tables.menu_counts(situations) >= situations.menu
    by_face = [
        np.clip(spare, -3, 3) / 2,
        spare == 0,
        theirs / 2 - 0.5,
        theirs == theirs.max(axis=1, keepdims=True),
        *(2.0 * np.moveaxis(true, 2, 0) - 1),
        *(2 * np.moveaxis(believed, 2, 0) - 1),
    ]
    overall = [np.clip(spare.max(axis=1), -3, 3) / 2, theirs.max(axis=1) / 2 - 1]
    return Inputs(gather((rows, 6), by_face), gather((rows,), overall))


def exploring(policy: Floats, sensible: Bools) -> Floats:
    """Odd moves are mixed in, so that the policy learns to answer them."""
    mixed: Floats = (1 - _EXPLORE) * policy + _EXPLORE * normalise(sensible.astype(np.float32))
    return mixed


def move_values(critic: Network, tables: Tables, situations: Situations, lesson: Lesson) -> Floats:
    """(lesson's rows, ACTIONS): the mover's payoff from each move, with all the dice known."""
    stakes = Stakes(tables.penalty_rule, tables.left)
    values = critic(lesson.secrets)
    for ending in (CHALLENGE, EXACT):
        after, _ = tables.rulings(situations, np.full(len(situations), ending == EXACT))
        values[:, ending] = stakes.payoffs(after)[lesson.rows, tables.turn[lesson.rows]]
    return values


class Learner:
    def __init__(
        self, teacher: Teacher, policy: Network, critic: Network, rng: np.random.Generator
    ) -> None:
        self.teacher, self.rng = teacher, rng
        self.policy, self.critic = Optimiser(policy), Optimiser(critic)

    def run(self, stage: Stage) -> Iterator[float]:
        """Train, yielding the critic's mean squared error after each block."""
        ahead = [self._play() for _ in range(BLOCK)]
        rates = np.geomspace(*stage.rate, stage.blocks).tolist()
        regularities = np.geomspace(*stage.regularity, stage.blocks).tolist()
        for rate, regularity in zip(rates, regularities, strict=True):
            block, ahead = ahead, [self._play() for _ in range(BLOCK)]
            surprises = self._surprises(block + ahead, stage.trace)[:BLOCK]
            yield self._learn(block, surprises, rate, regularity)

    def _play(self) -> _Moment:
        tables = self.teacher.tables
        situations, movers = tables.situations(), tables.turn.copy()
        lesson = self.teacher.lesson(situations)
        rows, sensible = lesson.rows, situations.sensible[lesson.rows]
        policy = softmax(lesson.anchor + self.policy.network(lesson.inputs), sensible)
        lesson.others[rows] = behaviour = exploring(policy, sensible)
        actions = draw(lesson.others, self.rng)

        values = move_values(self.critic.network, tables, situations, lesson)
        before = tables.left
        step = tables.step(situations, actions)
        self.teacher.observe(situations, movers, actions, step)
        played = np.arange(len(rows)), actions[rows]
        stakes = Stakes(tables.penalty_rule[step.revealed], before[step.revealed])
        return _Moment(
            lesson=lesson,
            movers=movers[rows],
            heads_up=(situations.players[rows] == 2) & self.teacher.mirrored,
            sensible=sensible,
            actions=actions[rows],
            on_policy=policy[played] / behaviour[played],
            played_chance=behaviour[played],
            values=values,
            mean_value=(policy * values).sum(axis=1),
            revealed=step.revealed,
            payoffs=stakes.payoffs(step.left),
        )

    def _surprises(self, moments: Sequence[_Moment], trace: float) -> list[Floats]:
        """How much better each move turned out than the critic expected (Expected Sarsa(λ))."""
        outlook = np.full((len(self.teacher.tables.rows), SEATS), np.nan, dtype=np.float32)
        surprises = []
        for moment in reversed(moments):
            rows = moment.lesson.rows
            outlook[moment.revealed] = moment.payoffs
            expected = moment.values[np.arange(len(rows)), moment.actions]
            surprise = np.nan_to_num(outlook[rows, moment.movers] - expected)
            value = moment.mean_value + trace * moment.on_policy * surprise
            outlook[rows[moment.heads_up]] = -value[moment.heads_up, None]
            outlook[rows, moment.movers] = value
            surprises.append(surprise)
        return surprises[::-1]

    def _learn(
        self, block: Sequence[_Moment], surprises: Sequence[Floats], rate: float, regularity: float
    ) -> float:
        inputs = stacked([moment.lesson.inputs for moment in block])
        secrets = stacked([moment.lesson.secrets for moment in block])
        anchor = np.concatenate([moment.lesson.anchor for moment in block])
        sensible = np.concatenate([moment.sensible for moment in block])
        actions = np.concatenate([moment.actions for moment in block])
        values = np.concatenate([moment.values for moment in block])
        surprise = np.concatenate(surprises)
        played = np.arange(len(actions)), actions
        targets = values[played] + surprise
        values[played] += surprise / np.concatenate([moment.played_chance for moment in block])

        shuffled = self.rng.permutation(len(actions))
        for batch in np.array_split(shuffled, max(1, round(len(actions) / BATCH))):
            self._improve(
                inputs.take(batch), anchor[batch], sensible[batch], values[batch], rate, regularity
            )
            raises = batch[actions[batch] < CHALLENGE]
            self._refit(secrets.take(raises), actions[raises], targets[raises], 2 * rate)
        return float(np.mean(surprise**2))

    def _improve(
        self,
        inputs: Inputs,
        anchor: Floats,
        sensible: Bools,
        values: Floats,
        rate: float,
        regularity: float,
    ) -> None:
        layers = self.policy.network.forward(inputs)
        policy = softmax(anchor + layers.scores, sensible)
        worth = values - regularity * layers.scores
        advantage = worth - (policy * worth).sum(axis=1, keepdims=True)
        d_scores = -policy * advantage / len(policy)
        self.policy.descend(self.policy.network.backward(inputs, layers, d_scores), rate)

    def _refit(self, secrets: Inputs, actions: Ints, targets: Floats, rate: float) -> None:
        layers = self.critic.network.forward(secrets)
        played = np.arange(len(actions)), actions
        d_scores = np.zeros_like(layers.scores)
        d_scores[played] = (layers.scores[played] - targets) / len(actions)
        self.critic.descend(self.critic.network.backward(secrets, layers, d_scores), rate)

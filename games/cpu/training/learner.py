"""Policy gradient with an entropy bonus, over every move on the menu at once."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from games.cpu.arrays import softmax
from games.cpu.training.critic import fit_critic
from games.cpu.training.optimiser import Optimiser
from games.cpu.training.rollouts import Batch, Environment, Exploration, Rollouts

EXPLORATION = Exploration(early=0.1, late=0.025)
# Mixing hides the dice from a good reader. Against a habit, much of it only costs.
_ENTROPY_WHEN_EXPLOITING = 0.6


class Stage(NamedTuple):
    """Each pair runs geometrically from its first value to its second."""

    blocks: int
    rate: tuple[float, float]
    entropy: tuple[float, float]  # the weight of the bonus, in payoffs
    trace: float  # λ


def learn(
    environment: Environment, policy: Optimiser, critic: Optimiser, stage: Stage
) -> Iterator[None]:
    """Train both networks, yielding after each block."""
    rollouts = Rollouts(environment, policy.network, critic.network, EXPLORATION, stage.trace)
    rates = np.geomspace(*stage.rate, stage.blocks).tolist()
    entropies = np.geomspace(*stage.entropy, stage.blocks).tolist()
    for rate, entropy, block in zip(rates, entropies, rollouts, strict=False):
        for batch in block:
            _improve(policy, batch, rate, entropy)
            fit_critic(critic, batch.critic_inputs, batch.actions, batch.targets, 2 * rate)
        yield


def _improve(policy: Optimiser, batch: Batch, rate: float, entropy: float) -> None:
    layers = policy.network.forward(batch.inputs)
    chances = softmax(layers.scores, batch.sensible)
    bonus = np.where(batch.exploiting, _ENTROPY_WHEN_EXPLOITING * entropy, entropy)
    worth = batch.values - bonus.astype(np.float32)[:, None] * layers.scores
    # Dividing by the move's chance makes this an unbiased correction of the whole row.
    worth[np.arange(len(worth)), batch.actions] += batch.errors / batch.action_chance
    advantage = worth - (chances * worth).sum(axis=1, keepdims=True)
    d_scores = -chances * advantage / len(chances)
    policy.descend(policy.network.backward(batch.inputs, layers, d_scores), rate)

"""Train the review's networks, which value each move from the mover's knowledge alone.

A critic goes on learning what moves are worth under the finished policy, and the judge is fitted to
it. Fitting to values that depend on hidden dice leaves their mean over those dice.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from games.cpu.arrays import Floats, sigmoid
from games.cpu.network import Network
from games.cpu.training.critic import fit_critic
from games.cpu.training.optimiser import Optimiser
from games.cpu.training.rollouts import Environment, Exploration, Rollouts
from games.cpu.training.stakes import Reward, payoffs, survival

_RATE = (1.5e-3, 1e-4)
_TRACE = 0.6
# People make far more odd calls than the policy, and the moves after those need judging too.
_EXPLORATION = Exploration(early=0.2, late=0.12)


class Objective(NamedTuple):
    reward: Reward
    # The loss's gradient for the judge's scores, given those and the critic's values.
    gradient: Callable[[Floats, Floats], Floats]


def _squared_error(scores: Floats, values: Floats) -> Floats:
    return scores - values


def _cross_entropy(scores: Floats, values: Floats) -> Floats:
    errors: Floats = sigmoid(scores) - np.clip((1 - values) / 2, 0, 1)
    return errors


# The scores are each move's payoff, or else the log-odds that the mover then loses the round.
PAYOFF, RISK = Objective(payoffs, _squared_error), Objective(survival, _cross_entropy)


def fit_judge(
    environment: Environment,
    judge: Optimiser,
    policy: Network,
    critic: Optimiser,
    objective: Objective,
    blocks: int,
) -> Iterator[None]:
    """Train the judge and its critic, yielding after each block."""
    rollouts = Rollouts(environment, policy, critic.network, _EXPLORATION, _TRACE, objective.reward)
    for rate, block in zip(np.geomspace(*_RATE, blocks).tolist(), rollouts, strict=False):
        for batch in block:
            fit_critic(critic, batch.critic_inputs, batch.actions, batch.targets, rate)
            layers = judge.network.forward(batch.inputs)
            errors = objective.gradient(layers.scores, batch.values) * batch.legal
            d_scores = errors / np.float32(len(errors))
            judge.descend(judge.network.backward(batch.inputs, layers, d_scores), rate)
        yield

"""Distil the critic into the judge, which values each move from the mover's knowledge alone."""

from collections.abc import Iterator

import numpy as np

from games.cpu.arrays import draw, softmax
from games.cpu.network import Network
from games.cpu.training.learner import exploring, move_values
from games.cpu.training.optimiser import Optimiser
from games.cpu.training.selfplay import SelfPlay

_RATE = (2e-3, 1e-4)


def distil(
    judge: Optimiser, policy: Network, critic: Network, play: SelfPlay, steps: int
) -> Iterator[float]:
    """Least squares on values that depend on hidden dice leaves their mean over those dice."""
    tables = play.tables
    for rate in np.geomspace(*_RATE, steps).tolist():
        situations = tables.situations()
        lesson = play.lesson(situations)
        layers = judge.network.forward(lesson.inputs)
        errors = (
            layers.scores - move_values(critic, tables, situations, lesson)
        ) * situations.sensible
        d_scores = np.asarray(errors / len(situations), dtype=np.float32)
        judge.descend(judge.network.backward(lesson.inputs, layers, d_scores), rate)
        chances = softmax(policy(lesson.inputs), situations.sensible)
        tables.step(situations, draw(exploring(chances, situations.sensible), tables.rng))
        yield float(np.mean(errors**2))

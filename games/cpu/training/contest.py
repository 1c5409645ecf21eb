"""Play many whole games at once between batch policies."""

from collections.abc import Callable, Sequence
from typing import Protocol

import numpy as np

from games.cpu.arrays import Floats, Ints, draw
from games.cpu.situations import Situations
from games.cpu.training.simulator import Setup, Simulator, Step
from games.engine import Rules

# Sees each step before it is played: which player moves (-1 where the game is over), and how.
Watcher = Callable[[Simulator, Situations, Ints, Ints], None]


class Reader(Protocol):
    """Labels the seats, by writing to its simulator's `habits`."""

    def observe(self, situations: Situations, seats: Ints, actions: Ints, step: Step) -> None:
        """Called after each step, with the seats that moved."""


def contest(
    players: Sequence[Callable[[Situations], Floats]],
    rules: Rules,
    games: int,
    rng: np.random.Generator,
    watch: Watcher | None = None,
    reader: Callable[[Simulator], Reader] | None = None,
) -> Ints:
    """Which player wins each five-dice game. In game g, player p sits at seat (p + g) % seats."""
    simulator = Simulator([Setup(rules, len(players))] * games, rng)
    reading = reader(simulator) if reader else None
    winners = np.full(games, -1)
    while (winners < 0).any():
        situations, seats = simulator.situations(), simulator.turn.copy()
        movers = np.where(winners < 0, (seats - simulator.rows) % len(players), -1)
        # Tables that are done keep step with any legal move.
        actions = situations.sensible.argmax(axis=1)
        for number, player in enumerate(players):
            rows = np.flatnonzero(movers == number)
            if len(rows):
                actions[rows] = draw(player(situations.take(rows)), rng)
        if watch:
            watch(simulator, situations, movers, actions)
        step = simulator.step(situations, actions)
        if reading:
            reading.observe(situations, seats, actions, step)
        first = winners[step.finished] < 0
        winners[step.finished[first]] = (step.winners - step.finished)[first] % len(players)
    return winners

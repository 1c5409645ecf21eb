"""Play many whole games at once between batch policies."""

from collections.abc import Callable, Sequence

import numpy as np

from games.cpu.arrays import Ints, draw
from games.cpu.levels import Policy
from games.cpu.situations import Situations
from games.cpu.training.notebook import Notebook
from games.cpu.training.tables import Setup, Tables
from games.engine import Rules

# Sees each step before it is played: which player moves (-1 where the game is over), and how.
Watcher = Callable[[Tables, Situations, Ints, Ints], None]


def contest(
    players: Sequence[Policy],
    rules: Rules,
    games: int,
    rng: np.random.Generator,
    watch: Watcher | None = None,
) -> Ints:
    """Which player wins each five-dice game. In game g, player p sits at seat (p + g) % seats."""
    tables = Tables([Setup(rules, len(players))] * games, rng)
    notebook = Notebook(tables)
    winners = np.full(games, -1)
    while (winners < 0).any():
        situations, seats = tables.situations(), tables.turn.copy()
        movers = np.where(winners < 0, (seats - tables.rows) % len(players), -1)
        # Tables that are done keep step with any legal move.
        actions = situations.sensible.argmax(axis=1)
        for number, player in enumerate(players):
            rows = np.flatnonzero(movers == number)
            if len(rows):
                actions[rows] = draw(player(situations.take(rows), notebook.notes(rows)), rng)
        if watch:
            watch(tables, situations, movers, actions)
        step = tables.step(situations, actions)
        notebook.observe(situations, seats, actions, step)
        first = winners[step.finished] < 0
        winners[step.finished[first]] = (step.winners - step.finished)[first] % len(players)
    return winners

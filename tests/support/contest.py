"""Play many whole games at once between batch policies."""

from collections.abc import Callable, Collection, Sequence

import numpy as np

from games.cpu.arrays import Bools, Floats, Ints, draw
from games.cpu.levels import Policy
from games.cpu.reading import after_round, evidence, first_beliefs, habits_of
from games.cpu.situations import SEATS, Situations
from games.cpu.solved import menu_symbols
from games.cpu.training.simulator import Setup, Simulator, Step
from games.engine import Rules

# Sees each step before it is played: which player moves (-1 where the game is over), and how.
Watcher = Callable[[Simulator, Situations, Ints, Ints], None]


class Reader:
    """Labels a simulator's seats with their habits, as Hard does from a game's reveals."""

    def __init__(self, simulator: Simulator) -> None:
        self._simulator = simulator
        self.beliefs: Floats = first_beliefs(len(simulator.rows), SEATS)
        self._shown = np.zeros_like(self.beliefs)

    def before(self, situations: Situations, actions: Ints, read: Bools) -> None:
        """Take in the moves that are about to be made at the tables marked `read`."""
        if len(rows := np.flatnonzero(read)):
            moves = menu_symbols(situations)[rows, actions[rows]]
            self._shown[rows, self._simulator.turn[rows]] += evidence(situations.take(rows), moves)

    def after(self, step: Step) -> None:
        rows = step.revealed
        self.beliefs[rows] = after_round(self.beliefs[rows], self._shown[rows])
        self.beliefs[step.finished] = first_beliefs()
        self._shown[rows] = 0
        self._simulator.habits[rows] = habits_of(self.beliefs[rows])


def read_by_hard(names: Sequence[str]) -> list[int]:
    """The players whose habits matter: those who are not Hard, if anyone is."""
    return [n for n, name in enumerate(names) if name != "hard" and "hard" in names]


def contest(
    players: Sequence[Policy],
    rules: Rules,
    games: int,
    rng: np.random.Generator,
    watch: Watcher | None = None,
    read: Collection[int] = (),
    dice: int = 5,
) -> Ints:
    """Which player wins each game. In game g, player p sits at seat (p + g) % seats.

    Reading habits is slow, so only the players in `read` are ever labelled with one.
    """
    simulator = Simulator([Setup(rules, len(players), dice)] * games, rng)
    reader, winners = Reader(simulator), np.full(games, -1)
    while (winners < 0).any():
        situations = simulator.situations()
        movers = np.where(winners < 0, (simulator.turn - simulator.rows) % len(players), -1)
        # Tables that are done keep step with any legal move.
        actions = situations.sensible.argmax(axis=1)
        for number, player in enumerate(players):
            rows = np.flatnonzero(movers == number)
            if len(rows):
                actions[rows] = draw(player(situations.take(rows)), rng)
        if watch:
            watch(simulator, situations, movers, actions)
        reader.before(situations, actions, np.isin(movers, list(read)))
        step = simulator.step(situations, actions)
        reader.after(step)
        first = winners[step.finished] < 0
        winners[step.finished[first]] = (step.winners - step.finished)[first] % len(players)
    return winners

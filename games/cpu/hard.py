"""Hard: solved tables where they reach, and a network everywhere else."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from games.cpu import solved
from games.cpu.arrays import Floats, normalise, softmax
from games.cpu.features import describe
from games.cpu.network import Network
from games.cpu.situations import Situations

DATA = Path(__file__).with_name("data")
# Training keeps each move a little alive. In play, moves this far behind the best are dropped.
_SLIVER = 0.02


@dataclass(frozen=True)
class Hard:
    network: Network
    tables: Path  # their folder

    def __call__(self, situations: Situations) -> Floats:
        # A table covers a position for every hand or for none, so the time taken hides the dice.
        weights = solved.look_up(situations, self.tables)
        unsolved = weights.sum(axis=1) == 0
        if unsolved.any():
            chances = self.by_network(situations.take(unsolved))
            weights[unsolved] = chances * (chances >= _SLIVER * chances.max(axis=1, keepdims=True))
        return normalise(weights)

    def by_network(self, situations: Situations) -> Floats:
        return softmax(self.network(describe(situations)), situations.sensible)


@cache
def load(folder: Path = DATA) -> Hard:
    return Hard(Network.load(folder / "policy.npz"), folder)

"""The iterations of CFR, during which each side's contexts grow where play goes most."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from games.cpu.arrays import Floats, Ints
from games.cpu.solved import SYMBOLS
from games.cpu.training.solver import walk
from games.cpu.training.solver.round import HARD, OPPONENT, SIDES, Round
from games.cpu.training.solver.walk import F, Player, Scratch, Tree, Walk

_GROWTHS = 12
_GROWING_SHARE = 0.3
# The adversary soon forgets its bad moves, so it finds flaws fast. Hard does not, which evens out
# the noise of sampling.
_FADES = {HARD: 1.0, OPPONENT: 0.5}
_ADVERSARY_MEMORY = 3  # its contexts for each of Hard's


class Effort(NamedTuple):
    iterations: int
    threshold: float  # lines that matter less than this are sampled
    contexts: int  # how many Hard may add
    fineness: float  # how finely the result is stored: see `pack`


class Habit(NamedTuple):
    chance: float  # of meeting it, and not the adversary
    moves: Floats  # from `Round.played_by`


class Solver:
    def __init__(self, round_: Round, habits: Sequence[Habit]) -> None:
        self.round = round_
        self._game = game = round_.arrays
        self._scratch = Scratch.of(game)
        self._habits = habits
        positions, width = np.arange(len(game.starts) - 1), game.chances.shape[1]
        self.tree = Tree(
            positions=positions,
            starts=game.starts[:-1],
            longer=np.zeros((len(positions), SYMBOLS), dtype=np.int64),
            traffic=np.zeros((len(positions), SYMBOLS), dtype=F),
            reach=np.zeros((len(positions), width), dtype=F),
            visited=np.zeros(len(positions), dtype=np.int64),
            regret=np.zeros_like(game.sensible),
            average=np.zeros_like(game.sensible),
        )
        # Starting with many challenges keeps the first walks short.
        wishes = game.sensible * np.where(game.leads_to == -1, F(8), F(1))[:, None]
        totals = np.add.reduceat(wishes, self.tree.starts).repeat(np.diff(game.starts), axis=0)
        chances = (wishes / np.maximum(totals, 1)).astype(F)
        self.player = Player(self.tree.starts, chances, chances.mean(axis=1))

    def solve(self, effort: Effort, seed: int) -> None:
        walk.seed(seed)
        interval = max(int(effort.iterations * _GROWING_SHARE / _GROWTHS), 1)
        for iteration in range(1, effort.iterations + 1):
            for side in SIDES:
                self._learn(side, iteration, effort.threshold)
            if iteration % interval == 0 and iteration <= interval * _GROWTHS:
                self._grow(effort.contexts // _GROWTHS)

    def _learn(self, side: int, iteration: int, threshold: float) -> None:
        game, tree, scratch = self._game, self.tree, self._scratch
        habits = self._habits if side == HARD else ()
        others = [(1 - sum(habit.chance for habit in habits), self.player)]
        for chance, moves in habits:
            others.append((chance, Player(game.starts[tree.positions], moves, moves.mean(axis=1))))
        # Later iterations count for more, in the regrets and still more in the average.
        scale = iteration**0.5
        for chance, other in others:
            averages = other is self.player
            w = Walk(game, tree, self.player, other, scratch, side, threshold * scale, averages)
            scratch.reach[0] = game.chances[1 - side] * chance * scale
            walk.decide(w, 0, F(1), 0)
            walk.reply(w, 0, F(1), 0)
        walk.update(game, tree, self.player, side, F(iteration), F(_FADES[side]))

    def _grow(self, count: int) -> None:
        """Give the busiest lines contexts of their own, which start as copies of shorter ones."""
        tree, player = self.tree, self.player
        sides = tree.positions // len(self._game.symbols)
        chosen = []
        for side, most in ((HARD, count), (OPPONENT, count * _ADVERSARY_MEMORY)):
            # The first column is the lines that a context recalls whole.
            traffic = np.where(sides[:, None] == side, tree.traffic, 0)[:, 1:].ravel()
            busiest = np.argsort(-traffic, kind="stable")[:most]
            chosen.append(busiest[traffic[busiest] > 0])
        shorter, symbols = np.divmod(np.concatenate(chosen), SYMBOLS - 1)
        symbols += 1
        tree.longer[shorter, symbols] = len(tree.positions) + np.arange(len(shorter))

        sizes = np.diff(self._game.starts)[tree.positions[shorter]]
        offsets = sizes.cumsum() - sizes
        rows = (tree.starts[shorter] - offsets).repeat(sizes) + np.arange(sizes.sum())
        shares = tree.traffic[shorter, symbols] / tree.traffic[shorter].sum(axis=1)
        inherited = shares.repeat(sizes)[:, None]
        self.tree = Tree(
            positions=np.concatenate([tree.positions, tree.positions[shorter]]),
            starts=np.concatenate([tree.starts, len(tree.regret) + offsets]),
            longer=_with_blanks(tree.longer, len(shorter)),
            traffic=np.zeros_like(_with_blanks(tree.traffic, len(shorter))),
            reach=_with_blanks(tree.reach, len(shorter)),
            visited=_with_blanks(tree.visited, len(shorter)),
            regret=np.concatenate([tree.regret, tree.regret[rows] * inherited]),
            average=np.concatenate([tree.average, tree.average[rows] * inherited]),
        )
        self.player = Player(
            self.tree.starts,
            np.concatenate([player.chances, player.chances[rows]]),
            np.concatenate([player.shares, player.shares[rows]]),
        )


def _with_blanks(array: Ints | Floats, count: int) -> np.ndarray:
    return np.concatenate([array, np.zeros((count, *array.shape[1:]), dtype=array.dtype)])

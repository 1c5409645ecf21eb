"""Turn a solver's average strategy for Hard into a small table."""

import numpy as np

from games.cpu.arrays import Floats, Ints
from games.cpu.hands import hands_of
from games.cpu.solved import Table
from games.cpu.training.solver.cfr import Solver
from games.cpu.training.solver.round import HARD

_GOLDEN = (5**0.5 - 1) / 2
# A hand that reaches a context less often than this is left to a shorter context.
_NEGLIGIBLE = 2e-7
_TRACE = 1e-12


def pack(solver: Solver, fineness: float) -> Table:
    """A hand that reaches a context with chance p gets about `fineness` × √p shares of a move."""
    round_, tree = solver.round, solver.tree
    hands = len(hands_of(round_.dice[HARD]).dice)
    everything = tree.average[: round_.arrays.starts[1]].sum()
    symbols = [round_.move_symbols(state) for state in round_.numbers]
    # The opening has no standing call, so its own symbol stands in for one.
    waiting = [
        (state, [round_.is_wild(state), round_.arrays.symbols[state]]) for state in round_.numbers
    ]
    contexts, moves, weights = [], [], []
    for context, recalled in waiting:
        waiting += [
            (tree.longer[context, symbol], [*recalled, symbol])
            for symbol in np.flatnonzero(tree.longer[context])
        ]
        own = symbols[tree.positions[context]]
        rows = slice(tree.starts[context], tree.starts[context] + len(own))
        played = tree.average[rows, :hands] / everything
        if is_shortest := len(recalled) == 2:
            # The shortest context answers for every hand, even one that never got there.
            played = np.where(played.any(axis=0), played, _TRACE * solver.player.chances[rows, :hands])
        shares = _rounded(played, fineness, keep_all=is_shortest)
        if (used := shares.any(axis=1)).any():
            contexts.append(recalled)
            moves.append(own[used])
            weights.append(shares[used])
    longest = max(map(len, contexts))
    stacked = np.concatenate(weights)
    return Table(
        contexts=np.array([[*each, *[0] * (longest - len(each))] for each in contexts], np.uint8),
        move_counts=np.array([len(each) for each in moves], dtype=np.uint8),
        moves=np.concatenate(moves).astype(np.uint8),
        weights=stacked.astype(np.min_scalar_type(stacked.max())),
        low_openings=np.array(round_.low_openings, dtype=np.uint8),
    )


def _rounded(played: Floats, fineness: float, *, keep_all: bool) -> Ints:
    """(moves, hands): whole numbers of shares. Rounding errors cancel over the hands."""
    reach = played.sum(axis=0, dtype=np.float64)
    count = 2 ** np.rint(np.log2(np.maximum(fineness * np.sqrt(reach), 1)))
    running = played.cumsum(axis=0, dtype=np.float64) / np.maximum(reach, 1e-300)
    offsets = (np.arange(len(reach)) * _GOLDEN + 0.5) % 1
    shares = np.diff(np.floor(running * count + offsets), axis=0, prepend=0).astype(np.int64)
    shares *= reach > (0 if keep_all else _NEGLIGIBLE)
    reduced: Ints = shares // np.maximum(np.gcd.reduce(shares, axis=0), 1)
    return reduced

"""One pass of CFR for one side, compiled by Numba. Each step handles all hands at once.

The walk tries the learner's moves and follows the other side's. A line too unlikely to be worth
following every time is followed by lot, and weighs more when it is, so regrets stay unbiased.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

from games.cpu.arrays import Floats, Ints
from games.cpu.training.solver.round import Arrays

F = np.float32
MOST_CALLS = 24
# How often a raise that no hand makes is tried again.
_RETRY = 0.2
# How much a line matters after a raise that the learner never makes. Flaws hide on such lines.
_INTEREST = 0.2
# A guess at what a seat can get by raising a call that it should not challenge.
_RAISE_VALUE = -0.2

_compiled = njit(fastmath=True, error_model="numpy", _nrt=False)
_inlined = njit(fastmath=True, error_model="numpy", inline="always")


class Tree(NamedTuple):
    """Both sides' contexts. The first are the positions; each later one recalls one call more."""

    positions: Ints  # (context)
    starts: Ints  # (context): its first row
    longer: Ints  # (context, symbol): the context that also recalls this earlier call, or 0
    traffic: Floats  # (context, symbol): how much play would use such a context
    reach: Floats  # (context, hand): since the last update
    visited: Ints  # (context): whether its regrets changed since the last update
    regret: Floats  # (row, hand)
    average: Floats  # (row, hand)


class Player(NamedTuple):
    starts: Ints  # (context): its first row
    chances: Floats  # (row, hand)
    shares: Floats  # (row): the chance over all hands


class Scratch(NamedTuple):
    states: Ints  # (call): the line so far
    reach: Floats  # (call, hand): how likely each of the other side's hands is to play it
    values: Floats  # (call, move, hand): the learner's
    by_held: Floats  # (call, target, held): values not yet spread over the hands
    certain: Floats  # (hand): all ones

    @classmethod
    def of(cls, game: Arrays) -> "Scratch":
        width, moves = game.chances.shape[1], np.diff(game.starts).max()
        return cls(
            np.zeros(MOST_CALLS + 2, dtype=np.int64),
            np.zeros((MOST_CALLS + 2, width), dtype=F),
            np.zeros((MOST_CALLS + 2, moves, width), dtype=F),
            np.zeros((MOST_CALLS + 2, 12, 6), dtype=F),
            np.ones((1, width), dtype=F),
        )


class Walk(NamedTuple):
    game: Arrays
    tree: Tree
    learner: Player
    other: Player
    scratch: Scratch
    side: int
    threshold: float  # lines that matter less than this are followed by lot
    averages: bool  # whether the other side is the tree's own, whose reach is kept


Counts = tuple[F, F, F, F, F, F]


@njit
def seed(number: int) -> None:
    np.random.seed(number)  # noqa: NPY002 - compiled code has a generator of its own


@_inlined
def _context(w: Walk, side: int, call: int) -> tuple[int, int]:
    """The longest context that fits the line, and the earlier call that it does not recall."""
    states = w.scratch.states
    context = side * len(w.game.symbols) + states[call]
    for earlier in range(call - 1, -1, -1):
        symbol = w.game.symbols[states[earlier]]
        if w.tree.longer[context, symbol] == 0:
            return context, symbol
        context = w.tree.longer[context, symbol]
    return context, 0


@_inlined
def _by_count(w: Walk, call: int, chances: Floats, row: int, state: int) -> Counts:
    """How likely the other side is to make this move with 0 to 5 dice toward the state's call."""
    other, target = 1 - w.side, w.game.targets[state]
    none = one = two = three = four = five = F(0)
    for hand in range(w.game.widths[other]):
        reach = w.scratch.reach[call, hand] * chances[row, hand]
        held = w.game.held[other, target, hand]
        none += reach if held == 0 else F(0)
        one += reach if held == 1 else F(0)
        two += reach if held == 2 else F(0)
        three += reach if held == 3 else F(0)
        four += reach if held == 4 else F(0)
        five += reach if held == 5 else F(0)
    return none, one, two, three, four, five


@_inlined
def _payoff(w: Walk, side: int, state: int, ending: int, held: int, counts: Counts) -> F:
    payoff = F(0)
    for theirs in range(6):
        payoff += counts[theirs] * w.game.payoffs[side, state, ending, held + theirs]
    return payoff


@_inlined
def _spread(w: Walk, call: int, move: int, target: int) -> None:
    """Add what has been gathered by the number of dice held to each hand's value."""
    gathered = w.scratch.by_held[call, target]
    none, one, two = gathered[0], gathered[1], gathered[2]
    three, four, five = gathered[3], gathered[4], gathered[5]
    for hand in range(w.game.widths[w.side]):
        held = w.game.held[w.side, target, hand]
        # Choosing among registers is several times quicker than indexing.
        low = none if held == 0 else one if held == 1 else two
        high = three if held == 3 else four if held == 4 else five
        w.scratch.values[call, move, hand] += low if held < 3 else high
    for count in range(6):
        gathered[count] = 0


@_compiled
def decide(w: Walk, call: int, weight: F, into: int) -> None:
    """The learner answers this call. Adds its value to move `into` of the decision before."""
    game, tree, learner, values = w.game, w.tree, w.learner, w.scratch.values
    state, hands = w.scratch.states[call], game.widths[w.side]
    context, forgotten = _context(w, w.side, call)
    position, row = tree.positions[context], tree.starts[context]
    first = game.starts[position]
    moves = game.starts[position + 1] - first
    counts = _by_count(w, call, w.scratch.certain, 0, state)
    tree.traffic[context, forgotten] += weight * sum(counts)
    tree.visited[context] = 1

    tried = 0
    for move in range(moves):
        after, share = game.leads_to[first + move], learner.shares[row + move]
        if after >= 0 and share == 0 and np.random.random() > _RETRY:  # noqa: NPY002
            continue
        tried |= 1 << move
        for hand in range(hands):
            values[call + 1, move, hand] = 0
        if after < 0:
            for held in range(6):
                payoff = _payoff(w, w.side, state, -1 - after, held, counts)
                w.scratch.by_held[call + 1, game.targets[state], held] = payoff
            _spread(w, call + 1, move, game.targets[state])
        else:
            w.scratch.states[call + 1] = after
            for hand in range(game.widths[1 - w.side]):
                w.scratch.reach[call + 1, hand] = w.scratch.reach[call, hand]
            reply(w, call + 1, weight * min(F(1), F(_INTEREST) + 2 * share), move)

    # This call's own slot is free, since values are kept under the other side's calls.
    for hand in range(hands):
        values[call, 0, hand] = 0
    for move in range(moves):
        if tried >> move & 1:
            for hand in range(hands):
                values[call, 0, hand] += (
                    learner.chances[row + move, hand] * values[call + 1, move, hand]
                )
    for move in range(moves):
        if tried >> move & 1:
            retried = learner.shares[row + move] == 0 and game.leads_to[first + move] >= 0
            scale = F(1 / _RETRY) if retried else F(1)
            for hand in range(hands):
                gain = values[call + 1, move, hand] - values[call, 0, hand]
                tree.regret[row + move, hand] += scale * gain
    if call:
        for hand in range(hands):
            values[call - 1, into, hand] += values[call, 0, hand]


@_compiled
def reply(w: Walk, call: int, weight: F, into: int) -> None:
    """The other side answers this call. Adds the learner's value to its move `into`."""
    game, tree, other, reach = w.game, w.tree, w.other, w.scratch.reach
    side, state = 1 - w.side, w.scratch.states[call]
    context, _ = _context(w, side, call)
    position, row = tree.positions[context], other.starts[context]
    first = game.starts[position]
    if w.averages:
        for hand in range(game.widths[side]):
            tree.reach[context, hand] += weight * reach[call, hand]

    targets = 0
    for move in range(game.starts[position + 1] - first):
        if other.shares[row + move] == 0:
            continue
        after = game.leads_to[first + move]
        judged = state if after < 0 else after
        counts = _by_count(w, call, other.chances, row + move, judged)
        total, target = sum(counts), game.targets[judged]
        if total == 0:
            continue
        if after < 0:
            targets |= 1 << target
            for held in range(6):
                payoff = _payoff(w, side, state, -1 - after, held, counts)
                w.scratch.by_held[call, target, held] -= payoff
            continue

        odds = min(F(1), F(total * weight / w.threshold))
        follows = call < MOST_CALLS - 1 and np.random.random() < odds  # noqa: NPY002
        boost = 1 / odds if follows else F(0)
        if boost != 1:
            # A guess stands in for the line, and the lines that are followed correct it.
            targets |= 1 << target
            for held in range(6):
                guess = max(_payoff(w, w.side, after, 0, held, counts), _RAISE_VALUE * total)
                w.scratch.by_held[call, target, held] += (1 - boost) * guess
        if follows:
            w.scratch.states[call + 1] = after
            for hand in range(game.widths[side]):
                reach[call + 1, hand] = reach[call, hand] * other.chances[row + move, hand] * boost
            decide(w, call + 1, weight, into)
    for target in range(12):
        if targets >> target & 1:
            _spread(w, call, into, target)


@njit(fastmath=True, error_model="numpy")
def update(game: Arrays, tree: Tree, player: Player, side: int, weight: F, fade: F) -> None:
    """After a side's walks: match its regrets, and add the other side's play to its average.

    Negative regrets are multiplied by `fade`.
    """
    totals = np.empty(game.chances.shape[1], dtype=F)
    for context, position in enumerate(tree.positions):
        mover = position // len(game.symbols)
        hands, first, row = game.widths[mover], game.starts[position], tree.starts[context]
        moves = game.starts[position + 1] - first
        if mover != side and tree.reach[context].any():
            for move in range(row, row + moves):
                for hand in range(hands if player.shares[move] else 0):
                    played = tree.reach[context, hand] * player.chances[move, hand]
                    tree.average[move, hand] += weight * played
            tree.reach[context] = 0
        elif tree.visited[context]:
            tree.visited[context] = 0
            totals[:] = 0
            for move in range(moves):
                for hand in range(hands):
                    regret = tree.regret[row + move, hand]
                    tree.regret[row + move, hand] = regret if regret > 0 else regret * fade
                    totals[hand] += max(regret, F(0)) * game.sensible[first + move, hand]
            for move in range(moves):
                share = F(0)
                for hand in range(hands):
                    wish = max(tree.regret[row + move, hand], F(0))
                    wish *= game.sensible[first + move, hand]
                    old = player.chances[row + move, hand]
                    chance = wish / totals[hand] if totals[hand] > F(1e-20) else old
                    player.chances[row + move, hand] = chance
                    share += chance * game.chances[mover, hand]
                player.shares[row + move] = share

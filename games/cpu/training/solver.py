"""Solve small heads-up rounds by discounted counterfactual regret minimisation."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import factorial

import numpy as np
from numpy.typing import NDArray

from games.cpu.arrays import Bools, Floats, Ints, normalise
from games.cpu.endgames import MOST_DICE, RECALL_AT, hands_of, position_keys
from games.cpu.record import Decision, situations_of
from games.cpu.situations import ACTIONS, CHALLENGE, EXACT, STEPS, Situations
from games.engine import Call, Rules, min_quantities, stays_wild

_RESOLUTION = 1000
_DUST = 0.004
_WIDEST = len(hands_of(MOST_DICE))


@dataclass(frozen=True)
class _Position:
    dice: tuple[int, int]  # the mover's first
    wild: bool
    recalled: tuple[Call, ...] = ()
    forgotten: bool = False

    @property
    def standing(self) -> Call | None:
        return self.recalled[-1] if self.recalled else None

    def after(self, call: Call, rules: Rules) -> "_Position":
        calls = (*self.recalled, call)
        wild = stays_wild(rules, self.wild, call)
        recalled = calls[-RECALL_AT[int(wild), call.quantity] :]
        forgotten = self.forgotten or recalled != calls
        return _Position(self.dice[::-1], wild, recalled, forgotten)


@dataclass
class _Group:
    """Positions that share the dice and the standing call, and so the moves."""

    numbers: Ints
    keys: Ints
    actions: Ints  # the raises, then challenge and exact
    children: Ints  # (positions, raises)
    sensible: Bools  # (positions, actions, hands)
    endings: Floats  # (positions, 2, hands, their hands)
    regret: Floats
    latest: Floats  # the last iteration's regret, which predicts the next
    average: Floats

    def strategy(self) -> Floats:
        weights = (np.maximum(self.regret + self.latest, 0) + 1e-12) * self.sensible
        strategy: Floats = weights / weights.sum(axis=1, keepdims=True)
        return strategy


def hand_chances(dice: int) -> Floats:
    orders = [1 / np.prod([factorial(count) for count in hand]) for hand in hands_of(dice)]
    return normalise(np.array(orders, dtype=np.float32))


def with_every_hand(situations: Situations, dice: int) -> Situations:
    """Each row once for each hand that its mover could hold."""
    hands = hands_of(dice)
    repeated = situations.take(np.repeat(situations.rows, len(hands)))
    return replace(repeated, hand=np.tile(hands, (len(situations), 1)))


def _explore(rules: Rules, roots: Sequence[_Position]) -> dict[_Position, dict[int, _Position]]:
    """Every position, with where each raise leads."""
    graph: dict[_Position, dict[int, _Position]] = {}
    waiting = list(roots)
    while waiting:
        position = waiting.pop()
        if position not in graph:
            total = sum(position.dice)
            graph[position] = {
                (face - 1) * STEPS + quantity - least: position.after(Call(quantity, face), rules)
                for face, least in min_quantities(rules, position.standing, False, total).items()
                for quantity in range(least, total + 1)
            }
            waiting += graph[position].values()
    return graph


def _groups(rules: Rules, roots: Sequence[_Position]) -> list[_Group]:
    """The graph in groups, each before all that it leads to. The roots are numbered first."""
    graph = _explore(rules, roots)
    numbers = {position: number for number, position in enumerate(dict.fromkeys([*roots, *graph]))}
    alike = defaultdict(list)
    for position in graph:
        alike[position.dice, position.standing].append(position)
    groups = []
    for (dice, standing), positions in alike.items():
        decisions = [
            Decision(0, (), dice, position.wild, False, [c._asdict() for c in position.recalled])
            for position in positions
        ]
        situations = situations_of(decisions, rules.as_dict(), MOST_DICE)
        situations = replace(
            situations, calls=situations.calls + [position.forgotten for position in positions]
        )
        mine, theirs = with_every_hand(situations, dice[0]), with_every_hand(situations, dice[1])
        rows = len(positions)
        spare = theirs.on_call(theirs.held).reshape(rows, 1, -1) - mine.needed.reshape(rows, -1, 1)
        actions = np.array([*graph[positions[0]], CHALLENGE, EXACT])
        sensible = mine.sensible.reshape(rows, -1, ACTIONS)[:, :, actions].transpose(0, 2, 1).copy()
        children = [[numbers[child] for child in graph[each].values()] for each in positions]
        group = _Group(
            numbers=np.array([numbers[position] for position in positions]),
            keys=position_keys(situations),
            actions=actions,
            children=np.array(children, dtype=np.int64),
            sensible=sensible,
            endings=np.stack([spare < 0, spare == 0], axis=1).astype(np.float32) * 2 - 1,
            regret=np.zeros(sensible.shape, dtype=np.float32),
            latest=np.zeros(sensible.shape, dtype=np.float32),
            average=np.zeros(sensible.shape, dtype=np.float32),
        )
        groups.append(((standing is not None, -len(actions)), group))
    return [group for _, group in sorted(groups, key=lambda pair: pair[0])]


class Solver:
    """Both seats of one round. With equal dice they share a strategy."""

    def __init__(self, rules: Rules, dice: tuple[int, int]) -> None:
        wild = rules.wild_ones != "off"
        self._roots = [_Position(order, wild) for order in sorted({dice, dice[::-1]})]
        self._groups = _groups(rules, self._roots)
        self._count = sum(len(group.numbers) for group in self._groups)
        self._values = np.zeros((self._count, _WIDEST, _WIDEST), dtype=np.float32)

    def run(self, iterations: int) -> Iterator[int]:
        for iteration in range(1, iterations + 1):
            strategies = [group.strategy() for group in self._groups]
            own, opposing = self._reach(strategies)
            for group, strategy in zip(self._groups[::-1], strategies[::-1], strict=True):
                self._update(group, strategy, own, opposing, iteration)
            yield iteration

    def _reach(self, strategies: Sequence[Floats]) -> tuple[Floats, Floats]:
        """How likely each hand of the mover, and of the other seat, is to play to each position."""
        own, opposing = np.zeros((2, self._count, _WIDEST), dtype=np.float32)
        for number, root in enumerate(self._roots):
            for reach, dice in zip((own, opposing), root.dice, strict=True):
                reach[number, : len(hands_of(dice))] = hand_chances(dice)
        for group, strategy in zip(self._groups, strategies, strict=True):
            hands = strategy.shape[2]
            raised = np.zeros((*group.children.shape, _WIDEST), dtype=np.float32)
            raised[:, :, :hands] = strategy[:, :-2] * own[group.numbers, None, :hands]
            cells = (group.children[:, :, None] * _WIDEST + np.arange(_WIDEST)).ravel()
            waited = np.broadcast_to(opposing[group.numbers, None], raised.shape)
            np.add.at(opposing.ravel(), cells, raised.ravel())
            np.add.at(own.ravel(), cells, waited.ravel())
        return own, opposing

    def _update(
        self, group: _Group, strategy: Floats, own: Floats, opposing: Floats, iteration: int
    ) -> None:
        rows, _, hands, theirs = group.endings.shape
        # Values are stored as the seat that moved last sees them: [its hand, the mover's hand].
        raises = self._values[:, :hands, :theirs][group.children]
        outcomes = np.concatenate([raises, group.endings], axis=1)
        worth = outcomes.reshape(rows, -1, theirs) @ opposing[group.numbers, :theirs, None]
        worth = worth.reshape(strategy.shape)
        self._values[group.numbers, :theirs, :hands] = -np.einsum(
            "pah,paht->pht", strategy, outcomes
        ).transpose(0, 2, 1)
        group.latest = worth - (strategy * worth).sum(axis=1, keepdims=True)
        group.regret += group.latest
        keep = iteration**1.5 / (iteration**1.5 + 1)
        group.regret *= np.where(group.regret > 0, np.float32(keep), np.float32(0.5))
        # The floor gives positions that the mover never plays to a strategy too.
        group.average += iteration**2 * (own[group.numbers, None, :hands] + 1e-9) * strategy

    def result(self) -> tuple[Ints, NDArray[np.uint16]]:
        """The average strategy, as a part for `Endgames.of`."""
        weights = np.zeros((self._count, _WIDEST, ACTIONS), dtype=np.uint16)
        keys = np.zeros(self._count, dtype=np.int64)
        for group in self._groups:
            chances = normalise(group.average.transpose(0, 2, 1))
            chances[chances < _DUST] = 0
            hands = np.arange(chances.shape[1])
            weights[np.ix_(group.numbers, hands, group.actions)] = np.rint(chances * _RESOLUTION)
            keys[group.numbers] = group.keys
        return keys, weights

"""Decisions in batches: what the seat to move knows, and the moves it chooses among.

Play, training and review all describe a decision this way, so one policy serves all three.
Faces are numbered from 0 here: face 0 is the ones.
"""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import Self

import numpy as np

from games.cpu.arrays import Bools, Floats, Ints
from games.cpu.odds import GRADES, tail

# An option's code is its place in these.
WILD_RULES = ("off", "on", "until_called")
RANK_RULES = ("low", "high", "halving")
EXACT_RULES = ("off", "others_lose", "regain")
WILD_ON, WILD_UNTIL_CALLED = 1, 2
RANK_HIGH, RANK_HALVING = 1, 2
OTHERS_LOSE, REGAIN = 1, 2

SEATS = 6
RECALL = 12
# The menu: STEPS quantities for each face, then challenge, then exact.
STEPS = 5
CHALLENGE = 6 * STEPS
EXACT = CHALLENGE + 1
ACTIONS = EXACT + 1

FACES = np.arange(6)
_RANKS = np.array([[0, 1, 2, 3, 4, 5], [5, 0, 1, 2, 3, 4], [0, 1, 2, 3, 4, 5]])


@dataclass(frozen=True)
class Situations:
    """One decision a row."""

    wild_rule: Ints
    rank_rule: Ints
    exact_rule: Ints
    start_dice: Ints
    wild: Bools
    locked: Bools
    hand: Ints  # (rows, 6): how many dice show each face
    dice: Ints  # (rows, SEATS): the seats still in, in turn order from the mover, then zeros
    calls: Ints  # how many calls this round has had
    quantities: Ints  # (rows, RECALL): the latest call first, then zeros
    faces: Ints  # (rows, RECALL)

    def __len__(self) -> int:
        return len(self.calls)

    def take(self, rows: Ints | Bools) -> Self:
        if rows.dtype == np.bool_ and rows.all():
            return self  # With all that it has worked out already.
        return type(self)(*(getattr(self, field.name)[rows] for field in fields(self)))

    def on_call(self, by_face: Ints) -> Ints:
        """Each row's entry for the face of the standing call."""
        return by_face[self.rows, self.faces[:, 0]]

    @cached_property
    def rows(self) -> Ints:
        return np.arange(len(self))

    @cached_property
    def total(self) -> Ints:
        total: Ints = self.dice.sum(axis=1)
        return total

    @cached_property
    def unseen(self) -> Ints:
        return self.total - self.dice[:, 0]

    @cached_property
    def players(self) -> Ints:
        players: Ints = (self.dice > 0).sum(axis=1)
        return players

    @cached_property
    def callers(self) -> Ints:
        """(rows, RECALL): who made each recalled call, as a column of `dice`."""
        return (-1 - np.arange(RECALL)) % self.players[:, None]

    @cached_property
    def called(self) -> Floats:
        """(rows, RECALL, 6): each recalled call's face, one-hot."""
        faces = np.where(self.quantities > 0, self.faces, 6)
        return np.eye(7, 6, dtype=np.float32).take(faces, axis=0)

    @cached_property
    def called_by_mover(self) -> Bools:
        """(rows, 6): the faces among the mover's own recalled calls."""
        own: Bools = ((self.callers == 0)[:, None].astype(np.float32) @ self.called)[:, 0] > 0
        return own

    @cached_property
    def sides(self) -> Ints:
        """(rows, 6): how many sides of a die count toward each face."""
        sides: Ints = 1 + (self.wild[:, None] & (FACES > 0))
        return sides

    @cached_property
    def grades(self) -> Ints:
        return self.sides * (GRADES // 6)

    def toward(self, counts: Ints) -> Ints:
        """Turn counts of each face into counts toward each face."""
        return counts + (self.sides - 1) * counts[:, :1]

    @cached_property
    def held(self) -> Ints:
        return self.toward(self.hand)

    @cached_property
    def ranks(self) -> Ints:
        return _RANKS[self.rank_rule]

    @cached_property
    def lowest(self) -> Ints:
        """(rows, 6): each face's least legal quantity, or more than `total` if it has none."""
        quantity, face = self.quantities[:, :1], self.faces[:, :1]
        opening, locked, ones = quantity == 0, self.locked[:, None], FACES == 0
        lowest = quantity + (self.ranks <= self.on_call(self.ranks)[:, None])
        halving = (self.rank_rule == RANK_HALVING)[:, None] & ~locked & (ones != (face == 0))
        lowest = np.where(halving, np.where(ones, (quantity + 1) // 2, 2 * quantity + 1), lowest)
        barred = np.where(
            opening,
            ones & (self.wild_rule == WILD_ON)[:, None] & ~locked,
            locked & (face != FACES),
        )
        return np.where(barred, self.total[:, None] + 1, np.where(opening, 1, lowest))

    @cached_property
    def menu(self) -> Ints:
        """(rows, 6, STEPS): the least raise, then a run that reaches what the table should hold."""
        start = np.maximum(self.lowest, self.total[:, None] * self.sides // 6 - 3)
        menu: Ints = start[:, :, None] + np.arange(STEPS)
        menu[:, :, 0] = self.lowest
        return menu

    @cached_property
    def needed(self) -> Ints:
        """How many unseen dice the standing call needs."""
        return self.quantities[:, 0] - self.on_call(self.held)

    def call_chances(self, grades: Ints) -> tuple[Floats, Floats]:
        """The chances that the standing call is true, and that it is exact."""
        grade = self.on_call(grades)
        true = tail(self.needed, self.unseen, grade)
        return true, true - tail(self.needed + 1, self.unseen, grade)

    def menu_chances(self, grades: Ints) -> Floats:
        """(rows, 6, STEPS): the chance that each raise would be true."""
        needed = self.menu - self.held[:, :, None]
        return tail(needed, self.unseen[:, None, None], grades[:, :, None])

    @cached_property
    def may_exact(self) -> Bools:
        barred = (self.exact_rule == 0) | ((self.exact_rule == REGAIN) & self.locked)
        allowed: Bools = (self.calls > 0) & ~barred
        return allowed

    @cached_property
    def sensible(self) -> Bools:
        """(rows, ACTIONS): the legal moves, less those that the mover's own dice rule out."""
        possible = self.needed <= self.unseen
        raises = (self.menu <= self.total[:, None, None]).reshape(len(self), CHALLENGE)
        sensible = np.empty((len(self), ACTIONS), dtype=np.bool_)
        sensible[:, :CHALLENGE] = raises & possible[:, None]
        sensible[:, CHALLENGE] = self.needed > 0
        sensible[:, EXACT] = self.may_exact & possible & (self.needed >= 0)
        return sensible

    def spell(self, actions: Ints) -> tuple[Ints, Ints]:
        """Each action's quantity and face. Challenge and exact have the quantity 0."""
        face, step = np.divmod(np.minimum(actions, CHALLENGE - 1), STEPS)
        return np.where(actions < CHALLENGE, self.menu[self.rows, face, step], 0), face

"""Decisions in batches: what the seat to move knows, and the moves it chooses among.

Play, training and review all describe a decision this way, so one policy serves all three.
Faces are numbered from 0 here: face 0 is the ones.
"""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from games.cpu.arrays import Bools, Floats, Ints
from games.cpu.odds import GRADES, regrade, tail

# An option's code is its place in these.
WILD_RULES = ("off", "on", "until_called", "declared")
RANK_RULES = ("low", "high", "halving", "doubled")
EXACT_RULES = ("off", "others_lose", "regain")
PENALTY_RULES = ("one_die", "difference", "life")
WILD_ON, WILD_UNTIL_CALLED, WILD_DECLARED = 1, 2, 3
RANK_HIGH, RANK_HALVING, RANK_DOUBLED = 1, 2, 3
OTHERS_LOSE, REGAIN = 1, 2
DIFFERENCE, LIFE = 1, 2

SEATS = 6
RECALL = 12
# The menu: STEPS calls of each face, then challenge, then exact.
STEPS = 5
CHALLENGE = 6 * STEPS
EXACT = CHALLENGE + 1
ACTIONS = EXACT + 1
# Where calls are declared, a face's slots from here on change from ordinary to pure, or back.
FIRST_SWITCH = 3

FACES = np.arange(6)
_SLOTS = np.arange(STEPS)
_RANKS = np.array([np.roll(FACES, 1) if rule == "high" else FACES for rule in RANK_RULES])


class Calls(NamedTuple):
    """One move a row. Challenge and exact have the quantity 0."""

    quantity: Ints
    face: Ints
    pure: Bools


@dataclass(frozen=True)
class Situations:
    """One decision a row."""

    wild_rule: Ints
    rank_rule: Ints
    exact_rule: Ints
    penalty_rule: Ints
    start_dice: Ints
    least_opening: Ints  # the least quantity that may open this round
    wild: Bools  # whether ones count toward the standing call
    locked: Bools
    hand: Ints  # (rows, 6): how many dice show each face
    dice: Ints  # (rows, SEATS): the seats still in, in turn order from the mover, then zeros
    lives: Ints  # (rows, SEATS): in the same order; all zeros in a game without lives
    calls: Ints  # how many calls this round has had
    quantities: Ints  # (rows, RECALL): the latest call first, then zeros
    faces: Ints  # (rows, RECALL)
    pures: Bools  # (rows, RECALL)
    habits: Ints  # (rows, SEATS): in the order of `dice`, the habit each has shown, or 0 for none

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
    def declared(self) -> Bools:
        declared: Bools = self.wild_rule == WILD_DECLARED
        return declared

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
    def sides(self) -> Ints:
        """(rows, 6): how many sides of a die count toward each face, as `wild` stands."""
        sides: Ints = 1 + (self.wild[:, None] & (FACES > 0))
        return sides

    @cached_property
    def called_sides(self) -> Ints:
        """(rows, RECALL): how many sides of a die counted toward each call when it was made."""
        ones = (self.faces == 0) & (self.quantities > 0)
        ones_by_then = ones[:, ::-1].cumsum(axis=1)[:, ::-1] > 0
        were_wild = (self.wild_rule == WILD_UNTIL_CALLED) & ~self.locked & ones.any(axis=1)
        wild = self.wild[:, None] | were_wild[:, None] & ~ones_by_then
        sides: Ints = 1 + (np.where(self.declared[:, None], ~self.pures, wild) & (self.faces > 0))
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
        """(rows, 6): each face's least legal quantity, or more than `total` if it has none.

        Where calls are declared, this is for the standing call's kind, except that ones are pure.
        """
        quantity, face = self.quantities[:, :1], self.faces[:, :1]
        opening, locked, ones = quantity == 0, self.locked[:, None], FACES == 0
        halving = (self.rank_rule == RANK_HALVING)[:, None]
        doubled = (self.rank_rule == RANK_DOUBLED)[:, None]
        lowest = quantity + (self.ranks <= self.on_call(self.ranks)[:, None])
        converted = np.where(ones, (quantity + 1 + doubled) // 2, 2 * quantity + halving)
        lowest = np.where((halving | doubled) & (ones != (face == 0)), converted, lowest)
        lowest = np.where(ones & (self.declared & self.wild)[:, None], quantity, lowest)
        lowest = np.where(opening, self.least_opening[:, None], lowest)
        ones_may_open = (self.wild_rule != WILD_ON)[:, None] | doubled | locked
        barred = np.where(opening, ones & ~ones_may_open, locked & (face != FACES))
        return np.where(barred, self.total[:, None] + 1, lowest)

    @cached_property
    def lowest_switch(self) -> Ints:
        """Where calls are declared: the least quantity of the other kind, on any face but ones."""
        return np.maximum(self.quantities[:, 0] * (1 + self.pures[:, 0]), self.least_opening)

    @cached_property
    def switches(self) -> Bools:
        """(rows, 6, STEPS): the slots that change from ordinary to pure, or back."""
        return self.declared[:, None, None] & ((FACES > 0)[:, None] & (_SLOTS >= FIRST_SWITCH))

    @cached_property
    def menu_steps(self) -> Ints:
        """(rows, 6, STEPS): each slot's place among those of its face and kind."""
        steps: Ints = _SLOTS - FIRST_SWITCH * self.switches
        return steps

    @cached_property
    def menu(self) -> Ints:
        """(rows, 6, STEPS): the quantity in each slot. One above `total` is not legal.

        A face has its two least raises, then a run that reaches what the table should hold. A face
        that can be called two ways has the two least of each kind, and one more at that mark.
        """
        expected = self.total[:, None] * self.sides // 6
        menu: Ints = np.maximum(self.lowest, expected - 3)[:, :, None] + _SLOTS
        menu[:, :, :2] = self.lowest[:, :, None] + _SLOTS[:2]
        if self.declared.any():
            least = np.where(self.switches, self.lowest_switch[:, None, None], menu[:, :, :1])
            split = least + self.menu_steps
            split[:, :, FIRST_SWITCH - 1] = np.maximum(split[:, :, FIRST_SWITCH - 1], expected)
            menu = np.where(self.switches[:, :, -1:], split, menu)
        return menu

    @cached_property
    def menu_sides(self) -> Ints:
        """(rows, 6, STEPS): how many sides of a die count toward each slot's call."""
        sides = self.sides[:, :, None]
        return np.where(self.switches, 3 - sides, sides)

    @cached_property
    def menu_pure(self) -> Bools:
        pure: Bools = self.declared[:, None, None] & (self.menu_sides == 1)
        return pure

    def toward_menu(self, counts: Ints) -> Ints:
        """Turn counts of each face into counts toward each slot's call."""
        return counts[:, :, None] + (self.menu_sides - 1) * counts[:, :1, None]

    @cached_property
    def menu_held(self) -> Ints:
        return self.toward_menu(self.hand)

    def menu_grades(self, grades: Ints) -> Ints:
        """Turn each face's grade into each slot's."""
        return regrade(grades[:, :, None], self.menu_sides - self.sides[:, :, None])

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
        needed = self.menu - self.menu_held
        return tail(needed, self.unseen[:, None, None], self.menu_grades(grades))

    @cached_property
    def may_exact(self) -> Bools:
        barred = (self.exact_rule == 0) | ((self.exact_rule == REGAIN) & self.locked)
        allowed: Bools = (self.calls > 0) & ~barred
        return allowed

    @cached_property
    def legal(self) -> Bools:
        """(rows, ACTIONS): the moves that the rules allow. They depend on no hand."""
        raises = (self.menu <= self.total[:, None, None]).reshape(len(self), CHALLENGE)
        return np.column_stack([raises, self.calls > 0, self.may_exact])

    @cached_property
    def sensible(self) -> Bools:
        """(rows, ACTIONS): the legal moves, less those that the mover's own dice rule out."""
        possible = self.needed <= self.unseen
        sensible = self.legal.copy()
        sensible[:, :CHALLENGE] &= possible[:, None]
        sensible[:, CHALLENGE] &= self.needed > 0
        sensible[:, EXACT] &= possible & (self.needed >= 0)
        return sensible

    def spell(self, actions: Ints) -> Calls:
        face, step = np.divmod(np.minimum(actions, CHALLENGE - 1), STEPS)
        slot, raises = (self.rows, face, step), actions < CHALLENGE
        return Calls(self.menu[slot] * raises, face, self.menu_pure[slot] & raises)

    def wild_after(self, calls: Calls) -> Bools:
        """Whether ones are wild once these calls are made."""
        ends = (self.wild_rule == WILD_UNTIL_CALLED) & (calls.face == 0)
        return np.where(self.declared, ~calls.pure, self.wild & ~ends)

    def counted(self, calls: Calls) -> tuple[Ints, Ints]:
        """How many of the mover's dice, and how many sides of a die, count toward these calls."""
        ones = self.wild_after(calls) & (calls.face > 0)
        return self.hand[self.rows, calls.face] + ones * self.hand[:, 0], 1 + ones.astype(np.int64)

    def lowest_for(self, calls: Calls) -> Ints:
        """The least legal quantity of these calls' faces and kinds."""
        switches = (self.wild_after(calls) != self.wild) & (calls.face > 0)
        return np.where(switches, self.lowest_switch, self.lowest[self.rows, calls.face])

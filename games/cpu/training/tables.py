"""Thousands of games at once, in arrays. The tests hold it to the engine, move for move."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from games.cpu.arrays import Bools, Ints
from games.cpu.situations import (
    EXACT,
    EXACT_RULES,
    FACES,
    OTHERS_LOSE,
    RANK_RULES,
    RECALL,
    SEATS,
    WILD_RULES,
    WILD_UNTIL_CALLED,
    Situations,
)
from games.engine import Rules

SEAT_NUMBERS = np.arange(SEATS)


class Setup(NamedTuple):
    rules: Rules
    seats: int
    dice: int = 5


class Step(NamedTuple):
    revealed: Ints  # the tables whose round ended
    dice: Ints  # (len(revealed), SEATS): their dice afterwards
    finished: Ints  # the tables whose game ended; each has begun another
    winners: Ints


class Tables:
    def __init__(self, setups: Sequence[Setup], rng: np.random.Generator) -> None:
        def option(name: str, values: Sequence[str]) -> Ints:
            return np.array([values.index(getattr(setup.rules, name)) for setup in setups])

        count = len(setups)
        self.rng = rng
        self.rows = np.arange(count)
        self.wild_rule = option("wild_ones", WILD_RULES)
        self.rank_rule = option("ones_rank", RANK_RULES)
        self.exact_rule = option("exact", EXACT_RULES)
        lock_rule = option("locked_face", ("off", "one_die", "palifico"))
        self.locks_one_die, self.palifico = lock_rule == 1, lock_rule == 2
        self.rotates = option("next_opener", ("loser", "rotate")) == 1
        self.host_opens = option("first_opener", ("roll_off", "host")) == 1
        self.seats = np.array([setup.seats for setup in setups])
        self.start_dice = np.array([setup.dice for setup in setups])

        self.dice = np.zeros((count, SEATS), dtype=np.int64)
        self.hands = np.zeros((count, SEATS, 6), dtype=np.int64)
        self.has_locked = np.zeros((count, SEATS), dtype=np.bool_)
        self.opener, self.turn, self.calls = np.zeros((3, count), dtype=np.int64)
        self.wild, self.locked = np.zeros((2, count), dtype=np.bool_)
        self.quantities, self.faces = np.zeros((2, count, RECALL), dtype=np.int64)
        self._start_games(self.rows)

    def order(self) -> Ints:
        """(tables, SEATS): seats in turn order from the mover; those without dice come last."""
        wait = (SEAT_NUMBERS - self.turn[:, None]) % SEATS + SEATS * (self.dice == 0)
        order: Ints = wait.argsort(axis=1)
        return order

    def situations(self) -> Situations:
        return Situations(
            wild_rule=self.wild_rule,
            rank_rule=self.rank_rule,
            exact_rule=self.exact_rule,
            start_dice=self.start_dice,
            wild=self.wild.copy(),
            locked=self.locked.copy(),
            hand=self.hands[self.rows, self.turn],
            dice=np.take_along_axis(self.dice, self.order(), axis=1),
            calls=self.calls.copy(),
            quantities=self.quantities.copy(),
            faces=self.faces.copy(),
        )

    def counts(self, situations: Situations) -> Ints:
        """(tables, 6): the true count toward each face."""
        return situations.toward(np.einsum("tsf->tf", self.hands))

    def rulings(self, situations: Situations, exact: Bools) -> tuple[Ints, Ints]:
        """The dice after a challenge or an exact, and the seat that the ruling falls on."""
        count, quantity = situations.on_call(self.counts(situations)), situations.quantities[:, 0]
        caller = self.order()[self.rows, situations.players - 1]
        spot_on = exact & (count == quantity)
        sweeps = spot_on & (self.exact_rule == OTHERS_LOSE)
        subject = np.where(sweeps | (~exact & (count < quantity)), caller, self.turn)
        change = (subject[:, None] == SEAT_NUMBERS) * np.where(spot_on, 1, -1)[:, None]
        change = np.where(sweeps[:, None], (self.turn[:, None] == SEAT_NUMBERS) - 1, change)
        return np.clip(self.dice + change, 0, self.start_dice[:, None]), subject

    def step(self, situations: Situations, actions: Ints) -> Step:
        """Make one move at every table."""
        quantity, face = situations.spell(actions)
        revealed = np.flatnonzero(quantity == 0)
        dice, subject = (part[revealed] for part in self.rulings(situations, actions == EXACT))

        self.quantities = np.concatenate([quantity[:, None], self.quantities[:, :-1]], axis=1)
        self.faces = np.concatenate([face[:, None], self.faces[:, :-1]], axis=1)
        self.calls += 1
        self.wild &= (self.wild_rule != WILD_UNTIL_CALLED) | (face != 0)
        self.turn = self._first_in(self.rows, self.turn + 1)

        dropped_to_one = (self.dice[revealed] == 2) & (dice == 1)
        self.dice[revealed] = dice
        start = np.where(self.rotates[revealed], self.opener[revealed] + 1, subject)
        self.opener[revealed] = opener = self._first_in(revealed, start)
        self._start_rounds(revealed, dropped_to_one[np.arange(len(revealed)), opener])
        over = (dice > 0).sum(axis=1) == 1
        self._start_games(revealed[over])
        return Step(revealed, dice, revealed[over], dice[over].argmax(axis=1))

    def _first_in(self, rows: Ints, start: Ints) -> Ints:
        wait = (SEAT_NUMBERS - start[:, None]) % SEATS + SEATS * (self.dice[rows] == 0)
        seat: Ints = wait.argmin(axis=1)
        return seat

    def _start_games(self, rows: Ints) -> None:
        self.dice[rows] = (self.seats[rows, None] > SEAT_NUMBERS) * self.start_dice[rows, None]
        self.has_locked[rows] = False
        self.opener[rows] = self.rng.integers(self.seats[rows]) * ~self.host_opens[rows]
        self._start_rounds(rows, np.zeros(len(rows), dtype=np.bool_))

    def _start_rounds(self, rows: Ints, opener_dropped_to_one: Bools) -> None:
        dice, opener = self.dice[rows], self.opener[rows]
        locked = self.locks_one_die[rows] & (self.dice[rows, opener] == 1)
        locked |= self.palifico[rows] & opener_dropped_to_one & ~self.has_locked[rows, opener]
        locked &= (dice > 0).sum(axis=1) >= 3
        self.has_locked[rows, opener] |= locked
        self.locked[rows] = locked
        self.wild[rows] = (self.wild_rule[rows] > 0) & ~locked
        self.turn[rows] = opener
        self.calls[rows] = self.quantities[rows] = self.faces[rows] = 0
        rolls = self.rng.integers(6, size=(5, len(rows), SEATS))
        rolls[np.arange(5)[:, None, None] >= dice] = len(FACES)
        self.hands[rows] = np.eye(7, 6, dtype=np.int64).take(rolls, axis=0).sum(axis=0)

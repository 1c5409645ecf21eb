"""Thousands of games at once, in arrays. The tests hold it to the engine, move for move."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from games.cpu.arrays import Bools, Ints
from games.cpu.situations import (
    DIFFERENCE,
    EXACT,
    EXACT_RULES,
    FACES,
    LIFE,
    OTHERS_LOSE,
    PENALTY_RULES,
    RANK_RULES,
    RECALL,
    SEATS,
    WILD_RULES,
    Situations,
)
from games.engine import OPTIONS, Rules

SEAT_NUMBERS = np.arange(SEATS)


class Setup(NamedTuple):
    rules: Rules
    seats: int
    dice: int = 5
    lives: int = 3  # Only under `penalty: life`.


class Rulings(NamedTuple):
    left: Ints  # (tables, SEATS): as `Simulator.left`, afterwards
    opener: Ints  # who opens next, unless that seat is out


class Step(NamedTuple):
    revealed: Ints  # the tables whose round ended
    left: Ints  # (len(revealed), SEATS): as `Simulator.left`, afterwards
    finished: Ints  # the tables whose game ended; each has begun another
    winners: Ints


class Simulator:
    def __init__(self, setups: Sequence[Setup], rng: np.random.Generator) -> None:
        def option(name: str, values: Sequence[str]) -> Ints:
            return np.array([values.index(getattr(setup.rules, name)) for setup in setups])

        def chosen(name: str, value: str) -> Bools:
            same: Bools = option(name, OPTIONS[name]) == OPTIONS[name].index(value)
            return same

        count = len(setups)
        self.rng = rng
        self.rows = np.arange(count)
        self.wild_rule = option("wild_ones", WILD_RULES)
        self.rank_rule = option("ones_rank", RANK_RULES)
        self.exact_rule = option("exact", EXACT_RULES)
        self.penalty_rule = option("penalty", PENALTY_RULES)
        self.locks_one_die = chosen("locked_face", "one_die")
        self.palifico = chosen("locked_face", "palifico")
        self.rotates = chosen("next_opener", "rotate")
        self.winner_opens = chosen("next_opener", "winner")
        self.host_opens = chosen("first_opener", "host")
        self.opens_by_seats = chosen("min_opening", "seats")
        self.has_lives = self.penalty_rule == LIFE
        self.seats = np.array([setup.seats for setup in setups])
        self.start_dice = np.array([setup.dice for setup in setups])
        self.start_lives = np.array([setup.lives for setup in setups]) * self.has_lives

        self.dice, self.lives = np.zeros((2, count, SEATS), dtype=np.int64)
        # The habit that each seat is labelled with. Whoever runs the games sets these.
        self.habits = np.zeros((count, SEATS), dtype=np.int64)
        self.hands = np.zeros((count, SEATS, 6), dtype=np.int64)
        self.has_locked = np.zeros((count, SEATS), dtype=np.bool_)
        self.opener, self.turn, self.calls = np.zeros((3, count), dtype=np.int64)
        self.wild, self.locked = np.zeros((2, count), dtype=np.bool_)
        self.quantities, self.faces = np.zeros((2, count, RECALL), dtype=np.int64)
        self.pures = np.zeros((count, RECALL), dtype=np.bool_)
        self.start_games(self.rows)

    @property
    def left(self) -> Ints:
        """(tables, SEATS): what each seat has left to lose: its lives, or else its dice."""
        return np.where(self.has_lives[:, None], self.lives, self.dice)

    def order(self) -> Ints:
        """(tables, SEATS): seats in turn order from the mover; those without dice come last."""
        wait = (SEAT_NUMBERS - self.turn[:, None]) % SEATS + SEATS * (self.dice == 0)
        order: Ints = wait.argsort(axis=1)
        return order

    def situations(self) -> Situations:
        order = self.order()
        return Situations(
            wild_rule=self.wild_rule,
            rank_rule=self.rank_rule,
            exact_rule=self.exact_rule,
            penalty_rule=self.penalty_rule,
            start_dice=self.start_dice,
            least_opening=np.where(self.opens_by_seats, (self.dice > 0).sum(axis=1), 1),
            wild=self.wild.copy(),
            locked=self.locked.copy(),
            hand=self.hands[self.rows, self.turn],
            dice=np.take_along_axis(self.dice, order, axis=1),
            lives=np.take_along_axis(self.lives, order, axis=1),
            calls=self.calls.copy(),
            quantities=self.quantities.copy(),
            faces=self.faces.copy(),
            pures=self.pures.copy(),
            habits=np.take_along_axis(self.habits * (self.dice > 0), order, axis=1),
        )

    def hands_in_order(self, rows: Ints) -> Ints:
        """(rows, SEATS, 6): every hand at these tables, in turn order from the mover."""
        return self.hands[rows[:, None], self.order()[rows]]

    def rulings(self, situations: Situations, exact: Bools) -> Rulings:
        """What a challenge, or an exact, would do at each table."""
        counts = situations.toward(np.einsum("tsf->tf", self.hands))
        surplus = situations.on_call(counts) - situations.quantities[:, 0]
        caller = self.order()[self.rows, situations.players - 1]
        right = np.where(exact, surplus == 0, surplus < 0)
        sweeps = exact & right & (self.exact_rule == OTHERS_LOSE)
        regains = exact & right & ~sweeps
        subject = np.where(right & ~regains, caller, self.turn)
        lost = np.where(self.penalty_rule == DIFFERENCE, np.maximum(np.abs(surplus), 1), 1)
        change = (subject[:, None] == SEAT_NUMBERS) * np.where(regains, 1, -lost)[:, None]
        change = np.where(sweeps[:, None], (self.turn[:, None] == SEAT_NUMBERS) - 1, change)
        most = np.where(self.has_lives, self.start_lives, self.start_dice)
        opener = np.where(self.winner_opens, np.where(right, self.turn, caller), subject)
        return Rulings(
            np.clip(self.left + change, 0, most[:, None]),
            np.where(self.rotates, self.opener + 1, opener),
        )

    def step(self, situations: Situations, actions: Ints) -> Step:
        """Make one move at every table."""
        calls = situations.spell(actions)
        revealed = np.flatnonzero(calls.quantity == 0)
        left, start = (part[revealed] for part in self.rulings(situations, actions == EXACT))

        self.quantities = np.column_stack([calls.quantity, self.quantities[:, :-1]])
        self.faces = np.column_stack([calls.face, self.faces[:, :-1]])
        self.pures = np.column_stack([calls.pure, self.pures[:, :-1]])
        self.calls += 1
        self.wild = situations.wild_after(calls)
        self.turn = self._first_in(self.rows, self.turn + 1)

        has_lives = self.has_lives[revealed, None]
        dice = np.where(has_lives, self.dice[revealed] * (left > 0), left)
        dropped_to_one = (self.dice[revealed] == 2) & (dice == 1)
        self.dice[revealed], self.lives[revealed] = dice, left * has_lives
        self.opener[revealed] = opener = self._first_in(revealed, start)
        self._start_rounds(revealed, dropped_to_one[np.arange(len(revealed)), opener])
        over = (dice > 0).sum(axis=1) == 1
        self.start_games(revealed[over])
        return Step(revealed, left, revealed[over], dice[over].argmax(axis=1))

    def _first_in(self, rows: Ints, start: Ints) -> Ints:
        wait = (SEAT_NUMBERS - start[:, None]) % SEATS + SEATS * (self.dice[rows] == 0)
        seat: Ints = wait.argmin(axis=1)
        return seat

    def start_games(self, rows: Ints) -> None:
        self.dice[rows] = (self.seats[rows, None] > SEAT_NUMBERS) * self.start_dice[rows, None]
        self.lives[rows] = (self.dice[rows] > 0) * self.start_lives[rows, None]
        self.has_locked[rows] = False
        self.habits[rows] = 0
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
        self.pures[rows] = False
        rolls = self.rng.integers(6, size=(5, len(rows), SEATS))
        rolls[np.arange(5)[:, None, None] >= dice] = len(FACES)
        self.hands[rows] = np.eye(7, 6, dtype=np.int64).take(rolls, axis=0).sum(axis=0)

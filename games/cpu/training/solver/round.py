"""A round between Hard and one opponent, as the flat arrays that the solver walks.

A state is a standing call. A position is a state and the side that must answer it.
"""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from games.cpu import odds
from games.cpu.arrays import Floats, Ints
from games.cpu.hands import hands_of, with_every_hand
from games.cpu.record import Decision, situations_of
from games.cpu.situations import CHALLENGE, DIFFERENCE, EXACT, REGAIN, SEATS, Situations
from games.cpu.solved import LOW_OPENING, OPENING, menu_symbols, symbol_of
from games.cpu.styles import styled
from games.cpu.training.stakes import payoffs
from games.engine import Rules

HARD, OPPONENT = SIDES = (0, 1)
# A call that is false less often than this is low. Hard never makes one: each low call draws the
# round out, and lets a patient opponent learn more of its hand than a table can keep track of.
_LOW = 0.18
# Rows are padded to a multiple of this many hands, which the processor takes in one step.
_LANES = 16


class Standing(NamedTuple):
    quantity: int  # 0 before the first call
    face: int  # from 0
    pure: bool
    wild: bool

    @property
    def sides(self) -> int:
        return odds.counts_toward(self.face + 1, self.wild)


class Arrays(NamedTuple):
    widths: Ints  # (side): how many hands, with the padding
    chances: Floats  # (side, hand)
    held: Floats  # (side, target, hand): dice toward each face alone, then with the ones
    targets: Ints  # (state): which of those its call counts
    symbols: Ints  # (state)
    payoffs: Floats  # (side, state, ending, count): to the side that challenges (0) or says exact
    starts: Ints  # (position + 1): its first move. A position is side * states + state.
    leads_to: Ints  # (move): a state, or -1 for a challenge, or -2 for an exact
    sensible: Floats  # (move, hand)


class Round:
    def __init__(
        self, rules: Rules, dice: tuple[int, int], start_dice: int, *, merge_low: bool
    ) -> None:
        """With `merge_low`, the opponent's low openings all count as one, which Hard must raise."""
        self._rules, self.dice, self._start_dice = rules, dice, start_dice
        self._states = [Standing(0, 0, False, rules.wild_ones != "off")]
        self._raises: list[dict[int, int]] = []  # by state: the state that each action leads to
        for state in self._states:
            self._raises.append(self._explore(state))

        symbols = [OPENING, *(symbol_of(*state[:3]) for state in self._states[1:])]
        low = [
            state
            for state in self._raises[0].values()
            if merge_low and self._is_low(state) and self.is_wild(state) == self.is_wild(0)
        ]
        self.low_openings = [symbols[state] for state in low]
        if low:
            # The highest stands for them all, since whatever may follow it may follow the others.
            highest, merged = max(low, key=self._height), len(self._states)
            self._states.append(self._states[highest])
            self._raises.append(self._raises[highest])
            symbols.append(LOW_OPENING)
            self._raises[0] = {a: merged if to in low else to for a, to in self._raises[0].items()}
        self._symbols = symbols

        self._moves = [self._moves_at(side, state) for side in SIDES for state in self.numbers]
        self._width = _padded(max(dice))
        self.arrays = Arrays(
            widths=np.array([_padded(size) for size in dice]),
            chances=np.array([self._pad(hands_of(size).chances) for size in dice]),
            held=np.array([self._held(size) for size in dice]),
            targets=np.array([state.face + 6 * (state.sides - 1) for state in self._states]),
            symbols=np.array(symbols),
            payoffs=np.array([self._payoffs(side) for side in SIDES]),
            starts=np.cumsum([0, *map(len, self._moves)]),
            leads_to=np.array([target for moves in self._moves for target in moves]),
            sensible=np.minimum(self._by_move([self._every(side).sensible for side in SIDES]), 1),
        )

    @property
    def numbers(self) -> range:
        return range(len(self._states))

    def opening(self) -> Situations:
        return self.situations(HARD, self._states[:1])

    def is_wild(self, state: int) -> bool:
        return self._states[state].wild

    def move_symbols(self, state: int) -> Ints:
        """The symbol of each of Hard's moves there."""
        actions = [actions[0] for actions in self._moves[state].values()]
        symbols: Ints = menu_symbols(self.situations(HARD, [self._states[state]]))[0, actions]
        return symbols

    def played_by(self, styles: Floats) -> Floats:
        """(move, hand): the opponent's chance of each move, as the mean of these styles."""
        every = self._every(OPPONENT)
        total = reduce(np.add, (styled(every, style) for style in styles))
        mean = total / np.float32(len(styles))
        chances = self._by_move([np.zeros_like(self._every(HARD).sensible), mean])
        # A jump that the solver leaves out is shared among the other moves.
        totals = np.add.reduceat(chances, self.arrays.starts[:-1])
        chances /= np.repeat(np.maximum(totals, 1e-9), np.diff(self.arrays.starts), axis=0)
        return chances

    def situations(self, side: int, states: Sequence[Standing]) -> Situations:
        dice = self.dice[side], self.dice[1 - side]
        decisions = [
            Decision(
                0, (), dice, wild, False, [{"quantity": q, "face": face + 1, "pure": pure}][:q]
            )
            for q, face, pure, wild in states
        ]
        return situations_of(decisions, self._rules.as_dict(), self._start_dice)

    def _every(self, side: int) -> Situations:
        return with_every_hand(self.situations(side, self._states))

    def _explore(self, state: Standing) -> dict[int, int]:
        """Each face's two least raises, and any other that the table is likely enough to hold."""
        here = self.situations(HARD, [state] * CHALLENGE)
        actions = np.arange(CHALLENGE)
        calls = here.spell(actions)
        expected = here.total * here.counted(calls)[1] / 6
        near = here.menu_steps[0].ravel() < (2 if state.quantity else 3)
        wanted = here.legal[0, :CHALLENGE] & (near | (calls.quantity < expected + 1))
        raises = {}
        for action, *call in np.column_stack([actions, *calls, here.wild_after(calls)])[wanted]:
            after = Standing(int(call[0]), int(call[1]), bool(call[2]), bool(call[3]))
            if after not in self._states:
                self._states.append(after)
            raises[int(action)] = self._states.index(after)
        return raises

    def _is_low(self, number: int) -> bool:
        state = self._states[number]
        return 1 - odds.at_least(state.quantity, sum(self.dice), state.sides) < _LOW

    def _height(self, number: int) -> int:
        """Higher for a call that leaves less room above it."""
        return int(self.situations(HARD, [self._states[number]]).lowest.sum())

    def _moves_at(self, side: int, state: int) -> dict[int, list[int]]:
        """Where each move leads, with the actions on the menu that make it."""
        legal = self.situations(side, [self._states[state]]).legal[0]
        moves: dict[int, list[int]] = {}
        if self._symbols[state] != LOW_OPENING:
            moves = {CHALLENGE - 1 - end: [end] for end in (CHALLENGE, EXACT) if legal[end]}
        for action, target in self._raises[state].items():
            if side == OPPONENT or not self._is_low(target):
                moves.setdefault(target, []).append(action)
        return moves

    def _by_move(self, by_side: Sequence[np.ndarray]) -> Floats:
        """Turn each side's (state * hand, action) into (move, hand)."""
        positions = [part for side in by_side for part in np.split(side, len(self._states))]
        return np.array(
            [
                self._pad(position[:, actions].sum(axis=1))
                for position, moves in zip(positions, self._moves, strict=True)
                for actions in moves.values()
            ]
        )

    def _pad(self, by_hand: np.ndarray) -> Floats:
        padded = np.zeros((*by_hand.shape[:-1], self._width), dtype=np.float32)
        padded[..., : by_hand.shape[-1]] = by_hand
        return padded

    def _held(self, size: int) -> Floats:
        counts = hands_of(size).counts.T
        return self._pad(np.concatenate([counts, counts + counts[0]]))

    def _payoffs(self, side: int) -> Floats:
        """(state, ending, count), in terms of the chance of winning the game."""
        here = self.situations(side, self._states[:1])
        mine, theirs = here.dice[0, :2]
        spare = np.arange(SEATS * 2) - np.array([[state.quantity] for state in self._states])
        size = np.maximum(np.abs(spare), 1) if here.penalty_rule[0] == DIFFERENCE else 1
        right, regains = spare == 0, here.exact_rule[0] == REGAIN
        after = np.zeros((len(spare), 2, spare.shape[1], SEATS), dtype=np.int64)
        after[:, 0, :, 0], after[:, 0, :, 1] = (
            mine - size * (spare >= 0),
            theirs - size * (spare < 0),
        )
        after[:, 1, :, 0] = mine + np.where(right, regains, -1)
        after[:, 1, :, 1] = theirs - right * ~regains
        left = after.clip(0, self._start_dice).reshape(-1, SEATS)
        each = np.zeros(len(left), dtype=np.int64)
        worth = payoffs(here.penalty_rule[each], here.dice[each], left)
        return worth[:, 0].reshape(after.shape[:3])


def _padded(size: int) -> int:
    return -(-len(hands_of(size).dice) // _LANES) * _LANES

"""The best reply to a known strategy in one round between two seats.

The search walks the public tree of calls. It carries the strategy's reach: for each of its hands,
the chance of being dealt that hand and making the calls so far. It knows the strategy only through
a function like `games.cpu.strategy`, and the rules only through the engine, so that it shares no
mistake with what it measures.
"""

import uuid
from collections import Counter
from datetime import UTC, datetime
from functools import cache
from itertools import combinations_with_replacement, product
from typing import NamedTuple

import numpy as np

from games import engine
from games.engine import FACES, commands

NOW = datetime(2025, 1, 1, tzinfo=UTC)
USER = str(uuid.UUID(int=0))
ANY = 10  # No quantity at a table of two is higher.


class Pruning(NamedTuple):
    """Which calls the responder tries. It may always challenge, or say exact where that is legal.

    After k calls of its own it tries each face's least raise where the reach is at least
    `threshold` * 4^k, and up to `jump` more where the reach is four times that. Leaving calls out
    can only cost the responder, so a pruned search gives a lower bound.
    """

    threshold: float = 0.001
    jump: int = 1
    highest_opening: int = 3

    def calls(self, state, reach, made):
        needed = self.threshold * 4**made
        if not state.round.calls:
            return legal_calls(state, highest=self.highest_opening)
        if reach < needed:
            return []
        return legal_calls(state, jump=self.jump if reach >= 4 * needed else 0)


def wide(threshold):
    return Pruning(threshold, jump=3, highest_opening=ANY)


EXACT = Pruning(0, jump=ANY, highest_opening=ANY)


def legal_calls(state, jump=ANY, highest=ANY):
    return [
        engine.make_call(quantity, face, pure)
        for pure in (False, True)
        for face, least in state.min_quantities(pure).items()
        for quantity in range(least, min(least + jump, highest, state.dice_in_play) + 1)
    ]


def new_game(rules, secret, dice=5):
    """A started game of two seats, and its events."""
    setup = engine.default_setup("pass_and_play")._replace(
        seats=2, dice=dice, rules=rules, pace="instant"
    )
    state, events = engine.initial_state(str(uuid.UUID(bytes=secret[:16], version=4))), []
    for command in (commands.Create(USER, "pass_and_play", setup, secret), commands.Start(USER)):
        batch = engine.outcome(state, command, NOW)
        state, events = batch.state, [*events, *batch.events]
    return state, events


def position(rules, dice, opener):
    """A made-up round in a five-dice game, with these numbers of dice and no call yet."""
    state, _ = new_game(rules, bytes(32))
    for seat, count in enumerate(dice):
        state = state.with_seat(seat, dice=count)
    return round_start(state, opener)


def round_start(state, opener):
    """The state's round before any call, with the hands taken out."""
    wild = state.rules.wild_ones != "off"
    blank = state.round._replace(opener=opener, wild=wild, hands=((), ()), calls=(), autos=())
    return state._replace(round=blank, turn=opener)


def after(state, call):
    current = state.round
    current = current._replace(
        calls=(*current.calls, (state.turn, call)),
        autos=(*current.autos, False),
        wild=engine.stays_wild(state.rules, current.wild, call),
    )
    return state._replace(round=current, turn=1 - state.turn)


def calls_of(state):
    return tuple(call for _, call in state.round.calls)


def view_of(state):
    return engine.seat_view(state, state.turn, NOW)


@cache
def hands_of(dice):
    return tuple(combinations_with_replacement(FACES, dice))


@cache
def deal_chances(dice):
    ways = Counter(tuple(sorted(roll)) for roll in product(FACES, repeat=dice))
    return np.array([ways[hand] for hand in hands_of(dice)]) / 6**dice


@cache
def _held(dice, face, wild):
    return np.array([engine.count_matching(hand, face, wild) for hand in hands_of(dice)])


def payoff(state, showdown, count):
    """What the seat in turn gets by ending the round, if `count` dice match the standing call.

    A round is worth 1. Under `penalty: difference` it is the dice lost, as a share of the larger
    hand. A right exact under `regain` is worth nothing to a seat that has all its dice.
    """
    own, other = state.seats[state.turn].dice, state.seats[1 - state.turn].dice
    surplus = count - state.round.standing.quantity
    if showdown == "exact":
        if surplus:
            return -1
        return 0 if state.rules.exact == "regain" and own == state.setup.dice else 1
    if state.rules.penalty == "difference":
        won = min(-surplus, other) if surplus < 0 else -min(max(surplus, 1), own)
        return won / max(own, other)
    return 1 if surplus < 0 else -1


class BestResponse:
    """The search for `seat`, against `policy`, which turns a view into a `Strategy`.

    Values are arrays over the responder's hands, weighted by the reach.
    """

    def __init__(self, policy, seat, pruning):
        self.policy, self.seat, self.pruning = policy, seat, pruning
        self._plan = {}  # By the calls so far: the moves tried, and the best one for each hand.
        self._payoffs = {}

    def search(self, state):
        """The responder's mean payoff from here on, given the calls so far."""
        own, other = (state.seats[n].dice for n in (self.seat, 1 - self.seat))
        reach, earlier = deal_chances(other), round_start(state, state.round.opener)
        for caller, call in state.round.calls:
            if caller != self.seat:
                reach = reach * self._chances(earlier)[call]
            earlier = after(earlier, call)
        walk = self._respond if state.turn == self.seat else self._follow
        return float(deal_chances(own) @ walk(state, reach / reach.sum(), 0))

    def move(self, state, hand):
        """The best move found for this hand, or None if the search left out the calls here."""
        if calls_of(state) not in self._plan:
            return None
        moves, best = self._plan[calls_of(state)]
        return moves[best[hands_of(len(hand)).index(hand)]]

    def _respond(self, state, reach, made):
        showdowns = ["challenge", "exact"] if state.allows_exact else ["challenge"]
        showdowns = showdowns if state.round.calls else []
        calls = self.pruning.calls(state, reach.sum(), made)
        values = [self._showdown(state, showdown, reach) for showdown in showdowns]
        values += [self._follow(after(state, call), reach, made + 1) for call in calls]
        if calls or not legal_calls(state, jump=0):
            best = np.argmax(values, axis=0).astype(np.uint8)
            self._plan[calls_of(state)] = [*showdowns, *calls], best
        return np.max(values, axis=0)

    def _follow(self, state, reach, made):
        value = 0
        for move, chances in self._chances(state).items():
            onward = reach * chances
            if not onward.any():
                continue
            if isinstance(move, str):
                value += self._showdown(state, move, onward)
            else:
                value += self._respond(after(state, move), onward, made)
        return value

    def _chances(self, state):
        """By move, the chance that each hand makes it."""
        hands, moves, chances = self.policy(view_of(state))
        if hands != hands_of(state.seats[state.turn].dice):
            raise ValueError("The strategy's hands are not every hand, in ascending order.")
        if not np.abs(chances.sum(axis=1) - 1).max() < 1e-5:
            raise ValueError("The strategy's chances do not sum to 1 for every hand.")
        made = np.flatnonzero(chances.any(axis=0))
        return {engine.move_from_dict(moves[n]): chances[:, n] for n in made}

    def _showdown(self, state, showdown, reach):
        call, wild = state.round.standing, state.round.wild
        own, other = (state.seats[n].dice for n in (self.seat, 1 - self.seat))
        key = state.turn, showdown, call.quantity
        if key not in self._payoffs:
            by_count = np.array([payoff(state, showdown, n) for n in range(own + other + 1)])
            sign = 1 if state.turn == self.seat else -1
            self._payoffs[key] = sign * by_count[np.add.outer(range(own + 1), range(other + 1))]
        by_held = np.bincount(_held(other, call.face, wild), reach, other + 1)
        return (self._payoffs[key] @ by_held)[_held(own, call.face, wild)]


def best_responses(policy, rules, own, other, pruning):
    """The responder's payoff with `own` dice against the policy's `other`: opening, then not."""
    return tuple(
        BestResponse(policy, 0, pruning).search(position(rules, (own, other), opener))
        for opener in (0, 1)
    )

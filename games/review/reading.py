"""What a round's calls say about each seat's dice: Bayes' rule over every hand it could hold."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, reduce

import numpy as np
from numpy.typing import NDArray

from games.cpu.arrays import Floats, Ints, normalise
from games.cpu.hands import hands_of, with_every_hand
from games.cpu.record import Decision
from games.review.facts import Claim
from games.review.players import BLIND, Context, likelihoods

# A model that is less likely than this is not worth the time that it takes.
_UNLIKELY = 0.03
# Each call is tried with up to 252 hands, so this bounds the memory of a long round.
_CALLS_AT_ONCE = 8


@dataclass(frozen=True)
class Reading:
    """It rests on public moves alone, so every seat has the same reading of the others."""

    dice: Sequence[int]  # by seat
    hands: Mapping[int, Floats]  # by seat that is in: the chance of each of `hands_of` its dice

    def count_chances(self, reader: int, claim: Claim) -> NDArray[np.float64]:
        """The chance that 0, 1, 2... of the dice that this seat cannot see count toward a call."""
        by_seat = (
            np.bincount(held_by_hand(self.dice[seat], claim.face, claim.wild), chances)
            for seat, chances in self.hands.items()
            if seat != reader
        )
        return reduce(np.convolve, by_seat, np.ones(1))


@cache
def held_by_hand(size: int, face: int, wild: bool) -> Ints:
    """For each of `hands_of(size)`: how many of its dice count toward a face."""
    counts = hands_of(size).counts
    held: Ints = counts[:, face - 1] + (wild and face != 1) * counts[:, 0]
    return held


def readings_of(context: Context, decision: Decision) -> list[Reading]:
    """The reading before any call, and then after each of the calls that this decision faces."""
    hands = {seat: hands_of(count).chances for seat, count in enumerate(decision.dice) if count}
    revised = {seat: _after_each_call(context, decision, seat) for seat in hands}
    readings = [Reading(decision.dice, hands)]
    for call in decision.calls:
        hands = hands | {call["seat"]: next(revised[call["seat"]])}
        readings.append(Reading(decision.dice, hands))
    return readings


def _after_each_call(context: Context, decision: Decision, seat: int) -> Iterator[Floats]:
    """The chances of one seat's hands. Which model it follows is weighed along with them."""
    belief, calls = context.beliefs[seat], decision.calls
    models = [*np.flatnonzero(belief[:BLIND] >= _UNLIKELY).tolist(), BLIND]
    joint = belief[models, None] * hands_of(decision.dice[seat]).chances
    own = [number for number, call in enumerate(calls) if call["seat"] == seat]
    for start in range(0, len(own), _CALLS_AT_ONCE):
        numbers = own[start : start + _CALLS_AT_ONCE]
        positions = context.situations([_before_call(context, decision, n) for n in numbers])
        moves = [{"move": "call", **calls[number]} for number in numbers]
        by_call = likelihoods(models, positions, moves, with_every_hand(positions))
        for likelihood in by_call.swapaxes(0, 1):
            joint *= likelihood
            joint /= joint.sum()
            yield normalise(joint.sum(axis=0))


def _before_call(context: Context, decision: Decision, number: int) -> Decision:
    """The decision that led to one of the round's calls, with no hand."""
    calls = decision.calls[:number]
    wild = calls[-1]["wild"] if calls else context.rules["wild_ones"] != "off"
    seat = decision.calls[number]["seat"]
    return decision._replace(seat=seat, hand=(), wild=wild and not decision.locked, calls=calls)

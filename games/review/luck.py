"""Luck: what each roll of the dice turned out to be worth, less what it was worth on average.

Nobody's play can depend on a hand before its seat first moves, so each hand may be thought of as
rolled at that moment, or else at the reveal. Its average is taken exactly, over every hand. So luck
has a mean of zero however anyone plays, and however roughly a hand is valued. These are the chance
terms of AIVAT.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from games.cpu import odds
from games.cpu.arrays import Floats, Ints, softmax
from games.cpu.features import describe
from games.cpu.hands import hands_of, with_every_hand
from games.cpu.record import Decision, Turn, situations_of, turn_order
from games.cpu.situations import CHALLENGE
from games.engine import count_matching
from games.review import values
from games.review.facts import PlayedGame, claim_of
from games.review.stakes import Showdown, Stakes, stakes_of

# A hand is valued as if played well, with moves this much worse in payoff played a third as often.
_CARE = 0.1


def luck_of(game: PlayedGame) -> list[float]:
    """By seat, in winning chance. A round that was cut short decided nothing, and has none."""
    luck = np.zeros(game.seats)
    for turns in game.rounds():
        if turns[0].round in game.reveals:
            luck += _round_luck(game, turns)
    return [float(each) for each in luck]


def _round_luck(game: PlayedGame, turns: Sequence[Turn]) -> NDArray[np.float64]:
    opening = turns[0].decision
    stakes = stakes_of(game.rules, game.dice, opening)
    order = turn_order(opening.dice, opening.seat)
    luck = _reveal_luck(stakes, turns, order[len(turns) :])
    rolled: list[int] = []
    for turn in turns[: len(order)]:
        decision, hands = turn.decision, hands_of(len(turn.decision.hand))
        worth = _worth_of_hands(game, decision, rolled)
        gain = worth[hands.dice.index(tuple(sorted(decision.hand)))]
        # A roll-off gives the first call to any seat alike, so all that it is worth is luck too.
        won_roll_off = turn is game.turns[0] and game.rules["first_opener"] == "roll_off"
        if not won_roll_off:
            gain -= worth @ hands.chances
        luck += stakes.transfer(decision.seat, float(gain) * stakes.stake(decision.seat) / 2)
        rolled += decision.hand
    return luck


def _worth_of_hands(game: PlayedGame, decision: Decision, rolled: Sequence[int]) -> Floats:
    """The payoff of each hand that the mover could hold, given the others' dice `rolled` so far."""
    every = with_every_hand(situations_of([decision], game.rules, game.dice))
    payoffs = values.payoffs(describe(every))
    shares = softmax(payoffs / _CARE, every.sensible)
    # Those dice are known here, though not to the mover, and say how a challenge would end.
    known: Ints = np.bincount(np.array(rolled, dtype=np.int64) - 1, minlength=6) + every.hand
    unknown = every.unseen - len(rolled)
    needed = every.quantities[:, 0] - every.on_call(every.toward(known))
    payoffs[:, CHALLENGE] = 1 - 2 * odds.tail(needed, unknown, every.on_call(every.grades))
    worth: Floats = (shares * payoffs).sum(axis=1)
    return worth


def _reveal_luck(stakes: Stakes, turns: Sequence[Turn], idle: Sequence[int]) -> NDArray[np.float64]:
    """From the dice of the seats that made no move in the round."""
    call, ending = turns[-2:]
    claim = claim_of(ending.decision, ending.move)
    showdown = Showdown(ending.move["move"], by=ending.decision.seat, caller=call.decision.seat)
    counts = [count_matching(hand, claim.face, claim.wild) for hand in ending.hands]
    rolled, dice = sum(counts[s] for s in idle), sum(ending.decision.dice[s] for s in idle)
    least_surplus = sum(counts) - rolled - claim.quantity
    results = np.array([stakes.chances_after(showdown, least_surplus + n) for n in range(dice + 1)])
    sides = odds.counts_toward(claim.face, claim.wild)
    chances = -np.diff([odds.at_least(count, dice, sides) for count in range(dice + 2)])
    luck: NDArray[np.float64] = results[rolled] - chances @ results
    return luck

"""A closer look at one move: what the calls had said, and what Hard does with other hands."""

from collections.abc import Sequence

import numpy as np

from games.cpu import hard
from games.cpu.hands import hands_of, with_every_hand
from games.cpu.record import Decision, turn_order
from games.cpu.situations import CHALLENGE, EXACT, STEPS
from games.engine import Event
from games.review.facts import Claim, claim_of, played_game
from games.review.players import Context, rounds_of
from games.review.reading import held_by_hand, readings_of
from games.review.shapes import MoveDetail, OpponentDice, OtherHands


def detail(events: Sequence[Event], version: int) -> MoveDetail | None:
    """For a game that is over. None unless the event with this version is a move."""
    game = played_game(events)
    turn = next((turn for turn in game.turns if turn.version == version), None) if game else None
    if game is None or turn is None:
        return None
    context = next(context for context, turns in rounds_of(game) if turns[0].round == turn.round)
    claim = claim_of(turn.decision, turn.move)
    return {
        "version": version,
        "opponents": opponents_dice(context, turn.decision, claim),
        "other_hands": other_hands(context, turn.decision, claim),
    }


def opponents_dice(context: Context, decision: Decision, claim: Claim) -> list[OpponentDice]:
    reading = readings_of(context, decision)[-1]

    def of(seat: int) -> OpponentDice:
        dice, chances = decision.dice[seat], reading.hands[seat]
        hands, held = hands_of(dice), held_by_hand(dice, claim.face, claim.wild)
        return {
            "seat": seat,
            "dice": dice,
            "calls": sum(call["seat"] == seat for call in decision.calls),
            "expected": (chances @ hands.counts).round(2).tolist(),
            "held": round(float(chances @ held), 2),
            "usual_held": round(float(hands.chances @ held), 2),
        }

    return [of(seat) for seat in turn_order(decision.dice, decision.seat)[1:]]


def other_hands(context: Context, decision: Decision, claim: Claim) -> list[OtherHands]:
    size = len(decision.hand)
    shares = hard.load()(with_every_hand(context.situations([decision])))
    held = held_by_hand(size, claim.face, claim.wild)

    def holding(count: int) -> OtherHands:
        mean = np.average(shares, axis=0, weights=hands_of(size).chances * (held == count))
        by_face = mean[:CHALLENGE].reshape(-1, STEPS).sum(axis=1)
        return {
            "held": count,
            "challenge": round(float(mean[CHALLENGE]), 4),
            "exact": round(float(mean[EXACT]), 4),
            "same_face": round(float(by_face[claim.face - 1]), 4),
            "other_face": round(float(np.delete(by_face, claim.face - 1).sum()), 4),
        }

    return [holding(count) for count in range(size + 1)]

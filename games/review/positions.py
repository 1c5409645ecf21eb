"""A decision as its seat sees it: what Hard would do, and where each move would lead."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.cpu import hard
from games.cpu.arrays import Bools, Floats
from games.cpu.features import describe
from games.cpu.record import Decision, move_of, slots_like, turn_order
from games.cpu.situations import CHALLENGE, EXACT, Situations
from games.engine.rules.moves import MoveDict
from games.review import values
from games.review.facts import Claim, claim_of
from games.review.players import Context
from games.review.reading import Reading, readings_of
from games.review.stakes import Showdown, Stakes, stakes_of

# An estimate stays this far from 0 and 1, so that it never rounds to 0% or 100%.
_MARGIN = 0.006


class Outlook(NamedTuple):
    """Where a move leads."""

    move: MoveDict
    claim: Claim
    true: float  # the chance that the claim is true, reading the calls
    risk: float  # of losing the round
    payoff: float  # on the scale of `Stakes.payoff`


@dataclass(frozen=True)
class Position:
    decision: Decision
    stakes: Stakes
    reading: Reading
    situations: Situations
    row: int  # its place in `situations`
    shares: Floats  # how often Hard plays each action
    plain_shares: Floats  # the same, had it read no habit in anyone
    risks: Floats
    payoffs: Floats

    @property
    def is_forced(self) -> bool:
        return bool(self.situations.legal[self.row].sum() == 1)

    @property
    def least_risk(self) -> float:
        """Of all the moves that Hard considers."""
        actions = np.flatnonzero(self.situations.legal[self.row]).tolist()
        return min(
            float(self.risks[a]) if a < CHALLENGE else self.outlook(self.move_of(a)).risk
            for a in actions
        )

    def action_of(self, move: MoveDict) -> int | None:
        """The move's number among those that Hard considers, if it is one of them."""
        if move["move"] == "call":
            return slots_like(self.situations, self.row, move).get(move["quantity"])
        return CHALLENGE if move["move"] == "challenge" else EXACT

    def move_of(self, action: int) -> MoveDict:
        return move_of(self.situations, self.row, action)

    def least_quantity(self, call: MoveDict) -> int:
        """The least that is legal for this call's face and kind."""
        return min(slots_like(self.situations, self.row, call))

    def outlook(self, move: MoveDict) -> Outlook:
        """A challenge or an exact is valued exactly, given the reading. A raise is estimated."""
        seat, kind, claim = self.decision.seat, move["move"], claim_of(self.decision, move)
        chances = self.reading.count_chances(seat, claim)
        surplus = np.arange(len(chances)) - claim.needed
        true = _chance_of(chances, surplus >= 0)
        order = turn_order(self.decision.dice, seat)
        if kind != "call":
            showdown = Showdown(kind, by=seat, caller=order[-1])
            risk = true if kind == "challenge" else _chance_of(chances, surplus != 0)
        elif estimate := self._estimate(move):
            return Outlook(move, claim, true, *estimate)
        else:
            # A call above every raise that Hard considers will be challenged.
            showdown, risk = Showdown("challenge", by=order[1], caller=seat), _uncertain(1 - true)
        payoffs = [self.stakes.payoff(seat, showdown, each) for each in surplus.tolist()]
        return Outlook(move, claim, true, risk, float(chances @ payoffs))

    def _estimate(self, call: MoveDict) -> tuple[float, float] | None:
        """The networks' risk and payoff, or those between the raises on either side of this."""
        slots = slots_like(self.situations, self.row, call)
        quantities, actions = list(slots), list(slots.values())
        if call["quantity"] > max(quantities):
            return None
        risk, payoff = (
            float(np.interp(call["quantity"], quantities, each[actions]))
            for each in (self.risks, self.payoffs)
        )
        return _uncertain(risk), payoff


def positions_of(context: Context, decisions: Sequence[Decision]) -> list[Position]:
    """For decisions that all belong to one round."""
    readings = readings_of(context, max(decisions, key=lambda decision: len(decision.calls)))
    stakes = stakes_of(context.rules, context.start_dice, decisions[0])
    situations, player = context.situations(decisions), hard.load()
    shares = plain_shares = player(situations)
    if situations.habits.any():
        plain_shares = player(replace(situations, habits=0 * situations.habits))
    inputs = describe(situations)
    opinions = zip(shares, plain_shares, values.risks(inputs), values.payoffs(inputs), strict=True)
    return [
        Position(decision, stakes, readings[len(decision.calls)], situations, row, *opinion)
        for row, (decision, opinion) in enumerate(zip(decisions, opinions, strict=True))
    ]


def _chance_of(chances: NDArray[np.float64], counts: Bools) -> float:
    """The chance of these counts: 0 or 1 only if they are none or all of those possible."""
    if counts.all() or not counts.any():
        return float(counts.all())
    return _uncertain(float(chances[counts].sum()))


def _uncertain(chance: float) -> float:
    return round(min(max(chance, _MARGIN), 1 - _MARGIN), 4)

"""Judge a move by what its seat knew. Nothing here is told of another seat's dice."""

from typing import NamedTuple

from games.engine.rules.moves import MoveDict
from games.review import reasons
from games.review.facts import Claim
from games.review.positions import Outlook, Position
from games.review.shapes import Comparison, JudgedCall, JudgedMove, Judgement

# How much more likely than Hard's choice a move must be to lose the round.
DOUBTFUL, MISTAKE = 0.06, 0.15
# A move is one of Hard's own if it plays it this often, for each time that it plays its favourite.
_FAIR_SHARE = 0.1
# Beyond this much extra risk, even one of Hard's own is judged like any other.
_MOST_EXCUSED = 0.25
# The least figure above 0 that the answer's four decimals can show.
_LEAST = 0.0001


class _Standard(NamedTuple):
    """The move of Hard's that another is held to."""

    best: Outlook
    best_share: float
    played_share: float
    approves: bool  # whether Hard plays the other too


def judge(position: Position, move: MoveDict) -> JudgedMove:
    """Any legal move may be judged, whether or not it was played."""
    played = position.outlook(move)
    best, best_share, played_share, approves = _standard(position, played)
    extra_risk = _extra_risk(played, best)
    # Where a round can be won or lost by more than one die, risk alone does not say what is better.
    uneven = position.stakes.by_difference or "exact" in (move["move"], best.move["move"])
    shortfall = (best.payoff - played.payoff) / 2 if uneven else extra_risk
    blunder = reasons.blunder(position, played)
    judgement = "mistake" if blunder else _judgement(min(extra_risk, shortfall))

    comparison: Comparison
    if judgement == "good":
        reason, cost = reasons.praise(position, played, best), 0.0
        comparison = "same" if approves else "as_safe" if extra_risk < DOUBTFUL else "pays_more"
    else:
        reason = blunder or reasons.fault(position, played, best, judgement)
        cost = max(round(shortfall * position.stakes.stake(position.decision.seat), 4), _LEAST)
        comparison = "riskier"
    return {
        "move": move,
        "call": _call(played.claim),
        "held": played.claim.held,
        "probability": _probability(played.claim),
        "read_probability": played.true,
        "exact_probability": round(1 - played.risk, 4) if move["move"] == "exact" else None,
        "bluff": played.claim.bluff,
        "best": best.move,
        "best_share": round(best_share, 4),
        "played_share": round(played_share, 4),
        "risk": played.risk,
        "best_risk": best.risk,
        "cost": cost,
        "judgement": judgement,
        "reason": reason,
        "explanation": reasons.explanation(position, reason, played, best),
        "comparison": comparison,
    }


def _standard(position: Position, played: Outlook) -> _Standard:
    """Hard's favourite, with its reading of habits, or without if it then plays this move."""
    action = position.action_of(played.move)
    opinions = position.shares, position.plain_shares
    approving = [s for s in opinions if action is not None and s[action] >= _FAIR_SHARE * s.max()]
    shares = approving[0] if approving else position.shares
    best = position.outlook(position.move_of(int(shares.argmax())))
    share = 0.0 if action is None else float(shares[action])
    extra_risk = _extra_risk(played, best)
    if not approving or extra_risk < DOUBTFUL:
        return _Standard(best, float(shares.max()), share, approves=bool(approving))
    cannot_be_true = played.move["move"] == "call" and played.true == 0
    if cannot_be_true or extra_risk >= _MOST_EXCUSED:
        return _Standard(best, float(shares.max()), share, approves=False)
    # Hard mixes its moves so as not to be read. One of them is no fault for not being another.
    return _Standard(played, share, share, approves=True)


def _extra_risk(played: Outlook, best: Outlook) -> float:
    return round(played.risk - best.risk, 4)


def _judgement(worse_by: float) -> Judgement:
    return "mistake" if worse_by >= MISTAKE else "doubtful" if worse_by >= DOUBTFUL else "good"


def _call(claim: Claim) -> JudgedCall:
    call: JudgedCall = {"quantity": claim.quantity, "face": claim.face}
    if claim.pure is not None:
        call["pure"] = claim.pure
    return call


def _probability(claim: Claim) -> float:
    """Rounding must not make a certainty of it."""
    if 0 < claim.needed <= claim.unseen:
        return min(max(round(claim.probability, 4), _LEAST), 1 - _LEAST)
    return claim.probability

"""The JSON of a review. docs/review.md explains each field."""

from typing import Annotated, Literal, NotRequired, TypedDict

from games.engine.rules.moves import MoveDict
from games.engine.rules.outcomes import Loss
from games.engine.shapes import Share

Judgement = Literal["good", "doubtful", "mistake"]
Reason = Literal[
    "only_move",
    "best_move",
    "sound_call",
    "sound_bluff",
    "sound_challenge",
    "sound_exact",
    "hasty_challenge",
    "missed_challenge",
    "missed_exact",
    "long_shot_exact",
    "overbid",
    "reckless_bluff",
    "weak_call",
    "challenged_proven_call",
    "impossible_exact",
    "raised_impossible_call",
    "impossible_call",
]
Explanation = Literal[
    "only_move",
    "certain_call",
    "likely_call",
    "unlikely_call",
    "cornered_call",
    "sound_bluff",
    "pure_bluff",
    "certain_challenge",
    "likely_challenge",
    "unlikely_challenge",
    "cornered_challenge",
    "even_odds",
    "sound_exact",
    "hasty_challenge",
    "missed_challenge",
    "missed_exact",
    "long_shot_exact",
    "overbid",
    "reckless_bluff",
    "safe_for_now",
    "wrong_face",
    "missed_clue",
    "too_low",
    "weak_call",
    "challenged_proven_call",
    "impossible_exact",
    "raised_impossible_call",
    "impossible_call",
]
Comparison = Literal["same", "as_safe", "pays_more", "riskier"]
Fortune = Literal["bad_luck", "toss_up", "against_odds", "read", "spot_on", "good_luck"]
Factor = Literal["decisions", "gifts", "outplay", "luck"]
Cause = Literal["mistake", "bluff_caught", "call_failed", "call_held", "exact_won", "exact_lost"]


class JudgedCall(TypedDict):
    quantity: int
    face: int
    pure: NotRequired[Annotated[bool, "Only under `wild_ones: declared`."]]


class JudgedMove(TypedDict):
    """A move, judged by what its seat knew."""

    move: MoveDict
    call: Annotated[JudgedCall, "The call made, challenged or said exact to."]
    held: Annotated[int, "How many of the mover's dice count toward the call."]
    probability: Annotated[float, "That the call is true, from the mover's dice alone."]
    read_probability: Annotated[float, "The same, also reading the others' calls."]
    exact_probability: Annotated[Share | None, "For an exact: that the count equals the call."]
    bluff: bool
    best: Annotated[MoveDict, "Hard's move, with which this one is compared."]
    best_share: Annotated[float, "How often Hard picks `best`."]
    played_share: Annotated[float, "How often Hard picks the move played."]
    risk: Annotated[float, "The chance of losing this round after the move played."]
    best_risk: Annotated[float, "The same after `best`."]
    cost: Annotated[float, "The winning chance given away: 0 for a good move."]
    judgement: Annotated[Judgement, "From what the mover knew."]
    reason: Reason
    explanation: Annotated[Explanation, "A finer `reason`."]
    comparison: Annotated[Comparison, "How the move stands to `best`."]


class MoveReview(JudgedMove):
    version: int
    round: int
    seat: int
    auto: Annotated[bool, "A CPU moved for an absent player. It counts in no summary."]
    count: Annotated[int, "The true count."]
    true: Annotated[bool, "Whether the call was true."]
    won: Annotated[bool | None, "Null for a call."]
    loss: Annotated[Loss | None, "What the mover lost, if the round ended on this move."]
    fortune: Annotated[Fortune | None, "The part of luck in a loss, or in a win against the odds."]


class SeatReview(TypedDict):
    """`start_chance`, `decisions`, `opponents` and `luck` add up to `end_chance`."""

    seat: int
    moves: int
    auto_moves: int
    calls: int
    bluffs: int
    challenges: int
    challenges_won: int
    exacts: int
    exacts_won: int
    good: int
    doubtful: int
    mistakes: int
    accuracy: Annotated[Share | None, "Falls with the cost of its moves. Null with no moves."]
    start_chance: float
    end_chance: float
    decisions: Annotated[float, "Winning chance given away by its own moves: 0 or less."]
    opponents: Annotated[float, "The sum of `gifts` and `outplay`."]
    luck: Annotated[float, "What the rolls of the dice were worth. Its mean is 0 for any player."]
    gifts: Annotated[float, "Winning chance handed to it by others' faults: 0 or more."]
    outplay: Annotated[float, "The rest: reading and guessing better than the others, or worse."]
    decided_by: Annotated[Factor | None, "The part that did most to take it to `end_chance`."]


class Standing(TypedDict):
    round: Annotated[int, "0 is the start; the others follow a reveal."]
    version: int
    dice: list[int]
    lives: Annotated[list[int] | None, "Null unless `penalty` is `life`."]
    chances: Annotated[list[float], "Each seat's chance of winning."]


class TurningPoint(TypedDict):
    round: int
    version: Annotated[int, "Of the reveal."]
    seat: Annotated[int, "The seat that gained most."]
    swing: float
    cause: Cause
    move: Annotated[int, "The version of the move to look at."]


class Review(TypedDict):
    """Every list is empty for a game that never started."""

    method: Annotated[int, "The version of the analysis."]
    seats: list[SeatReview]
    timeline: list[Standing]
    turning_points: list[TurningPoint]
    moves: list[MoveReview]


class OpponentDice(TypedDict):
    """What an opponent's calls so far say about its dice."""

    seat: int
    dice: int
    calls: Annotated[int, "How many it has made in this round."]
    expected: Annotated[list[float], "How many dice show each face, on average, ones first."]
    held: Annotated[float, "How many count toward the move's `call`, on average."]
    usual_held: Annotated[float, "The same for a hand about which nothing is known."]


class OtherHands(TypedDict):
    """How often Hard does each thing, over the hands with `held` dice toward the move's `call`."""

    held: int
    challenge: Share
    exact: Share
    same_face: Annotated[Share, "It calls the face of `call`."]
    other_face: Share


class MoveDetail(TypedDict):
    version: int
    opponents: Annotated[list[OpponentDice], "In turn order from the mover."]
    other_hands: list[OtherHands]

"""The JSON of a review. docs/review.md explains each field."""

from typing import Annotated, Literal, NotRequired, TypedDict

from games.engine.rules.moves import MoveDict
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
Cause = Literal["mistake", "bluff_caught", "call_failed", "call_held", "exact_won", "exact_lost"]


class JudgedCall(TypedDict):
    quantity: int
    face: int
    pure: NotRequired[Annotated[bool, "Only under `wild_ones: declared`."]]


class MoveReview(TypedDict):
    version: int
    round: int
    seat: int
    move: MoveDict
    auto: Annotated[bool, "A CPU moved for an absent player. It counts in no summary."]
    call: Annotated[JudgedCall, "The call made, challenged or said exact to."]
    held: Annotated[int, "How many of the mover's dice count toward the call."]
    probability: Annotated[float, "That the call is true, from the mover's dice alone."]
    read_probability: Annotated[float, "The same, also reading the others' calls."]
    exact_probability: Annotated[Share | None, "For an exact: that the count equals the call."]
    count: Annotated[int, "The true count."]
    true: Annotated[bool, "Whether the call was true."]
    bluff: bool
    won: Annotated[bool | None, "Null for a call."]
    best: Annotated[MoveDict, "What Hard would most likely have done."]
    best_share: Annotated[float, "How often Hard picks `best`."]
    played_share: Annotated[float, "How often Hard picks the move played."]
    risk: Annotated[float, "The chance of losing this round after the move played."]
    best_risk: Annotated[float, "The same after `best`."]
    cost: Annotated[float, "The winning chance given away."]
    judgement: Annotated[Judgement, "From what the mover knew."]
    reason: Reason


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
    accuracy: Annotated[Share | None, "Null with no moves."]
    start_chance: float
    end_chance: float
    decisions: Annotated[float, "Winning chance given away by its own moves: 0 or less."]
    opponents: Annotated[float, "Winning chance handed to it by others' moves."]
    luck: float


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

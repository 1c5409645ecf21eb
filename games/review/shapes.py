"""The JSON of a review. docs/review.md explains each field."""

from typing import Literal, NotRequired, TypedDict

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


class Move(TypedDict):
    move: Literal["call", "challenge", "exact"]
    quantity: NotRequired[int]
    face: NotRequired[int]


class Call(TypedDict):
    quantity: int
    face: int


class MoveReview(TypedDict):
    version: int
    round: int
    seat: int
    move: Move
    auto: bool
    call: Call
    held: int
    probability: float
    read_probability: float
    exact_probability: float | None
    count: int
    true: bool
    bluff: bool
    won: bool | None
    best: Move
    best_share: float
    played_share: float
    risk: float
    best_risk: float
    cost: float
    judgement: Judgement
    reason: Reason


class SeatReview(TypedDict):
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
    accuracy: float | None
    start_chance: float
    end_chance: float
    decisions: float
    opponents: float
    luck: float


class Standing(TypedDict):
    round: int
    version: int
    dice: list[int]
    chances: list[float]


class TurningPoint(TypedDict):
    round: int
    version: int
    seat: int
    swing: float
    cause: Cause
    move: int


class Review(TypedDict):
    method: int
    seats: list[SeatReview]
    timeline: list[Standing]
    turning_points: list[TurningPoint]
    moves: list[MoveReview]

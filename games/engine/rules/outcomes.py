"""What a reveal did, in the form that clients and reviews put into words."""

from typing import Annotated, Literal, TypedDict

Verdict = Literal["call_held", "call_failed", "exact_won", "exact_lost"]


class Loss(TypedDict):
    seat: int
    dice: int
    lives: int


class Outcome(TypedDict):
    """What a round's reveal did."""

    round: int
    verdict: Verdict
    counted_faces: Annotated[list[int], "The call's face, and 1 if ones counted toward it."]
    counts: Annotated[list[int], "How many dice counted in each seat's hand."]
    losses: list[Loss]
    out: Annotated[list[int], "The seats that lost their last die or life."]


def showdown_won(verdict: Verdict) -> bool:
    """Whether the seat that challenged, or said exact, was right."""
    return verdict in ("call_failed", "exact_won")

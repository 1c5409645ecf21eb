"""A move: a call, or one of the two ways to end a round."""

from typing import Literal, NotRequired, TypedDict

from games.engine.rules.calls import Call

Showdown = Literal["challenge", "exact"]
Move = Call | Showdown

MoveKind = Literal["call", "challenge", "exact"]


class MoveDict(TypedDict):
    """A move as JSON. Only a call has a quantity and a face, and may be pure."""

    move: MoveKind
    quantity: NotRequired[int]
    face: NotRequired[int]
    pure: NotRequired[bool]

"""The JSON of drills. docs/coach.md explains each field."""

from typing import Annotated, Literal, TypedDict

from games.coaching.library import Theme
from games.engine.shapes import Id, Time
from games.engine.views import View
from games.review.shapes import JudgedMove

DrillKind = Literal["mistake", "graded", "daily"]


class Question(TypedDict):
    view: Annotated[View, "The position, with you to move. It belongs to no game."]


class DrillDict(Question):
    id: Id
    kind: DrillKind
    theme: Annotated[Theme | None, "Only for a graded position."]
    grade: Annotated[int | None, "Only for a graded position: 1 to 3, easiest first."]


class DailyResult(TypedDict):
    answer: Annotated[JudgedMove, "Your first."]
    players: Annotated[int, "How many have answered."]
    solved: Annotated[int, "How many of their first answers were good."]


class Daily(DrillDict):
    day: Annotated[str, ("format", "date"), "In UTC."]
    streak: Annotated[int, "The days in a row that you have solved, up to today or yesterday."]
    result: Annotated[DailyResult | None, "Null until you have answered."]


class DrillAnswer(JudgedMove):
    """Any move that is judged `good` is a right answer."""

    due_at: Annotated[Time | None, "When the drill returns. Null if it does not."]
    game: Annotated[Id | None, "Where you made this mistake."]
    version: int | None
    daily: Annotated[Daily | None, "For the daily position: with your result."]


class ThemeProgress(TypedDict):
    theme: Theme
    positions: int
    learnt: int


class DrillProgress(TypedDict):
    due: Annotated[int, "Mistakes and missed positions that are waiting now."]
    later: Annotated[int, "Those that will return."]
    learnt: int
    next_due_at: Annotated[Time | None, "When the first of the `later` ones returns."]
    themes: list[ThemeProgress]

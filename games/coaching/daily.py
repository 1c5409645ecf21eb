"""One position a day, the same for everyone. A player's first answer is their result."""

from datetime import UTC, date, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Count, Q
from django.utils import timezone

from accounts import services as accounts
from accounts.models import User
from games.coaching import library, puzzles
from games.coaching.shapes import Daily, DailyResult, DrillAnswer
from games.engine.rules.moves import MoveDict
from games.models.coaching import DailyAnswer
from games.review.judging import judge

_DAY = timedelta(days=1)


def today() -> date:
    return timezone.now().astimezone(UTC).date()


def day_of(drill_id: UUID) -> date | None:
    """Yesterday's stays open, for whoever was thinking at midnight."""
    return next((day for day in (today(), today() - _DAY) if _id_on(day) == drill_id), None)


def read(user: User, day: date) -> Daily:
    drill_id = str(_id_on(day))
    return {
        "id": drill_id,
        "kind": "daily",
        "theme": None,
        "grade": None,
        "view": puzzles.view_of(_puzzle_on(day), drill_id, str(user.id), timezone.now()),
        "day": day.isoformat(),
        "streak": _streak(user, day),
        "result": _result(user, day),
    }


def answer(user: User, day: date, move: MoveDict) -> DrillAnswer:
    puzzle = _puzzle_on(day)
    move = puzzles.as_legal(puzzle, move)
    judged = judge(puzzles.position_of(puzzle), move)
    with transaction.atomic():
        accounts.hold(user.id)
        first = {"good": judged["judgement"] == "good", "judged": judged}
        DailyAnswer.objects.get_or_create(user=user, day=day, defaults=first)
    return {**judged, "due_at": None, "game": None, "version": None, "daily": read(user, day)}


def _id_on(day: date) -> UUID:
    return library.drill_id(day.isoformat())


def _puzzle_on(day: date) -> puzzles.Puzzle:
    entries = library.dailies()
    return entries[day.toordinal() % len(entries)].puzzle


def _streak(user: User, day: date) -> int:
    results = dict(DailyAnswer.objects.filter(user=user).values_list("day", "good"))
    last = day if day in results else day - _DAY
    streak = 0
    while results.get(last - streak * _DAY):
        streak += 1
    return streak


def _result(user: User, day: date) -> DailyResult | None:
    answers = DailyAnswer.objects.filter(day=day)
    if (own := answers.filter(user=user).first()) is None:
        return None
    counts = answers.aggregate(players=Count("day"), solved=Count("day", filter=Q(good=True)))
    return {"answer": own.judged, "players": counts["players"], "solved": counts["solved"]}

"""A player's queue of drills: their own mistakes first, and then the graded positions."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from uuid import UUID

import msgspec
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts import services as accounts
from accounts.models import User
from games.coaching import library, puzzles
from games.coaching.library import THEMES, Theme
from games.coaching.puzzles import Puzzle
from games.coaching.shapes import DrillAnswer, DrillDict, DrillProgress
from games.engine import Refusal, format_time
from games.engine.refusals import gettext_noop
from games.engine.rules.moves import MoveDict
from games.models.coaching import Drill, Study
from games.review.judging import judge

# How long a drill stays away after 0, 1 and 2 good answers in a row. After one more it is learnt.
INTERVALS = (timedelta(minutes=10), timedelta(days=1), timedelta(days=3))


def set_mistakes(study: Study, mistakes: Mapping[int, Puzzle]) -> None:
    """Make these, by version, the drills from one game. Those that stay keep their progress."""
    own = {"user_id": study.user_id, "game_id": study.game_id}
    Drill.objects.filter(**own).exclude(version__in=mistakes).delete()
    Drill.objects.bulk_create(
        (
            Drill(
                **own,
                id=library.drill_id(f"{study.game_id}/{version}"),
                version=version,
                puzzle=msgspec.to_builtins(puzzle),
                due_at=study.finished_at,
            )
            for version, puzzle in mistakes.items()
        ),
        update_conflicts=True,
        unique_fields=["user", "id"],
        update_fields=["puzzle"],
    )


def next_drill(user: User, theme: Theme | None = None) -> DrillDict:
    """It stays the same until it is answered. With a theme, only graded positions are served."""
    graded = [key for key, entry in library.graded().items() if theme in (None, entry.theme)]
    rows = _drills_of(user).filter(id__in=graded) if theme else _drills_of(user)
    due = rows.filter(due_at__lte=timezone.now())
    answered = dict(rows.filter(game_id=None).values_list("id", "answered_at"))
    drill = (
        due.exclude(answered_at=None).order_by("due_at", "id").first()
        or due.order_by("-due_at", "id").first()  # The newest game's mistakes are the freshest.
        or next((Drill(id=key) for key in graded if key not in answered), None)
        or rows.filter(game_id=None).earliest("answered_at", "id")
    )
    return _shown(drill, user)


def read(user: User, drill_id: UUID) -> DrillDict:
    return _shown(_find(user, drill_id), user)


def answer(user: User, drill_id: UUID, move: MoveDict) -> DrillAnswer:
    puzzle = _puzzle(_find(user, drill_id))
    move = puzzles.as_legal(puzzle, move)
    judged = judge(puzzles.position_of(puzzle), move)
    with transaction.atomic():
        accounts.hold(user.id)  # So that two answers sent together count once.
        drill = _find(user, drill_id)
        _schedule(drill, judged["judgement"] == "good", timezone.now())
        drill.save()
    return {
        **judged,
        "due_at": format_time(drill.due_at) if drill.due_at else None,
        "game": str(drill.game_id) if drill.game_id else None,
        "version": drill.version,
        "daily": None,
    }


def progress(user: User) -> DrillProgress:
    now, dues = timezone.now(), dict(_drills_of(user).values_list("id", "due_at"))
    learnt = {key for key, due_at in dues.items() if not due_at}
    later = [due_at for due_at in dues.values() if due_at and due_at > now]
    by_theme = {
        theme: {key for key, entry in library.graded().items() if entry.theme == theme}
        for theme in THEMES
    }
    return {
        "due": len(dues) - len(learnt) - len(later),
        "later": len(later),
        "learnt": len(learnt),
        "next_due_at": format_time(min(later)) if later else None,
        "themes": [
            {"theme": theme, "positions": len(keys), "learnt": len(keys & learnt)}
            for theme, keys in by_theme.items()
        ],
    }


def _schedule(drill: Drill, good: bool, now: datetime) -> None:
    if _counts(drill, good, now):
        knew_it = good and not drill.answered_at and not drill.game_id
        drill.streak = len(INTERVALS) if knew_it else drill.streak + 1 if good else 0
        drill.due_at = now + INTERVALS[drill.streak] if drill.streak < len(INTERVALS) else None
    drill.answered_at = now


def _counts(drill: Drill, good: bool, now: datetime) -> bool:
    """A repeat or a second guess changes nothing. A later miss brings back what was learnt."""
    if not drill.answered_at:
        return True
    if drill.due_at:
        return drill.due_at <= now
    return not good and drill.answered_at + INTERVALS[0] <= now


def _drills_of(user: User) -> QuerySet[Drill]:
    """Without the graded positions of other releases."""
    return Drill.objects.filter(Q(game_id__isnull=False) | Q(id__in=library.graded()), user=user)


def _find(user: User, drill_id: UUID) -> Drill:
    if drill := _drills_of(user).filter(id=drill_id).first():
        return drill
    if drill_id in library.graded():
        return Drill(user=user, id=drill_id)
    raise Refusal("not_found", gettext_noop("You have no drill with this id."))


def _puzzle(drill: Drill) -> Puzzle:
    if drill.puzzle:
        return msgspec.convert(drill.puzzle, Puzzle)
    return library.graded()[drill.id].puzzle


def _shown(drill: Drill, user: User) -> DrillDict:
    entry = library.graded().get(drill.id)
    return {
        "id": str(drill.id),
        "kind": "graded" if entry else "mistake",
        "theme": entry.theme if entry else None,
        "grade": entry.grade if entry else None,
        "view": puzzles.view_of(_puzzle(drill), str(drill.id), str(user.id), timezone.now()),
    }

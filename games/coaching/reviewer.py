"""A worker's spare time: reviewing finished games for their players, newest first."""

import functools
import hashlib
import logging
import random
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from uuid import UUID

import msgspec
import psutil
from django.conf import settings
from django.db import InterfaceError, OperationalError, transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from games import bulk, feed, store
from games.coaching import drills, measures, notes, puzzles, updates
from games.coaching.notes import Lesson, Notes
from games.history.reviews import analysis_release
from games.models.coaching import Study
from games.review.facts import played_game
from games.scheduling import due_queue

logger = logging.getLogger(__name__)

# A task starts no new game after this long.
TASK_SECONDS = 0.5
# A game whose worker dies, or loses the database, is tried again after this long.
LEASE = timedelta(minutes=5)
# A review that play has held up for this long at one step frees its thread, and starts again later.
PATIENCE_SECONDS = 2.0
_WAIT_SECONDS = 0.02
# On a busy machine this share of tasks still review, so that insights are late but never stop.
_WHILE_BUSY = 0.05
_SAMPLE_SECONDS = 0.05

# One review at a time in each process, so that they never take more than one of its threads.
_reviewing = threading.Lock()


class _Busy(Exception):
    """Games keep needing the workers."""


def review_some() -> int:
    """Review waiting games for a short while, and return their number."""
    if not _reviewing.acquire(blocking=False):
        return 0
    done = 0
    try:
        if not _waiting().exists() or (_machine_is_busy() and random.random() >= _WHILE_BUSY):
            return 0
        end = time.monotonic() + TASK_SECONDS
        with suppress(_Busy):
            while time.monotonic() < end and (game_id := _take()):
                _review(game_id)
                done += 1
    finally:
        _reviewing.release()
    return done


def renew() -> None:
    """Queue the games that another release reviewed. Their notes serve until they are replaced."""
    outdated = Study.objects.filter(due_at=None).exclude(release=release())
    with transaction.atomic():
        feed.lock(updates.CONSUMER)
        outdated.update(due_at=F("finished_at"))


@functools.cache
def release() -> str:
    """A digest of all the code and weights that notes and drills follow from."""
    digest = hashlib.sha256(analysis_release().encode())
    for module in (measures, notes, puzzles):
        digest.update(Path(str(module.__file__)).read_bytes())
    return digest.hexdigest()[:16]


def _waiting() -> QuerySet[Study]:
    return Study.objects.filter(due_at__lte=timezone.now())


def _machine_is_busy() -> bool:
    """Whether a review would take CPU time from the web process, or from PostgreSQL."""
    limit: int = settings.REVIEW_LOAD
    return limit < 100 and psutil.cpu_percent(_SAMPLE_SECONDS) > limit


def _take() -> UUID | None:
    now, waiting = timezone.now(), _waiting()
    while game_id := waiting.order_by("-finished_at").values_list("game_id", flat=True).first():
        if waiting.filter(game_id=game_id).update(due_at=now + LEASE):  # Or another worker has it.
            return game_id
    return None


def _review(game_id: UUID) -> None:
    studies = Study.objects.filter(game_id=game_id)
    seats = set(studies.values_list("seat", flat=True))
    lessons = {seat: Lesson(Notes(), {}) for seat in seats}
    try:
        _give_way()
        events = store.read_events(str(game_id))
        with bulk.skipping_if_damaged(str(game_id), events):
            if game := played_game(events):
                lessons = notes.study(game, seats, _give_way)
        _store(game_id, lessons)
    except _Busy:
        studies.update(due_at=F("finished_at"))
        raise
    except (InterfaceError, OperationalError):
        raise
    except Exception:  # The same code would fail on the same events again.
        logger.exception("Game %s cannot be reviewed, and waits for another release", game_id)
        studies.update(due_at=None, release=release())


def _give_way() -> None:
    """Python runs one thread at a time, so a review would slow down a CPU that is thinking."""
    give_up = time.monotonic() + PATIENCE_SECONDS
    while due_queue.any_due(timezone.now()):
        if time.monotonic() >= give_up:
            raise _Busy
        time.sleep(_WAIT_SECONDS)


@transaction.atomic
def _store(game_id: UUID, lessons: Mapping[int, Lesson]) -> None:
    feed.lock(updates.CONSUMER)
    # Read again, since a player may have been merged or erased meanwhile.
    for study in Study.objects.filter(game_id=game_id, seat__in=lessons):
        lesson = lessons[study.seat]
        study.notes, study.release = msgspec.to_builtins(lesson.notes), release()
        study.due_at = None
        study.save(force_update=True)
        drills.set_mistakes(study, lesson.drills)

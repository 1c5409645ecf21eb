"""Which due games a worker takes next. The queue is the `due_at` column, not Redis."""

from datetime import datetime, timedelta

from django.db import connection
from django.utils import timezone

from games.models import Game

LEASE = timedelta(seconds=2)
BATCH = 10  # Few enough for a busy worker to finish well within the lease.
MAX_BACKOFF_SECONDS = 300
BADLY_OVERDUE = timedelta(seconds=5)

_WAITING = """
    SELECT id FROM games_game
    WHERE due_at <= %(now)s AND (leased_until IS NULL OR leased_until <= %(now)s)
    ORDER BY due_at
"""
_TAKE = f"""
    UPDATE games_game SET leased_until = %(until)s
    WHERE id = ANY(ARRAY({_WAITING} LIMIT {BATCH} FOR NO KEY UPDATE SKIP LOCKED))
    RETURNING due_at, id::text
"""
_BACK_OFF = """
    UPDATE games_game SET failures = least(failures + 1, 100),
        leased_until = %s + least(2 ^ (failures + 1), %s) * interval '1 second'
    WHERE id = %s
"""


def take(now: datetime) -> list[str]:
    """Lease the games due longest: no other worker gets one until it moves or `LEASE` ends."""
    with connection.cursor() as cursor:
        cursor.execute(_TAKE, {"now": now, "until": now + LEASE})
        return [game_id for _, game_id in sorted(cursor.fetchall())]


def any_waiting(now: datetime) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(f"{_WAITING} LIMIT 1", {"now": now})
        return cursor.fetchone() is not None


def any_due(now: datetime) -> bool:
    """Whether a game is waiting for a worker, or has one now. One that keeps failing is not."""
    return Game.objects.filter(due_at__lte=now, failures=0).exists()


def back_off(game_id: str) -> None:
    """Put off a game whose work failed, for twice as long after each failure in a row."""
    with connection.cursor() as cursor:
        cursor.execute(_BACK_OFF, [timezone.now(), MAX_BACKOFF_SECONDS, game_id])


def overdue_count() -> int:
    return Game.objects.filter(due_at__lt=timezone.now() - BADLY_OVERDUE).count()

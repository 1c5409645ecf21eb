"""The database's size and the requests shed, by the hour, for the dashboard."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import connection
from django.db.models import Sum
from django.utils import timezone

from config import sql
from games.models.site import Usage

DAY = timedelta(days=1)
KEPT_FOR = timedelta(days=30)

_ADD_SHED = """
    INSERT INTO games_usage AS old (hour, shed) VALUES (%s, %s)
    ON CONFLICT (hour) DO UPDATE SET shed = old.shed + excluded.shed
"""


class Growth(NamedTuple):
    bytes_a_day: float
    days: int


def database_bytes() -> int:
    [(size,)] = sql.rows("SELECT pg_database_size(current_database())")
    return int(size)


def measure() -> None:
    Usage.objects.update_or_create(hour=_this_hour(), defaults={"database_bytes": database_bytes()})
    Usage.objects.filter(hour__lt=_this_hour() - KEPT_FOR).delete()


def growth(bytes_now: int) -> Growth | None:
    """Since the oldest measurement that is kept. None until that is a day old."""
    measured = Usage.objects.filter(hour__lte=timezone.now() - DAY, database_bytes__isnull=False)
    oldest = measured.order_by("hour").first()
    if oldest is None or oldest.database_bytes is None:
        return None
    days = (timezone.now() - oldest.hour) / DAY
    return Growth((bytes_now - oldest.database_bytes) / days, int(days))


def add_shed(requests: int) -> None:
    with connection.cursor() as cursor:
        cursor.execute(_ADD_SHED, [_this_hour(), requests])


def shed_within(span: timedelta) -> int:
    recent = Usage.objects.filter(hour__gt=timezone.now() - span)
    return int(recent.aggregate(total=Sum("shed", default=0))["total"])


def _this_hour() -> datetime:
    return timezone.now().replace(minute=0, second=0, microsecond=0)

"""Who and what is alive: people in lobbies, and the service's own processes."""

from collections.abc import Collection
from contextlib import suppress
from datetime import datetime, timedelta

from django.db import OperationalError, connection
from django.utils import timezone

from games.engine import State
from games.models import Heartbeat, Presence

# How long a role may miss its heartbeat and still count as alive. Web processes beat every
# second, and a worker whenever the sweeper asks it to.
SILENCE: dict[str, timedelta] = {
    Heartbeat.Role.WEB: timedelta(seconds=3),
    Heartbeat.Role.WORKER: timedelta(seconds=15),
}

_BEAT = """
    INSERT INTO games_heartbeat AS old (role, alive_since, seen_at)
    VALUES (%(role)s, %(now)s, %(now)s)
    ON CONFLICT (role) DO UPDATE SET
        alive_since = CASE WHEN old.seen_at < %(gap)s OR %(outage)s THEN %(now)s
            ELSE old.alive_since END,
        seen_at = greatest(old.seen_at, %(now)s)
"""
_SEE = """
    INSERT INTO games_presence (game_id, user_id, seen_at)
    SELECT game_id, user_id, %s FROM unnest(%s::uuid[], %s::uuid[]) AS seen (game_id, user_id)
    ORDER BY 1, 2
    ON CONFLICT (game_id, user_id) DO UPDATE SET seen_at = excluded.seen_at
"""


def beat(role: Heartbeat.Role, *, outage: bool = False) -> None:
    """With `outage`, the process is alive but keeps players waiting, which counts as a gap."""
    now = timezone.now()
    gap = now - SILENCE[role]
    with connection.cursor() as cursor:
        cursor.execute(_BEAT, {"role": role.value, "now": now, "gap": gap, "outage": outage})


def alive_since(role: Heartbeat.Role) -> datetime | None:
    """Since when some process in this role has been alive without a gap; None if none is."""
    recent = Heartbeat.objects.filter(role=role, seen_at__gte=timezone.now() - SILENCE[role])
    return recent.values_list("alive_since", flat=True).first()


def presence_matters(state: State, user: str) -> bool:
    """Whether to record that the user is here. It only decides who hosts a shared lobby."""
    if state.status != "lobby" or state.quick or state.tournament or state.setup.is_slow:
        return False
    return len(state.users) > 1 and user in state.users and user not in state.bots


def note_present(pairs: Collection[tuple[str, str]]) -> None:
    """Record that each (game id, user id) was seen just now, unless nothing can be written.

    The heartbeat then has a gap too, so no host is blamed, and reads must go on.
    """
    if pairs:
        games, users = zip(*pairs, strict=True)
        with suppress(OperationalError), connection.cursor() as cursor:
            cursor.execute(_SEE, [timezone.now(), list(games), list(users)])


def last_seen(game_id: str) -> dict[str, datetime]:
    rows = Presence.objects.filter(game_id=game_id).values_list("user_id", "seen_at")
    return {str(user): seen_at for user, seen_at in rows}

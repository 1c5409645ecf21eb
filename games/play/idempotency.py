"""Run a request at most once for each key."""

from collections.abc import Callable

from django.db import connection, transaction
from django.utils import timezone

from games import store
from games.engine import Refusal
from games.engine.refusals import gettext_noop
from games.models import IdempotencyKey
from games.store import Key, Log

# A concurrent repeat waits here until the first request commits or rolls back.
_CLAIM = """
    INSERT INTO games_idempotencykey (user_id, key, fingerprint, game_id, created_at)
    VALUES (%s, %s, %s, %s, %s) ON CONFLICT DO NOTHING
"""


def once(key: Key, action: Callable[[], Log], game_id: str | None = None) -> Log:
    """Run `action` and return its game. On a repeat, return that game as it is now.

    A refused action leaves its key unused. Passing `game_id`, where it is known, saves a write.
    """
    row = IdempotencyKey.objects.filter(user_id=key.user_id, key=key.key)
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(_CLAIM, [*key, game_id, timezone.now()])
        if cursor.rowcount:
            log = action()
            if log.state.id != game_id:
                row.update(game_id=log.state.id)
            return log
    first = row.get()
    if first.fingerprint != key.fingerprint:
        message = gettext_noop("This Idempotency-Key was already used for a different request.")
        raise Refusal("idempotency_mismatch", message)
    return store.load(str(first.game_id))

"""Takes over our tasks from Celery's default queue, which other applications may be using.

Earlier releases queued them there, as does a program that calls them from its own Celery app.
"""

from collections.abc import Container
from contextlib import suppress
from typing import cast

import msgspec

from config import redis
from games.scheduling import wakeups

SHARED_QUEUE = "celery"
PAGE = 200

_MOVE = """
if redis.call('LREM', KEYS[1], 1, ARGV[1]) > 0 then redis.call('LPUSH', KEYS[2], ARGV[1]) end
"""

_start = 0


def adopt(tasks: Container[str]) -> None:
    """Move these tasks to our queue, from the next page of that one. May raise `redis.ERRORS`."""
    global _start
    client = redis.client(redis.BACKGROUND_TIMEOUT)
    page = cast("list[bytes]", client.lrange(SHARED_QUEUE, _start, _start + PAGE - 1))
    ours = [message for message in page if _task_of(message) in tasks]
    for message in ours:
        client.eval(_MOVE, 2, SHARED_QUEUE, wakeups.queue_key(), message.decode())
    _start = _start + PAGE - len(ours) if len(page) == PAGE else 0


def _task_of(message: bytes) -> str | None:
    with suppress(msgspec.DecodeError, KeyError, TypeError):
        return str(msgspec.json.decode(message)["headers"]["task"])
    return None

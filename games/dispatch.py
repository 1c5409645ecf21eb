"""What follows a commit: wake other processes' streams, and enqueue work that is soon due.

Both go through Redis, from a thread of their own, and both may fail harmlessly: streams also
poll PostgreSQL, and the sweeper finds every game whose `due_at` has passed.
"""

import logging
import queue
import threading
import time
from datetime import timedelta
from functools import cache
from typing import Any

import redis
from celery import current_app
from django.conf import settings
from django.utils import timezone
from kombu.exceptions import KombuError
from redis.backoff import NoBackoff
from redis.retry import Retry

from games.engine import State, next_due
from games.engine.schedule import REVEAL_TIME
from games.store import Log

logger = logging.getLogger(__name__)

WAKE_CHANNEL = "liarsdice:wake"
RUN_DUE_TASK = "games.run_due"
REDIS_TIMEOUT = 0.5
REDIS_ERRORS = (redis.RedisError, KombuError, OSError)
# Celery's timer may fire a moment early, and a task that finds nothing due does nothing.
_TIMER_MARGIN = timedelta(milliseconds=5)
_GATHER_SECONDS = 0.01  # A busy process sends many wake-ups in one message.
_RETRY_SECONDS = 1.0

_outbox: queue.Queue[State] = queue.Queue(maxsize=10_000)
_starting = threading.Lock()


def after_commit(log: Log, **_: Any) -> None:
    with _starting:
        _sender()
    try:
        _outbox.put_nowait(log.state)
    except queue.Full:
        logger.warning("Dropped a wake-up: the outbox is full")


def enqueue(task: str, *args: str, **options: Any) -> None:
    """By name, so that web processes need not import the tasks. May raise `REDIS_ERRORS`."""
    current_app.send_task(task, args, ignore_result=True, **options)


def parse_wake(message: bytes) -> dict[str, int]:
    """The newest version of each game that a wake-up names."""
    return {game: int(version) for game, version in map(str.split, message.decode().splitlines())}


@cache
def _sender() -> threading.Thread:
    thread = threading.Thread(target=_send_forever, name="dispatch", daemon=True)
    thread.start()
    return thread


def _send_forever() -> None:
    client = redis.Redis.from_url(
        settings.REDIS_URL,
        socket_timeout=REDIS_TIMEOUT,
        socket_connect_timeout=REDIS_TIMEOUT,
        retry=Retry(NoBackoff(), 1),  # Once more, for a connection that died while idle.
    )
    while True:
        states = [_outbox.get()]
        while not _outbox.empty():
            states.append(_outbox.get())
        try:
            _send(client, {state.id: state for state in sorted(states, key=lambda s: s.version)})
        except Exception as error:  # This thread must outlive whatever a broken broker raises.
            logger.warning("Could not reach Redis, so polling takes over: %r", error)
            time.sleep(_RETRY_SECONDS)
        time.sleep(_GATHER_SECONDS)


def _send(client: redis.Redis, newest: dict[str, State]) -> None:
    client.publish(WAKE_CHANNEL, "\n".join(f"{s.id} {s.version}" for s in newest.values()))
    now = timezone.now()
    for state in newest.values():
        due = next_due(state)
        # Long clocks are left to the sweeper: nearly all of them are beaten by a move.
        if due and due.work != "timeout" and due.at <= now + REVEAL_TIME:
            enqueue(RUN_DUE_TASK, state.id, eta=due.at + _TIMER_MARGIN if due.at > now else None)

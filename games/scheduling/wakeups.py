"""What follows a commit: wake other processes' streams, and call workers to what is soon due.

Both go through Redis, from a thread of their own, and both may fail harmlessly: streams also
poll PostgreSQL, and the sweeper finds every game whose `due_at` has passed.
"""

import logging
import queue
import threading
import time
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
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
from games.engine.table.clocks import REVEAL_TIME
from games.store import Log

logger = logging.getLogger(__name__)

WAKE_CHANNEL = "liarsdice:wake"
RUN_DUE_TASK = "games.run_due"
REDIS_TIMEOUT = 0.5
REDIS_ERRORS = (redis.RedisError, KombuError, OSError)
# Celery's timer may fire a moment early, and a task that finds nothing due does nothing.
_TIMER_MARGIN = timedelta(milliseconds=5)
_SLOT = timedelta(milliseconds=100)
_EPOCH = datetime.fromtimestamp(0, UTC)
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


def call_workers(moment: datetime) -> None:
    """Have a worker look for due games at `moment`. May raise `REDIS_ERRORS`."""
    eta = moment + _TIMER_MARGIN if moment > timezone.now() else None
    enqueue(RUN_DUE_TASK, moment.timestamp(), eta=eta)


def backlog() -> int:
    """How many tasks no worker has taken. May raise `REDIS_ERRORS`."""
    return _redis().llen(current_app.conf.task_default_queue)


def enqueue(task: str, *args: float, **options: Any) -> None:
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


@cache
def _redis() -> redis.Redis:
    return redis.Redis.from_url(
        settings.REDIS_URL,
        socket_timeout=REDIS_TIMEOUT,
        socket_connect_timeout=REDIS_TIMEOUT,
        retry=Retry(NoBackoff(), 1),  # Once more, for a connection that died while idle.
    )


def _send_forever() -> None:
    booked: set[datetime] = set()
    while True:
        states = [_outbox.get()]
        while not _outbox.empty():
            states.append(_outbox.get())
        try:
            _send({state.id: state for state in sorted(states, key=lambda s: s.version)}, booked)
        except Exception as error:  # This thread must outlive whatever a broken broker raises.
            logger.warning("Could not reach Redis, so polling takes over: %r", error)
            time.sleep(_RETRY_SECONDS)
        time.sleep(_GATHER_SECONDS)


def _send(newest: dict[str, State], booked: set[datetime]) -> None:
    """`booked` holds the coming moments for which this process has called the workers."""
    _redis().publish(WAKE_CHANNEL, "\n".join(f"{s.id} {s.version}" for s in newest.values()))
    now = timezone.now()
    booked -= {moment for moment in booked if moment <= now}
    for moment in _moments(newest.values(), now) - booked:
        call_workers(moment)
        booked.add(moment)


def _moments(states: Iterable[State], now: datetime) -> set[datetime]:
    """When workers should look. Games share a moment, since a task costs more than a move."""
    # Long clocks are left to the sweeper: nearly all of them are beaten by a move.
    dues = [due.at for due in map(next_due, states) if due and due.work != "timeout"]
    return {
        now if at <= now else at + (_EPOCH - at) % _SLOT for at in dues if at <= now + REVEAL_TIME
    }

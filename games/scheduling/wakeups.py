"""Wake-ups after a commit: for other processes' streams, and for workers if work is soon due.

Both go through Redis, from a thread of their own, and both may fail harmlessly: streams also
poll PostgreSQL, and workers find every game whose `due_at` has passed.
"""

import logging
import queue
import threading
import time
from collections.abc import Collection, Iterable
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import Any

from celery import current_app
from django.utils import timezone
from kombu.exceptions import KombuError

from config import redis
from games.engine import State, next_due
from games.engine.table.clocks import REVEAL_TIME
from games.store import Log

logger = logging.getLogger(__name__)

WAKE_CHANNEL = f"{redis.PREFIX}wake"
CHANGE_CHANNEL = f"{redis.PREFIX}changed"  # Names the users whose inboxes have changed.
RUN_DUE_TASK = "games.run_due"
BROKER_ERRORS = (*redis.ERRORS, KombuError)
# Celery's timer may fire a moment early, and a task that finds nothing due does nothing.
_TIMER_MARGIN = timedelta(milliseconds=5)
_SLOT = timedelta(milliseconds=100)
_EPOCH = datetime.fromtimestamp(0, UTC)
_GATHER_SECONDS = 0.01  # A busy process sends many wake-ups in one message.
_RETRY_SECONDS = 1.0

_unsent: queue.Queue[tuple[State, Collection[str]]] = queue.Queue(maxsize=10_000)
_starting = threading.Lock()


def after_commit(log: Log, inboxes: Collection[str] = (), **_: Any) -> None:
    """Receives `store.appended`, and hands the game to the sending thread without waiting."""
    with _starting:
        _sender()
    try:
        _unsent.put_nowait((log.state, inboxes))
    except queue.Full:
        logger.warning("Dropped a wake-up: too many are waiting")


def call_workers(moment: datetime) -> None:
    """Queue a task that runs the due games at `moment`. May raise `BROKER_ERRORS`."""
    eta = moment + _TIMER_MARGIN if moment > timezone.now() else None
    enqueue(RUN_DUE_TASK, moment.timestamp(), eta=eta)


def backlog() -> int:
    """How many tasks no worker has taken. May raise `BROKER_ERRORS`."""
    return redis.client(redis.BACKGROUND_TIMEOUT).llen(queue_key())


def queue_key() -> str:
    return f"{redis.PREFIX}{current_app.conf.task_default_queue}"


def enqueue(task: str, *args: float | str, **options: Any) -> None:
    """Queue a task by name, so that callers need not import it. May raise `BROKER_ERRORS`."""
    current_app.send_task(task, args, ignore_result=True, **options)


def parse_wake(message: bytes) -> dict[str, int]:
    """The newest version of each game that a wake-up names."""
    return {game: int(version) for game, version in map(str.split, message.decode().splitlines())}


@cache
def _sender() -> threading.Thread:
    thread = threading.Thread(target=_send_forever, name="wakeups", daemon=True)
    thread.start()
    return thread


def _send_forever() -> None:
    scheduled: set[datetime] = set()
    while True:
        commits = [_unsent.get()]
        while not _unsent.empty():
            commits.append(_unsent.get())
        states = sorted((state for state, _ in commits), key=lambda state: state.version)
        try:
            _send({state.id: state for state in states}, scheduled)
            if users := {user for _, inboxes in commits for user in inboxes}:
                redis.client(redis.BACKGROUND_TIMEOUT).publish(CHANGE_CHANNEL, " ".join(users))
        except Exception as error:  # This thread must outlive whatever a broken broker raises.
            logger.warning("Could not reach Redis, so polling takes over: %s", error)
            time.sleep(_RETRY_SECONDS)
        time.sleep(_GATHER_SECONDS)


def _send(newest: dict[str, State], scheduled: set[datetime]) -> None:
    """Publish the new versions, and queue a task for each due time that is not yet `scheduled`."""
    message = "\n".join(f"{state.id} {state.version}" for state in newest.values())
    redis.client(redis.BACKGROUND_TIMEOUT).publish(WAKE_CHANNEL, message)
    now = timezone.now()
    scheduled -= {moment for moment in scheduled if moment <= now}
    for moment in _moments(newest.values(), now) - scheduled:
        call_workers(moment)
        scheduled.add(moment)


def _moments(states: Iterable[State], now: datetime) -> set[datetime]:
    """The due times, rounded up so that games share a task, which costs more than a move."""
    # Turn clocks are left to the sweeper, since a move nearly always comes before they run out.
    dues = [due.at for due in map(next_due, states) if due and due.work != "timeout"]
    return {
        now if at <= now else at + (_EPOCH - at) % _SLOT for at in dues if at <= now + REVEAL_TIME
    }

"""The sweeper: it queues tasks for due games and periodic jobs. Any number may run at once."""

import logging
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from django.db import Error, connection
from django.utils import timezone

from games.scheduling import due_queue, wakeups

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 0.25
RETRY_SECONDS = 0.5
MOST_QUEUED = 100


class Job(NamedTuple):
    """A task to queue every so many seconds."""

    task: str
    seconds: float
    args: tuple[str, ...] = ()


def run(periodic: Sequence[Job], stop: threading.Event) -> None:
    """Sweep until `stop` is set."""
    next_run = dict.fromkeys(periodic, 0.0)
    pause = 0.0
    logger.info("The sweeper is running")
    while not stop.wait(pause):
        try:
            sweep(next_run)
            pause = SWEEP_SECONDS
        except Exception as error:  # Every clock depends on this loop, so nothing may end it.
            is_outage = isinstance(error, (Error, *wakeups.BROKER_ERRORS))
            logger.warning(
                "The sweep failed and will be tried again: %s", error, exc_info=not is_outage
            )
            with suppress(Error):
                connection.close()
            pause = RETRY_SECONDS


def sweep(next_run: dict[Job, float]) -> None:
    """Queue what is due, and note in `next_run` when each job is due again."""
    if wakeups.backlog() >= MOST_QUEUED:
        return  # No worker is taking tasks, and more would only fill Redis.
    if due_queue.any_waiting(now := timezone.now()):
        wakeups.call_workers(now)
    for job, due in next_run.items():
        if time.monotonic() >= due:
            wakeups.enqueue(job.task, *job.args)
            next_run[job] = time.monotonic() + job.seconds

"""The sweeper. It only tells the workers to look for work, so any number may run."""

import logging
import signal
import threading
import time
from contextlib import suppress
from typing import Any

from django.core.management.base import BaseCommand
from django.db import Error, connection
from django.utils import timezone

from games.scheduling import queue as leases
from games.scheduling import wakeups as dispatch
from games.tasks import PERIODIC

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 0.25
RETRY_SECONDS = 0.5
MOST_QUEUED = 100


class Command(BaseCommand):
    help = "Calls the workers to overdue games and periodic jobs, until stopped."

    def handle(self, *args: Any, **options: Any) -> None:
        stop = threading.Event()
        for signum in (signal.SIGINT, signal.SIGTERM):
            signal.signal(signum, lambda *_: stop.set())
        next_run = dict.fromkeys(PERIODIC, 0.0)
        pause = 0.0
        logger.info("The sweeper is running")
        while not stop.wait(pause):
            try:
                self._sweep(next_run)
                pause = SWEEP_SECONDS
            except Exception as error:  # Every clock depends on this loop, so nothing may end it.
                is_outage = isinstance(error, (Error, *dispatch.REDIS_ERRORS))
                logger.warning(
                    "The sweep failed and will be tried again: %r", error, exc_info=not is_outage
                )
                with suppress(Error):
                    connection.close()
                pause = RETRY_SECONDS

    def _sweep(self, next_run: dict[str, float]) -> None:
        if dispatch.backlog() >= MOST_QUEUED:
            return  # No worker is taking tasks, and more would only fill Redis.
        if leases.any_waiting(now := timezone.now()):
            dispatch.call_workers(now)
        for task, seconds in PERIODIC.items():
            if time.monotonic() >= next_run[task]:
                dispatch.enqueue(task)
                next_run[task] = time.monotonic() + seconds

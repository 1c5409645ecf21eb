"""The sweeper. Any number may run: leases keep them from handing out the same game."""

import logging
import signal
import threading
import time
from contextlib import suppress
from typing import Any

from django.core.management.base import BaseCommand
from django.db import Error, connection

from games.dispatch import REDIS_ERRORS, RUN_DUE_TASK, enqueue
from games.services import due
from games.tasks import PERIODIC

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 0.25
RETRY_SECONDS = 0.5


class Command(BaseCommand):
    help = "Hands overdue games and periodic jobs to the workers, until stopped."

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
                is_outage = isinstance(error, (Error, *REDIS_ERRORS))
                logger.warning(
                    "The sweep failed and will be tried again: %r", error, exc_info=not is_outage
                )
                with suppress(Error):
                    connection.close()
                pause = RETRY_SECONDS

    def _sweep(self, next_run: dict[str, float]) -> None:
        for game_id in due.lease_overdue():
            enqueue(RUN_DUE_TASK, game_id)
        for task, seconds in PERIODIC.items():
            if time.monotonic() >= next_run[task]:
                enqueue(task)
                next_run[task] = time.monotonic() + seconds

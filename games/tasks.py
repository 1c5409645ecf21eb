"""Celery tasks. Each is safe to lose, to repeat and to run late."""

import logging

from celery import shared_task
from django.db import InterfaceError, OperationalError

from games.models import Heartbeat
from games.scheduling import cleanup, liveness, wakeups, worker
from games.standings import updates

logger = logging.getLogger(__name__)


@shared_task(name=wakeups.RUN_DUE_TASK)
def run_due(due_by: float) -> None:
    try:
        worker.run_due(due_by)
    except (InterfaceError, OperationalError) as error:
        logger.warning("CPUs and clocks wait for the database: %s", error)


@shared_task(name="games.heartbeat")
def heartbeat() -> None:
    liveness.beat(Heartbeat.Role.WORKER)


@shared_task(name="games.clean_up")
def clean_up() -> None:
    cleanup.clean_up()


@shared_task(name="games.fold")
def fold() -> None:
    try:
        updates.catch_up(wait=False)
    except (InterfaceError, OperationalError) as error:
        logger.warning("Ratings wait for the database: %s", error)


# What the sweeper enqueues by the clock, and every how many seconds.
PERIODIC: dict[str, float] = {heartbeat.name: 5, fold.name: 0.75, clean_up.name: 3600}

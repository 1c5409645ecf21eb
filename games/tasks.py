"""Celery tasks. Each is safe to lose, to repeat and to run late."""

import logging

from celery import shared_task
from django.db import InterfaceError, OperationalError

from games.dispatch import RUN_DUE_TASK
from games.models import Heartbeat
from games.services import cleanup, due, folding, liveness

logger = logging.getLogger(__name__)


@shared_task(name=RUN_DUE_TASK)
def run_due(game_id: str) -> None:
    try:
        due.run_due(game_id)
    except (InterfaceError, OperationalError) as error:  # Not the game's fault: no backing off.
        logger.warning("Game %s waits for the database: %s", game_id, error)
    except Exception:
        due.back_off(game_id)
        raise


@shared_task(name="games.heartbeat")
def heartbeat() -> None:
    liveness.beat(Heartbeat.Role.WORKER)


@shared_task(name="games.clean_up")
def clean_up() -> None:
    cleanup.clean_up()


@shared_task(name="games.fold")
def fold() -> None:
    try:
        folding.catch_up(wait=False)
    except (InterfaceError, OperationalError) as error:
        logger.warning("Ratings wait for the database: %s", error)


# What the sweeper enqueues by the clock, and every how many seconds.
PERIODIC: dict[str, float] = {heartbeat.name: 5, fold.name: 0.75, clean_up.name: 3600}

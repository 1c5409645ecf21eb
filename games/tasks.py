"""Celery tasks. Each is safe to lose, to repeat and to run late."""

import logging
import time
from contextlib import suppress

from celery import shared_task
from django.db import InterfaceError, OperationalError
from django.utils import timezone

from games.models import Heartbeat
from games.scheduling import cleanup, liveness
from games.scheduling import queue as leases
from games.scheduling import wakeups as dispatch
from games.scheduling import worker as due
from games.standings import folding

logger = logging.getLogger(__name__)

# A worker that is behind stops this often, to take its other tasks or to shut down.
SHIFT_SECONDS = 0.5

_last_look = 0.0


@shared_task(name=dispatch.RUN_DUE_TASK)
def run_due(due_by: float) -> None:
    """Work off the due games, unless this process has looked for them since the Unix time `due_by`.

    So tasks that pile up behind a busy worker cost it next to nothing.
    """
    if due_by < _last_look <= timezone.now().timestamp():  # The clock may have been set back.
        return
    end = time.monotonic() + SHIFT_SECONDS
    try:
        while game_ids := _look():
            for game_id in game_ids:
                _run_game(game_id)
            if time.monotonic() > end:
                with suppress(*dispatch.REDIS_ERRORS):
                    dispatch.call_workers(timezone.now())  # For whatever is left.
                return
    except (InterfaceError, OperationalError) as error:
        logger.warning("CPUs and clocks wait for the database: %s", error)


def _look() -> list[str]:
    global _last_look
    now = timezone.now()
    _last_look = now.timestamp()
    return leases.take(now)


def _run_game(game_id: str) -> None:
    try:
        due.run_due(game_id)
    except Exception:
        leases.back_off(game_id)  # If the database is to blame, this raises and blames no game.
        logger.exception("Game %s cannot go on, and will be tried again", game_id)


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

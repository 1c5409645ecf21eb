"""A worker's loop: take due games from the queue, and do what is due in each."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db import close_old_connections
from django.utils import timezone

from games import store
from games.play import moves
from games.scheduling import due_queue, due_work, wakeups
from games.scheduling.outages import surviving_failure

logger = logging.getLogger(__name__)

# A worker that is behind ends its task this often, to take its other tasks or to shut down.
MAX_TASK_SECONDS = 0.5
POLL_SECONDS = 0.5

_last_poll = 0.0


def run_due(due_by: float) -> None:
    """Work off the due games, unless this process has polled the queue since `due_by` (Unix time).

    Tasks that pile up behind a busy worker therefore cost it next to nothing.
    """
    if due_by < _last_poll <= timezone.now().timestamp():  # The clock may have been set back.
        return
    end = time.monotonic() + MAX_TASK_SECONDS
    while game_ids := _poll():
        _run_games(game_ids)
        if time.monotonic() > end:
            with suppress(*wakeups.BROKER_ERRORS):
                wakeups.call_workers(timezone.now())  # For whatever is left.
            return


def poll_until(stop: threading.Event) -> None:
    """Look at the queue whenever no task has for a while, so that play does not need Redis."""
    while not stop.wait(POLL_SECONDS):
        if 0 <= timezone.now().timestamp() - _last_poll < POLL_SECONDS:
            continue
        with surviving_failure("CPUs and clocks"):
            while not stop.is_set() and (game_ids := _poll()):
                _run_games(game_ids)
        close_old_connections()


def _poll() -> list[str]:
    global _last_poll
    now = timezone.now()
    _last_poll = now.timestamp()
    return due_queue.take(now)


def _run_games(game_ids: list[str]) -> None:
    logs, chosen = store.load_cached(game_ids), []
    for game_id in game_ids:
        with _backing_off(game_id):
            if move := due_work.run(logs.get(game_id) or store.load(game_id)):
                chosen.append(move)
    with surviving_failure("A batch of moves"):  # Each then goes alone.
        stored = moves.make_together(chosen)
        chosen = [move for move, log in zip(chosen, stored, strict=True) if log is None]
    for move in chosen:
        with _backing_off(move.game_id):
            due_work.make_move(move)


@contextmanager
def _backing_off(game_id: str) -> Iterator[None]:
    try:
        yield
    except Exception:
        # If the database is down this raises too, so an outage is not held against the game.
        due_queue.back_off(game_id)
        logger.exception("Game %s cannot go on, and will be tried again", game_id)

"""Keeping tournaments going: taking results from the feed, and dealing the rounds that fall due.

Every worker does this on a thread of its own, from PostgreSQL alone. So it needs no Redis, and
no CPU's move waits behind the deal of a large round.
"""

import logging
import threading
from collections.abc import Sequence
from datetime import datetime, timedelta

from django.db import InterfaceError, OperationalError, close_old_connections, transaction
from django.utils import timezone

from games import bulk, feed
from games.engine import Refusal
from games.models import Game, Heartbeat
from games.models.feed import FeedEntry
from games.models.tournaments import Tournament
from games.scheduling import liveness
from games.scheduling.outages import surviving_failure
from games.tournaments import store
from games.tournaments.core import commands, scoring
from games.tournaments.core.clock import WAIT_FOR_PLAYERS, next_due
from games.tournaments.core.state import State

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.5
RETRY = timedelta(seconds=15)


def _take_results(entries: Sequence[FeedEntry]) -> None:
    ended = Game.objects.filter(id__in=[entry.game_id for entry in entries])
    tables = ended.exclude(tournament_id=None).order_by("tournament_id", "finished_at")
    owners = {str(game): str(owner) for game, owner in tables.values_list("id", "tournament_id")}
    histories = dict(bulk.read_games(owners))
    for game_id, tournament_id in owners.items():
        history = histories.get(game_id, [])
        result: commands.Command = commands.VoidTable(game_id)
        with bulk.skipping_if_damaged(game_id, history):
            result = scoring.result_of(game_id, history)
        try:
            store.execute(tournament_id, result)
        except (store.DamagedTournament, Refusal):  # It must not hold up the others.
            logger.exception("Tournament %s cannot take a result", tournament_id)


CONSUMER = feed.Consumer("tournaments", _take_results)


def run() -> None:
    """Take the new results, and do what is due."""
    feed.catch_up(CONSUMER, wait=False)
    while _advance_one():
        pass


def run_until(stop: threading.Event) -> None:
    while not stop.wait(POLL_SECONDS):
        with surviving_failure("Tournaments"):
            run()
        close_old_connections()


def _advance_one() -> bool:
    """Advance the tournament that has been due longest. False if none is."""
    now = timezone.now()
    due = Tournament.objects.filter(due_at__lte=now).exclude(retry_at__gt=now).order_by("due_at")
    if not due.exists():  # Asked first, to spare an idle worker a transaction.
        return False
    with transaction.atomic():
        if (row := due.select_for_update(no_key=True, skip_locked=True).first()) is None:
            return False
        # An append clears this again, so it stays only on one that could not go on.
        Tournament.objects.filter(id=row.id).update(retry_at=now + RETRY)
        try:
            if not _would_end_unfairly(store.load(str(row.id)), now):
                store.execute(str(row.id), commands.Advance())
        except (InterfaceError, OperationalError):
            raise
        except Refusal:
            pass  # The operator has stopped new games for now.
        except Exception:
            logger.exception("Tournament %s cannot go on, and will be tried again", row.id)
    return True


def _would_end_unfairly(state: State, now: datetime) -> bool:
    """Nobody can come back during an outage, so players get their whole wait after it."""
    due = next_due(state)
    if due is None or due.work != "expire":
        return False
    return now < (liveness.alive_since(Heartbeat.Role.WEB) or now) + WAIT_FOR_PLAYERS

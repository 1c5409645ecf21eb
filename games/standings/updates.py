"""The one job that turns finished and voided games into statistics and ratings.

A batch's tallies, its ratings and the removal of its requests commit together, under one lock.
Folding a game again replaces its rows, so no crash and no second worker can count it twice.
"""

import logging
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.db import connection, transaction

from games import bulk
from games.engine import State, initial_state, replay
from games.models.ratings import FoldRequest, Tally
from games.projections import Row
from games.standings import ratings
from games.standings.tallies import tallies_of

logger = logging.getLogger(__name__)

BATCH = 200
_LOCK = int.from_bytes(b"ld:fold")


def catch_up(*, wait: bool = True) -> int:
    """Fold all that is requested, and say how many. Without `wait`, yield to a job at work."""
    done = 0
    while FoldRequest.objects.exists():
        with exclusive(wait=wait) as held:
            if not held:
                break
            # Oldest first, so that a backlog is rated once and not again for each batch.
            oldest = FoldRequest.objects.order_by("finished_at")[:BATCH]
            requests = dict(oldest.values_list("id", "game_id"))
            _fold({str(game_id) for game_id in requests.values()})
            # By id: a void that commits meanwhile has a request of its own, which must stay.
            FoldRequest.objects.filter(id__in=requests).delete()
        done += len(requests)
        if len(requests) < BATCH:
            break
    return done


@contextmanager
def exclusive(*, wait: bool = True) -> Iterator[bool]:
    """A transaction in which nobody else folds. Gives whether that is so."""
    with transaction.atomic(), connection.cursor() as cursor:
        if wait:
            cursor.execute("SELECT true FROM pg_advisory_xact_lock(%s)", [_LOCK])
        else:
            cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [_LOCK])
        yield cursor.fetchone()[0]


def request(state: State) -> None:
    """For a repair. The database makes the request itself when a game finishes or is voided."""
    FoldRequest.objects.create(game_id=state.id, finished_at=state.ended_at)


def is_requested(game_id: str) -> bool:
    return FoldRequest.objects.filter(game_id=game_id).exists()


def _fold(game_ids: Collection[str]) -> None:
    old = Tally.objects.filter(game_id__in=game_ids)
    rated_at = list(old.filter(place__isnull=False).values_list("finished_at", flat=True))
    old.delete()
    new = list(_tallies(game_ids))
    bulk.copy_rows(Tally, new)
    rated_at += [tally["finished_at"] for tally in new if tally["place"]]
    if rated_at:
        ratings.recompute(min(rated_at))


def _tallies(game_ids: Collection[str]) -> Iterator[Row]:
    for game_id, events in bulk.read_games(game_ids):
        try:
            yield from tallies_of(replay(initial_state(game_id), events), events)
        except Exception:  # One damaged game must not hold up everybody's ratings.
            logger.exception("Game %s cannot be counted: run `audit`", game_id)

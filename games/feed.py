"""The feed of finished games, which each consumer reads in order and at its own pace.

An entry is inserted with the event that ends its game, but has no position until a consumer finds
it committed. A position drawn at the insert could commit after a higher one had been read, and
would be skipped. Numbering afterwards makes no move wait, and survives a backup and restore.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pglock
from django.db import connection, transaction

from config import sql
from games.engine import Event
from games.models.feed import ENDINGS, FeedEntry, FeedPosition

BATCH = 200

_NUMBER = """
    UPDATE games_feedentry AS entry SET position = new.position FROM (
        SELECT id, row_number() OVER (ORDER BY id)
            + (SELECT coalesce(max(position), 0) FROM games_feedentry) AS position
        FROM games_feedentry WHERE position IS NULL
    ) AS new WHERE entry.id = new.id
"""
_IS_UNREAD = """
    position IS NULL
    OR position > coalesce((SELECT position FROM games_feedposition WHERE consumer = %s), 0)
"""
# Entries without a position sort first here, so one row of the index gives the answer.
_ANY_UNREAD = f"SELECT {_IS_UNREAD} FROM games_feedentry ORDER BY position DESC LIMIT 1"
_GAME_IS_UNREAD = f"SELECT bool_or({_IS_UNREAD}) FROM games_feedentry WHERE game_id = %s"


class Consumer(NamedTuple):
    """A reader of the feed. Each in `games.tasks.CONSUMERS` is run by a task of its own.

    What `handle` writes to the database commits together with the consumer's new position. If it
    raises, it gets the same entries again.
    """

    name: str
    handle: Callable[[Sequence[FeedEntry]], None]


def catch_up(consumer: Consumer, *, wait: bool = True) -> int:
    """Give the consumer its unread entries, a batch at a time, and return their number.

    Without `wait`, return at once if another process is running the consumer.
    """
    if not _ask(_ANY_UNREAD, consumer.name):
        return 0
    _number_new_entries(wait=wait)
    total = handled = _handle_batch(consumer, wait=wait)
    while handled == BATCH:
        handled = _handle_batch(consumer, wait=wait)
        total += handled
    return total


def lock(consumer: Consumer, *, wait: bool = True) -> bool:
    """Keep others from running the consumer until the transaction ends. False if it is busy."""
    return _lock(f"games.feed.{consumer.name}", wait=wait)


def is_unread(consumer: Consumer, game_id: str) -> bool:
    """Whether the game has an entry that the consumer has yet to handle."""
    return _ask(_GAME_IS_UNREAD, consumer.name, game_id)


def missing_entries(game_id: str, events: Sequence[Event]) -> list[FeedEntry]:
    """The entries, unsaved, that these events should have made but the feed lacks."""
    stored = set(FeedEntry.objects.filter(game_id=game_id).values_list("version", flat=True))
    return [
        FeedEntry(game_id=game_id, version=event.version, status=ENDINGS[event.type])
        for event in events
        if event.type in ENDINGS and event.version not in stored
    ]


@transaction.atomic
def _number_new_entries(*, wait: bool) -> None:
    # In a transaction of its own, so that no consumer holds this lock while it works.
    if _lock("games.feed", wait=wait):
        with connection.cursor() as cursor:
            cursor.execute(_NUMBER)


@transaction.atomic
def _handle_batch(consumer: Consumer, *, wait: bool) -> int:
    if not lock(consumer, wait=wait):
        return 0
    last, _ = FeedPosition.objects.get_or_create(consumer=consumer.name, defaults={"position": 0})
    entries = list(
        FeedEntry.objects.filter(position__gt=last.position).order_by("position")[:BATCH]
    )
    if entries:
        consumer.handle(entries)
        FeedPosition.objects.filter(consumer=consumer.name).update(position=entries[-1].position)
    return len(entries)


def _lock(name: str, *, wait: bool) -> bool:
    if wait:
        return pglock.advisory(name, xact=True, side_effect=pglock.Raise).acquire()
    return pglock.advisory(name, xact=True, timeout=0).acquire()


def _ask(query: str, *parameters: str) -> bool:
    row = sql.first_row(query, *parameters)
    return bool(row and row[0])

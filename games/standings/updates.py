"""Keeping statistics and ratings up to date: a consumer of the feed, and recounts on request.

Counting a game replaces its tallies, so it may be counted any number of times.
"""

from collections.abc import Collection, Iterator, Sequence

from django.db import transaction

from games import bulk, feed, merged_guests
from games.engine import State, initial_state, replay
from games.models.feed import FeedEntry
from games.models.ratings import FoldRequest, Tally
from games.projections import Row
from games.standings import ratings
from games.standings.tallies import tallies_of


def _handle(entries: Sequence[FeedEntry]) -> None:
    _count({str(each.game_id) for each in entries})


CONSUMER = feed.Consumer("standings", _handle)


def catch_up(*, wait: bool = True) -> int:
    """Handle every request for a recount and every unread feed entry, and return their number."""
    done = 0
    while FoldRequest.objects.exists() and (recounted := _recount_batch(wait=wait)):
        done += recounted
    return done + feed.catch_up(CONSUMER, wait=wait)


def request_recount(state: State) -> None:
    """Have a game counted again, without announcing it to the feed's other consumers."""
    FoldRequest.objects.create(game_id=state.id, finished_at=state.ended_at)


def is_pending(game_id: str) -> bool:
    """Whether the game is still to be counted or recounted."""
    return FoldRequest.objects.filter(game_id=game_id).exists() or feed.is_unread(CONSUMER, game_id)


@transaction.atomic
def _recount_batch(*, wait: bool) -> int:
    if not feed.lock(CONSUMER, wait=wait):
        return 0
    oldest = FoldRequest.objects.order_by("finished_at")[: feed.BATCH]
    requests = dict(oldest.values_list("id", "game_id"))
    _count({str(game_id) for game_id in requests.values()})
    # By id, since a request for the same game may have been made meanwhile.
    FoldRequest.objects.filter(id__in=requests).delete()
    return len(requests)


def _count(game_ids: Collection[str]) -> None:
    """Replace these games' tallies, and recompute the ratings from the earliest rated one on."""
    old = Tally.objects.filter(game_id__in=game_ids)
    rated_at = list(old.filter(place__isnull=False).values_list("finished_at", flat=True))
    old.delete()
    new = list(_tallies(game_ids))
    bulk.copy_rows(Tally, new)
    rated_at += [tally["finished_at"] for tally in new if tally["place"]]
    if rated_at:
        ratings.recompute(min(rated_at))


def _tallies(game_ids: Collection[str]) -> Iterator[Row]:
    merged = merged_guests.in_games(game_ids)
    for game_id, events in bulk.read_games(game_ids):
        with bulk.skipping_if_damaged(game_id, events):  # It must not hold up the others.
            state = replay(initial_state(game_id), events)
            yield from tallies_of(merged_guests.as_accounts(state, merged[game_id]), events)

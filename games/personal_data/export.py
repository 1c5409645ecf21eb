"""A user's games, as the export of their data has them."""

from collections.abc import Iterator, Sequence

from django.db.models import QuerySet

from accounts.holdings import Row
from games import bulk
from games.engine import Event
from games.engine.events.envelope import EventDict
from games.engine.visibility import public_part
from games.history import summaries
from games.models import Player
from games.models.feed import ENDINGS

GAMES_AT_ONCE = 100


def games_of(players: QuerySet[Player]) -> Iterator[Row]:
    """Each game's summary, with its events as anyone may read them. Newest first."""
    ids = list(players.order_by(*summaries.NEWEST_FIRST).values_list("id", flat=True))
    rows = summaries.with_last_activity(players.select_related("game"))
    for start in range(0, len(ids), GAMES_AT_ONCE):
        some = rows.filter(id__in=ids[start : start + GAMES_AT_ONCE])
        games = summaries.of_players(list(some.order_by(*summaries.NEWEST_FIRST)))
        events = dict(bulk.read_games([game["id"] for game in games]))
        for game in games:
            yield {**game, "events": _public(game["id"], events.get(game["id"], []))}


def _public(game_id: str, events: Sequence[Event]) -> list[EventDict]:
    """As `public_events`, without the cost of a replay."""
    if any(event.type in ENDINGS for event in events):
        return [event.as_dict() for event in events]
    with bulk.skipping_if_damaged(game_id, events):
        return [public_part(event) for event in events]
    return []

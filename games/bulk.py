"""Reading and writing many games at once, for jobs, samples and benchmarks."""

import logging
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import chain, groupby
from operator import attrgetter, itemgetter
from typing import Any

import msgspec
from django.db import connection, transaction
from django.db.models import Model

from games import projections
from games.engine import Event, initial_state, replay
from games.engine.integrity import BadHistory, check_history
from games.models import Game, Player, StoredEvent

logger = logging.getLogger(__name__)

_READ = """
    SELECT game_id::text, version, type, schema, at, data::text, hash FROM games_event
    WHERE game_id = ANY(%s::uuid[]) ORDER BY game_id, version
"""


def read_games(game_ids: Collection[str]) -> Iterator[tuple[str, list[Event]]]:
    """Each game's id and events, from one query."""
    with connection.cursor() as cursor:
        cursor.execute(_READ, [list(game_ids)])
        for game_id, rows in groupby(cursor.fetchall(), itemgetter(0)):
            events = [
                Event(version, type_, schema, at, msgspec.json.decode(data), hash_)
                for _, version, type_, schema, at, data, hash_ in rows
            ]
            yield game_id, events


@contextmanager
def skipping_if_damaged(game_id: str, events: Sequence[Event]) -> Iterator[None]:
    """Log and swallow an error in the block if the game is damaged. Any other error is a bug.

    Altered events can still parse and replay, and then break an analysis in any way. Only the
    integrity check can tell, and it is too slow to run on every game first.
    """
    try:
        yield
    except Exception:
        try:
            check_history(game_id, events)
        except BadHistory as fault:
            logger.error("Game %s is damaged, and is left out: %s", game_id, fault)
        else:
            raise


@transaction.atomic
def store_games(histories: Mapping[str, Sequence[Event]]) -> None:
    """Store games that were played to their end in memory, given their events by game id."""
    states = [replay(initial_state(game_id), events) for game_id, events in histories.items()]
    if not all(state.is_over for state in states):
        raise ValueError("Only games that are over can be stored in bulk.")
    # The feed takes this order, and ratings are cheapest to compute from the oldest game on.
    states.sort(key=attrgetter("ended_at"))
    events = (
        {"game_id": state.id, **event._asdict()}
        for state in states
        for event in histories[state.id]
    )
    summaries = (
        {"id": state.id, "version": state.version, "failures": 0, **projections.game_row(state)}
        for state in states
    )
    players = (
        {"game_id": state.id, "user_id": user, **row}
        for state in states
        for user, row in projections.player_rows(state).items()
    )
    copy_rows(StoredEvent, events)
    copy_rows(Game, summaries)
    copy_rows(Player, players)


def copy_rows(model: type[Model], rows: Iterable[Mapping[str, Any]]) -> None:
    """Insert by COPY. Every row has the same columns, and making them must need no query."""
    rest = iter(rows)
    if (first := next(rest, None)) is None:
        return
    columns = ", ".join(map(connection.ops.quote_name, first))
    with (
        connection.wrap_database_errors,
        connection.cursor() as cursor,
        cursor.copy(f"COPY {model._meta.db_table} ({columns}) FROM STDIN") as copy,
    ):
        for row in chain([first], rest):
            copy.write_row([_as_copied(row[column]) for column in first])


def _as_copied(value: object) -> object:
    return msgspec.json.encode(value).decode() if isinstance(value, dict | list) else value

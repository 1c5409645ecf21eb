"""What the hub reads of its games. These use the database, so it runs them through a `Query`."""

import logging
from collections.abc import Awaitable, Callable, Collection
from typing import Any

from accounts.names import names_of, recent_names
from config import sql
from games import store
from games.api.names import table_names
from games.api.stream.frames import Update
from games.engine import Refusal, State
from games.engine.visibility import Names
from games.play import hearing

logger = logging.getLogger(__name__)

# Runs a function that uses the database, off the event loop.
Query = Callable[[Callable[[], Any]], Awaitable[Any]]

# One string for each array: adapting thousands of elements would cost more than the query.
_OTHER_VERSIONS = """
    SELECT known.id::text, game.version
    FROM unnest(string_to_array(%s, ',')::uuid[], string_to_array(%s, ',')::int[])
        AS known (id, version)
    LEFT JOIN games_game AS game USING (id) WHERE game.version IS DISTINCT FROM known.version
"""


def updates(game_ids: Collection[str]) -> list[Update]:
    logs = store.load_cached(game_ids)
    for game_id in game_ids:
        try:
            logs[game_id] = logs.get(game_id) or store.load(game_id)
        except Refusal:
            pass  # A restore has removed the game, and the poll will close its streams.
        except store.DamagedGame:
            logger.exception("Streams of game %s cannot go on", game_id)
    everyone = recent_names({user for log in logs.values() for user in log.state.people})
    return [
        Update(log, table_names(log.state, lambda _: everyone), hearing.unheard(log.state))
        for log in logs.values()
    ]


def names_in(games: dict[str, State]) -> dict[str, Names]:
    everyone = names_of(user for state in games.values() for user in state.people)
    return {game_id: table_names(state, lambda _: everyone) for game_id, state in games.items()}


def other_versions(known: dict[str, int]) -> dict[str, int | None]:
    """The version of each game that is not at the `known` one; None for one that is gone."""
    return dict(sql.rows(_OTHER_VERSIONS, ",".join(known), ",".join(map(str, known.values()))))

"""The statement that adds events to logs. It takes any number of games at once."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import msgspec
from django.db import Error, connection

from accounts import tokens
from games import projections
from games.engine import Event, State


class Key(NamedTuple):
    """A request's Idempotency-Key, with a digest of what the request asks."""

    user_id: str
    key: str
    fingerprint: str


class Append(NamedTuple):
    """Unless the caller has `locked` the game, it is written only if all of these hold:

    - `before` is the head of the log, and knows of every merged guest;
    - nobody else holds the game's lock;
    - its `key`, if it has one, is unused;
    - its `token`, if it has one, is good.
    """

    before: State
    after: State
    events: Sequence[Event]
    locked: bool = False
    key: Key | None = None
    token: str | None = None


# The planner expects a hundred rows from JSON. LATERAL and ANY keep it from scanning a table for
# the few that there are.
_WRITE = f"""
    WITH ready AS (
        SELECT asked.* FROM jsonb_to_recordset(%(rows)s::jsonb) AS asked (
            place int, id uuid, locked bool, base int, base_hash text, merged_guests jsonb,
            token_digest text, user_id uuid, key text, fingerprint text, now timestamptz,
            version int, due_at timestamptz, turn int, turn_user uuid, turn_version int,
            deadline timestamptz, events jsonb
        ), LATERAL (
            SELECT FROM games_game WHERE id = asked.id AND (asked.locked OR (
                version = asked.base AND merged_guests = asked.merged_guests
                AND asked.base_hash = (
                    SELECT hash FROM games_event WHERE game_id = asked.id AND version = asked.base
                ) AND NOT EXISTS (
                    SELECT FROM games_idempotencykey
                    WHERE user_id = asked.user_id AND key = asked.key
                ) AND (asked.token_digest IS NULL OR {tokens.passes_sql("asked.token_digest")})
            ))
            FOR NO KEY UPDATE SKIP LOCKED
        ) AS game
        WHERE %(patience)s::text IS NULL OR set_config('lock_timeout', %(patience)s, true) > ''
    ), summaries AS (
        UPDATE games_game AS game
        SET version = ready.version, due_at = ready.due_at, leased_until = NULL, failures = 0,
            turn = ready.turn, turn_user = ready.turn_user, turn_version = ready.turn_version,
            deadline = ready.deadline
        FROM ready WHERE game.id = ready.id AND game.id = ANY(ARRAY(SELECT id FROM ready))
    ), keys AS (
        INSERT INTO games_idempotencykey (user_id, key, fingerprint, game_id, created_at)
        SELECT user_id, key, fingerprint, id, now FROM ready WHERE key IS NOT NULL
    ), events AS (
        INSERT INTO games_event (game_id, version, type, schema, at, data, hash)
        SELECT ready.id, new.version, new.type, new.schema, new.at, new.data, new.hash
        FROM ready, jsonb_to_recordset(ready.events)
            AS new (version int, type text, schema int, at timestamptz, data jsonb, hash text)
    )
    SELECT place FROM ready
"""


def write(appends: Sequence[Append], patience: str | None = None) -> list[bool]:
    """Whether each was written. Two for one game, or with one key, raise `IntegrityError`.

    It waits for a key that another request is claiming. `patience` is a `lock_timeout` for that.
    """
    if not appends:
        return []
    rows = [_row(place, append) for place, append in enumerate(appends)]
    with _errors_without_data(), connection.cursor() as cursor:
        cursor.execute(_WRITE, {"rows": msgspec.json.encode(rows).decode(), "patience": patience})
        written = {place for (place,) in cursor.fetchall()}
    return [place in written for place in range(len(appends))]


def _row(place: int, append: Append) -> dict[str, Any]:
    before, after, events, locked, key, token = append
    return {
        "place": place,
        "id": after.id,
        "locked": locked,
        "base": before.version,
        "base_hash": before.head,
        "merged_guests": dict(before.merged_guests),
        "token_digest": token and tokens.digest(token),
        "now": events[-1].at,
        **(key._asdict() if key else {}),
        **projections.head_row(after),
        "events": [event._asdict() for event in events],
    }


@contextmanager
def _errors_without_data() -> Iterator[None]:
    """PostgreSQL's detail and context lines quote the failing row, dice and all."""
    try:
        yield
    except Error as error:
        raise type(error)(str(error).partition("\n")[0]) from None

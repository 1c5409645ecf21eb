"""The statement that adds events to logs and updates their projections, for many games at once."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import msgspec
from django.db import Error, connection

from accounts import tokens
from games import projections
from games.engine import Event, State
from games.models import Game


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


_COLUMNS = [field.column for field in Game._meta.concrete_fields if not field.primary_key]
_SUMMARY = ", ".join(_COLUMNS)
_OPEN = f"""
    INSERT INTO games_game (id, {_SUMMARY})
    SELECT id, {_SUMMARY} FROM jsonb_populate_record(NULL::games_game, %s::jsonb)
    ON CONFLICT DO NOTHING
"""
_IS_READY = "= ANY(ARRAY(SELECT id FROM ready))"
# `ready` locks the games that may be written, and each later part writes one table for those.
#
# The planner expects a hundred rows from JSON. LATERAL and ANY keep it from scanning a table for
# the few that there are. `summaries` always updates, but ON CONFLICT always uses the index, where
# an UPDATE would scan a new site's table and keep that plan while it grew.
_WRITE = f"""
    WITH ready AS (
        SELECT asked.*, game.stored FROM jsonb_to_recordset(%(rows)s::jsonb) AS asked (
            place int, id uuid, locked bool, base int, base_hash text, merged_guests jsonb,
            token_digest text, user_id uuid, key text, fingerprint text, now timestamptz,
            events jsonb, summary jsonb, players jsonb, former_players uuid[], holds jsonb,
            former_holds uuid[]
        ), LATERAL (
            SELECT games_game AS stored FROM games_game WHERE id = asked.id AND (asked.locked OR (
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
        INSERT INTO games_game
        SELECT new.* FROM ready, jsonb_populate_record(ready.stored, ready.summary) AS new
        ON CONFLICT (id) DO UPDATE SET {", ".join(f"{name} = excluded.{name}" for name in _COLUMNS)}
    ), players AS (
        INSERT INTO games_player (game_id, user_id, seat, seated, result, created_at)
        SELECT ready.id, new.user_id, new.seat, new.seated, new.result, new.created_at
        FROM ready, jsonb_populate_recordset(NULL::games_player, ready.players) AS new
        ON CONFLICT (game_id, user_id) DO UPDATE
        SET seat = excluded.seat, seated = excluded.seated, result = excluded.result
    ), former_players AS (
        DELETE FROM games_player AS old USING ready
        WHERE old.game_id = ready.id AND old.game_id {_IS_READY}
            AND old.user_id = ANY(ready.former_players) AND ready.former_players IS NOT NULL
    ), holds AS (
        INSERT INTO games_heldseat (game_id, user_id, invited_by)
        SELECT ready.id, new.key::uuid, new.value::uuid
        FROM ready, jsonb_each_text(ready.holds) AS new
        ON CONFLICT (game_id, user_id) DO UPDATE SET invited_by = excluded.invited_by
    ), former_holds AS (
        DELETE FROM games_heldseat AS old USING ready
        WHERE old.game_id = ready.id AND old.game_id {_IS_READY}
            AND old.user_id = ANY(ready.former_holds) AND ready.former_holds IS NOT NULL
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


def open_summary(state: State) -> bool:
    """Make the row that a new game's first append needs. False if its id or its code is taken."""
    row = {"id": state.id, **_head(state), **projections.game_row(state)}
    with connection.cursor() as cursor:
        cursor.execute(_OPEN, [msgspec.json.encode(row).decode()])
        return bool(cursor.rowcount)


def write(appends: Sequence[Append], patience: str | None = None) -> list[bool]:
    """Whether each was written. Two for one game, or with one key, fail the whole statement.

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
    changes = projections.changes(before, after, events)
    return {
        **changes,
        "summary": changes.get("summary", {}) | _head(after),
        "place": place,
        "id": after.id,
        "locked": locked,
        "base": before.version,
        "base_hash": before.head,
        "merged_guests": dict(before.merged_guests),
        "token_digest": token and tokens.digest(token),
        "now": after.updated_at,
        **(key._asdict() if key else {}),
        "events": [event._asdict() for event in events],
    }


def _head(state: State) -> projections.Row:
    return {**projections.head_row(state), "leased_until": None, "failures": 0}


@contextmanager
def _errors_without_data() -> Iterator[None]:
    """PostgreSQL's detail and context lines quote the failing row, dice and all."""
    try:
        yield
    except Error as error:
        raise type(error)(str(error).partition("\n")[0]) from None

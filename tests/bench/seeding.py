"""A large database in minutes: real games, cloned by SQL. Django must be set up first.

A clone replays like its original, but fails the integrity check, since hashes and dice follow
from a game's id. Each copy of the originals is played by a club of 12 users.
"""

import uuid
from datetime import timedelta

import numpy as np
from django.db import connection, transaction
from django.utils import timezone

from games import bulk, feed
from games.cpu.match import play_game
from games.engine import PRESETS
from games.models import Game, Player
from games.models.ratings import Tally
from games.standings import ratings, updates

ORIGINALS, CLUB_SIZE, DAYS = 100, 12, 60
_SEATS = (2, 2, 2, 3, 2, 4, 2, 3, 2, 2, 6)

# A club's number replaces the start of each user id. Club 0 plays every tenth copy.
_COPIES = f"""
    CREATE TEMPORARY TABLE copies AS
    SELECT game.id AS original, md5(game.id::text || copy)::uuid AS id,
        lpad(to_hex(CASE WHEN mod(copy, 10) = 0 THEN 0 ELSE copy END), 8, '0') || '-5eed' AS club,
        interval '{DAYS} days' * copy / {{copies}} AS age
    FROM games_game AS game, generate_series(1, {{copies}}) AS copy
"""
_IN_CLUB = "replace({}::text, '00000000-5eed', club)"
_EVENTS = f"""
    INSERT INTO games_event (game_id, version, type, schema, at, data, hash)
    SELECT copies.id, version, type, schema, at - age,
        CASE WHEN type IN ('game_created', 'player_joined', 'game_started')
            THEN {_IN_CLUB.format("data")}::jsonb ELSE data END,
        hash
    FROM (SELECT * FROM copies ORDER BY id) AS copies,
        LATERAL (SELECT * FROM original_events WHERE game_id = original OFFSET 0) AS event
"""
_USERS = """
    INSERT INTO accounts_user (id, name, name_is_generated, guest, username, password,
        is_superuser, is_staff, is_active, created_at)
    SELECT id, CASE WHEN guest THEN 'Guest ' ELSE 'Player ' END || n, guest, guest,
        CASE WHEN NOT guest THEN 'player' || n END, '!', false, false, true,
        now() - interval '1 minute' * n
    FROM (
        SELECT *, row_number() OVER (ORDER BY guest, id) AS n FROM (
            SELECT DISTINCT user_id AS id, false AS guest FROM games_player
            UNION ALL SELECT gen_random_uuid(), true FROM generate_series(1, {guests})
        ) AS everyone
    ) AS numbered
"""
_TOKENS = """
    INSERT INTO accounts_token (digest, user_id, created_at, last_used_at)
    SELECT md5(id::text), id, created_at, now() - interval '2 days' * random() FROM accounts_user
"""


def user_id(number):
    """A member of club 0, who has thousands of games."""
    return f"00000000-5eed-4000-8000-{number:012x}"


def seed(games=100_000, *, rated=True):
    """Fill an empty database with finished games, and return the ids of the real ones."""
    originals = dict(_originals())
    bulk.store_games(originals)
    updates.catch_up()
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(_COPIES.format(copies=games // ORIGINALS - 1))
        cursor.execute("CREATE TEMPORARY TABLE original_events AS SELECT * FROM games_event")
        cursor.execute("CREATE INDEX ON original_events (game_id, version)")
        cursor.execute("ANALYZE copies, original_events")
        cursor.execute(_EVENTS)
        for model, key in ((Game, "id"), (Player, "game_id"), (Tally, "game_id")):
            cursor.execute(_clone(model, key))
        # The tallies were cloned, so the feed's new entries count as read.
        feed.catch_up(updates.CONSUMER._replace(handle=lambda entries: None))
        cursor.execute(_USERS.format(guests=games // 2))
        cursor.execute(_TOKENS)
        cursor.execute("DROP TABLE copies, original_events")
        cursor.execute("ANALYZE")
    if rated:
        ratings.rebuild()
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")
    return list(originals)


def _originals():
    rng, presets = np.random.default_rng(1), list(PRESETS.values())
    for number in range(ORIGINALS):
        seats = _SEATS[number % len(_SEATS)]
        people = (1, seats, seats)[number // len(presets) % 3]
        game = str(uuid.UUID(bytes=rng.bytes(16), version=4))
        events = play_game(
            ["normal"] * seats,
            presets[number % len(presets)],
            rng,
            dice=5 if seats == 2 else 3,
            game_id=game,
            users=[user_id(member) for member in rng.permutation(CLUB_SIZE)[:people]],
            start=timezone.now() - timedelta(hours=1, minutes=number),
        )
        yield game, events


def _clone(model, key):
    changed = {
        key: "copies.id",
        "user_id": f"{_IN_CLUB.format('user_id')}::uuid",
        "created_at": "created_at - age",
        "finished_at": "finished_at - age",
    }
    if model is Game:  # Elsewhere `seats` is a number.
        changed["seats"] = f"{_IN_CLUB.format('seats')}::jsonb"
    table = model._meta.db_table
    names = [each.column for each in model._meta.concrete_fields if not each.auto_created]
    values = ", ".join(changed.get(name, f"row.{name}") for name in names)
    return f"""
        INSERT INTO {table} ({", ".join(names)}) SELECT {values}
        FROM copies JOIN {table} AS row ON row.{key} = original ORDER BY age DESC
    """

"""A database that the released code filled (see make_released.py) is whole after `migrate`."""

import csv
import json
from datetime import datetime
from pathlib import Path

import pytest
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import connection

from accounts.models import User
from games import feed, tasks
from games.models import Game
from games.models.moderation import Report
from games.models.ratings import FoldRequest, Tally
from games.standings import updates
from tests.history.games import audit, standings_rows
from tests.store.database import sql
from tests.support.players import Player, in_process

DUMP = Path(__file__).with_name("released.sql")
RELEASED = json.loads(DUMP.with_suffix(".json").read_bytes())
GAMES = RELEASED["games"]


class Returning(Player):
    """Someone who still has the token that the release gave them."""

    def __init__(self, name):
        person = RELEASED["people"][name]
        self.transport, self.id, self.token = in_process, person["id"], person["token"]


def rows(columns):
    return {
        table: sql(f"SELECT ROW({', '.join(names)})::text FROM {table} ORDER BY 1")
        for table, names in columns.items()
    }


@pytest.fixture
def released(clock):
    """Replaces every table with the release's, until the test's transaction is rolled back."""
    sql("DROP SCHEMA public CASCADE")
    sql("CREATE SCHEMA public")
    connection.connection.execute(DUMP.read_bytes(), prepare=False)
    # As if no time had passed since the dump.
    clock.now = datetime.fromisoformat(RELEASED["made_at"])
    sql("UPDATE accounts_token SET last_used_at = now()")
    connection.check_constraints()  # As a commit would. Checks that are pending block a migration.
    yield
    ContentType.objects.clear_cache()


def test_a_released_database_is_whole_after_migrating(released, clock):
    """One test with several steps, since loading and migrating take most of its time."""
    migrating_changes_no_stored_value()
    assert audit() == (True, f"Checked {len(GAMES)} games: all sound.\n")
    pending_requests_are_served_and_standings_match()
    ratings_outlast_a_rebuild()
    a_new_consumer_reads_every_past_game()
    accounts_and_reports_are_kept()
    live_games_go_on(clock)
    assert audit()[0]


def migrating_changes_no_stored_value():
    columns = dict(
        sql("""
            SELECT table_name, array_agg(quote_ident(column_name)) FROM information_schema.columns
            WHERE table_schema = 'public' AND table_name ~ '^(games|accounts)_' GROUP BY 1
        """)
    )
    before = rows(columns)
    assert len(before["games_foldrequest"]) == 2
    call_command("migrate", verbosity=0)
    assert rows(columns) == before


def pending_requests_are_served_and_standings_match():
    ann = Returning("Ann")
    assert feed.catch_up(updates.CONSUMER) == 0, "past games are not counted all over again"
    assert ann.get("/leaderboard") != RELEASED["standings"]["/leaderboard"]
    tasks.fold()
    assert not FoldRequest.objects.exists()
    standings_match(ann)


def ratings_outlast_a_rebuild():
    """These are one-die games between the same few players, which would now count for little."""
    before = standings_rows()
    sql("TRUNCATE games_tally, games_ratingchange, games_rating, games_meeting")
    assert audit("--rebuild")[0]
    assert standings_rows() == before
    standings_match(Returning("Ann"))


def standings_match(ann):
    for path, answer in RELEASED["standings"].items():
        assert holds(ann.get(path), answer), path
    sheets = ann.send("GET", "/games/export").getvalue().decode("utf-8-sig"), RELEASED["anns_csv"]
    new, old = (list(csv.DictReader(sheet.splitlines())) for sheet in sheets)
    (voided,) = (row for row in old if row["status"] == "voided")
    voided["rated"] = "false"  # The release called it rated, wrongly.
    assert holds(new, old)


def holds(new, old):
    """Whether `new` has all of `old`. Fields may be added, and a float's last bit may differ."""
    if isinstance(old, dict):
        return all(holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == (pytest.approx(old, abs=1e-9, rel=0) if isinstance(old, float) else old)


def a_new_consumer_reads_every_past_game():
    names, entries = {game: name for name, game in GAMES.items()}, []
    feed.catch_up(feed.Consumer("new", entries.extend))
    assert [(names[str(entry.game_id)], entry.status) for entry in entries] == [
        *((name, "finished") for name in ("rated", "voided", "three", "void_pending", "unrated")),
        ("abandoned", "abandoned"),
        ("voided", "voided"),
        ("pending", "finished"),
        ("void_pending", "voided"),
    ]


def accounts_and_reports_are_kept():
    assert [Returning(name).get("/me")["name"] for name in RELEASED["people"]] == [
        *RELEASED["people"]
    ]
    hashed = User.objects.get(username="ann").password
    assert PBKDF2PasswordHasher().verify(RELEASED["password"], hashed)
    assert User.objects.imitated_by("b0b").get().username == "bob"
    assert Report.objects.values_list("player_name", "text").get() == ("Bob", "Bob saw my dice")


def live_games_go_on(clock):
    players = ann, _ = Returning("Ann"), Returning("Bob")
    game, rated_games = ann.view({"id": GAMES["live"]}), games_rated(ann)
    assert game["hand"] == RELEASED["anns_hand"]
    while game["status"] == "playing":
        mover = players[game["turn"]]
        game = mover.move(mover.view(game))
    tasks.read_feed(updates.CONSUMER.name)
    assert games_rated(ann) == rated_games + 1
    assert {tally.rounds for tally in Tally.objects.all()} == {None}, "it too counts in full"

    waiting = Game.objects.get(id=GAMES["cpu_to_move"])
    clock.run(seconds=2)
    assert Game.objects.get(id=waiting.id).version > waiting.version
    assert Returning("さくら").do({"id": GAMES["lobby"]}, "start")["status"] == "playing"


def games_rated(player):
    return player.get(f"/users/{player.id}")["rating"]["games"]

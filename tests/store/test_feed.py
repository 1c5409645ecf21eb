"""The feed of finished games: every ending reaches every consumer once, and in order."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from django.db import OperationalError, connection, transaction

from games import feed, store, tasks
from games.engine import commands
from games.models import Game
from games.models.feed import FeedEntry, FeedPosition
from games.models.ratings import Tally
from games.standings import updates
from tests.engine.table import USERS
from tests.history.games import audit, keep, standings_rows, won_by
from tests.store.database import sql
from tests.support.players import together
from tests.support.stack import Stack

pytestmark = pytest.mark.django_db
with_commits = pytest.mark.django_db(transaction=True)
PATIENCE = 10


def recorder(name="test"):
    """A consumer, and the list to which it adds (game id, status)."""
    seen = []

    def handle(entries):
        seen.extend((str(entry.game_id), entry.status) for entry in entries)

    return feed.Consumer(name, handle), seen


def finished(count):
    tables = [won_by(0, minute=minute) for minute in range(count)]
    keep(*reversed(tables), count=False)
    return [table.state.id for table in tables]


@contextmanager
def paused(work):
    """Run `work(pause)` on another connection, and hold it at `pause()` until the block ends."""
    reached, resume = threading.Event(), threading.Event()

    def pause(*_):
        reached.set()
        assert resume.wait(PATIENCE)

    def run():
        try:
            work(pause)
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as pool:
        result = pool.submit(run)
        assert reached.wait(PATIENCE)
        try:
            yield
        finally:
            resume.set()
    result.result()


def test_each_ending_gives_an_entry_and_a_live_game_none(ann):
    (won,), left, _ = finished(1), ann.started()["id"], ann.started()
    store.execute(left, commands.Leave(ann.id))
    store.execute(won, commands.LinkRematch(USERS[0], left))
    store.execute(won, commands.Void())
    consumer, seen = recorder()
    assert feed.catch_up(consumer) == 3
    assert seen == [(won, "finished"), (left, "abandoned"), (won, "voided")]
    for entry in FeedEntry.objects.all():
        event = store.read_events(str(entry.game_id))[entry.version - 1]
        assert event.type == f"game_{entry.status}"


def test_an_abandoned_game_changes_no_standings(ann):
    finished(1)
    updates.catch_up()
    before = standings_rows()
    store.execute(ann.started()["id"], commands.Leave(ann.id))
    assert updates.catch_up() == 1
    assert standings_rows() == before


def test_an_entry_is_rolled_back_with_the_end_of_its_game(ann):
    game = ann.started()["id"]
    with transaction.atomic():
        store.execute(game, commands.Void())
        assert FeedEntry.objects.count() == 1
        transaction.set_rollback(True)
    assert not FeedEntry.objects.exists()


def test_a_new_consumer_starts_from_the_beginning_and_reads_nothing_twice(monkeypatch):
    monkeypatch.setattr(feed, "BATCH", 2)
    games = finished(5)
    for name in ("first", "second"):
        consumer, seen = recorder(name)
        assert [feed.catch_up(consumer), feed.catch_up(consumer)] == [5, 0]
        assert seen == [(game, "finished") for game in games]


@with_commits
def test_an_entry_that_commits_after_a_later_one_is_not_skipped(ann):
    early, late = ann.started()["id"], ann.started()["id"]
    consumer, seen = recorder()

    @transaction.atomic
    def commit_late(pause):
        store.execute(late, commands.Void())
        pause()

    with paused(commit_late):
        store.execute(early, commands.Void())
        assert feed.catch_up(consumer) == 1
    assert str(FeedEntry.objects.earliest("id").game_id) == late
    assert feed.catch_up(consumer) == 1
    assert seen == [(early, "voided"), (late, "voided")]


@with_commits
def test_a_consumer_that_crashes_keeps_neither_its_work_nor_its_position():
    finished(1)

    def crash(entries):
        updates.CONSUMER.handle(entries)
        assert Tally.objects.exists()
        sql("SELECT pg_terminate_backend(pg_backend_pid())")

    with pytest.raises(OperationalError, match="terminating connection"):
        feed.catch_up(updates.CONSUMER._replace(handle=crash))
    connection.close()
    assert not Tally.objects.exists()
    assert not FeedPosition.objects.filter(position__gt=0).exists()
    assert feed.catch_up(updates.CONSUMER) == 1
    assert Tally.objects.count() == 2


@with_commits
def test_workers_that_race_hand_over_each_entry_once(monkeypatch):
    monkeypatch.setattr(feed, "BATCH", 2)
    games, (consumer, seen) = finished(9), recorder()
    together([lambda wait=wait: feed.catch_up(consumer, wait=wait) for wait in (True, False) * 3])
    assert seen == [(game, "finished") for game in games]


@with_commits
def test_a_slow_consumer_holds_up_no_other_and_no_move():
    (game,) = finished(1)
    (other, seen), (same, seen_again) = recorder(), recorder("slow")
    with paused(lambda pause: feed.catch_up(feed.Consumer("slow", pause))):
        store.execute(game, commands.Void())
        assert feed.catch_up(other) == 2
        assert feed.catch_up(same, wait=False) == 0
    assert feed.catch_up(same) == 1
    assert (seen, seen_again) == ([(game, "finished"), (game, "voided")], [(game, "voided")])


def test_a_failing_consumer_holds_up_no_other(monkeypatch):
    monkeypatch.setitem(tasks.CONSUMERS, "broken", feed.Consumer("broken", lambda _: 1 / 0))
    finished(1)
    with pytest.raises(ZeroDivisionError):
        tasks.read_feed("broken")
    tasks.read_feed("standings")
    assert dict(FeedPosition.objects.values_list()) == {"standings": 1}


def test_a_rebuild_announces_no_game_again():
    finished(2)
    updates.catch_up()
    consumer, _ = recorder()
    assert feed.catch_up(consumer) == 2
    Game.objects.all().delete()
    Tally.objects.all().delete()
    assert audit("--rebuild")[0]
    assert (Game.objects.count(), Tally.objects.count(), feed.catch_up(consumer)) == (2, 4, 0)


def test_the_audit_finds_a_lost_entry_and_a_rebuild_restores_it():
    (game,) = finished(1)
    FeedEntry.objects.all().delete()
    passed, output = audit()
    assert not passed
    assert "missing from the feed" in output
    assert audit("--rebuild")[0]
    consumer, seen = recorder()
    feed.catch_up(consumer)
    assert seen == [(game, "finished")]


@pytest.mark.slow
@with_commits
def test_positions_mean_the_same_in_a_restored_cluster(services, tmp_path):
    finished(1)
    updates.catch_up()
    keep(won_by(1, minute=1), count=False)
    services.run("backup", tmp_path / "games.dump")
    with Stack(webs=0, workers=0, beat=False) as restored:
        restored.run("restore", tmp_path / "games.dump")
        script = "from games.standings import updates; print('handled', updates.catch_up())"
        assert "handled 1" in restored.run("shell", "--command", script).stdout
        assert restored.sql("SELECT * FROM games_feedposition") == [("standings", 2)]
        assert restored.sql("SELECT games FROM games_rating") == [(2,), (2,)]

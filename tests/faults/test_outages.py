"""Faults that leave every process alive, each shown from a player's side on one shared stack."""

import psycopg
import pytest

from tests.faults import injection
from tests.support.players import Player, eventually, http_client, outcome, over, room
from tests.support.stack import Stack
from tests.support.streams import Stream

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def stack():
    with Stack(relay=True, env={"LIARSDICE_QUERY_SECONDS": "3"}) as stack:
        injection.await_tasks(stack)
        yield stack


@pytest.fixture
def http(stack):
    with http_client(stack.url) as client:
        yield client


@pytest.fixture
def ann(http):
    return Player(over(http))


def until_served(request):
    def served():
        answer = outcome(request())
        assert answer in ("200", "503 unavailable")
        return answer == "200"

    eventually(served, injection.PATIENCE_SECONDS)


def cpu_answers(player, stream, game):
    until_served(lambda: player.attempt(game, "call", "key", quantity=1, face=2))
    return stream.until(lambda view: view["version"] > game["version"] + 1)


def test_every_part_recovers_when_its_connections_go_silent(stack, http, ann):
    game = ann.started(seats=2, pace="instant")
    with Stream(http, ann, game) as stream:
        stack.relay.silence()
        assert cpu_answers(ann, stream, game)
    eventually(lambda: not stack.relay.silent_clients)
    for part in ("web", "worker", "beat"):
        eventually(lambda part=part: "A query got no answer" in stack.logs(part))


@pytest.mark.parametrize("fault", ["fill redis", "kill redis", "freeze redis"])
def test_cpus_and_clocks_go_on_without_redis(stack, http, ann, fault):
    with injection.FAULTS[fault](stack):
        stack.restart("worker")  # It does not need Redis to start, either.
        game = room(ann, seats=2, turn_seconds=5, pace="instant", start=True)
        with Stream(http, ann, game) as stream:
            stream.until(lambda _: {0, 1} <= {e["data"].get("seat") for e in stream.events})
    injection.await_tasks(stack)


def test_streams_start_afresh_when_an_older_backup_is_restored(stack, http, ann, tmp_path):
    kept = ann.started("pass_and_play")
    stack.run("backup", tmp_path / "games.dump")
    lost = ann.create()
    ahead = [ann.call(kept, quantity, 2) for quantity in (1, 2, 3)][-1]
    stack.sql("CREATE DATABASE restored")
    url = stack.database_url.replace("/liarsdice?", "/restored?")
    report = stack.run("restore", tmp_path / "games.dump", env={"DATABASE_URL": url}).stdout
    assert "void_live_games" in report

    with Stream(http, ann, kept) as stream, Stream(http, ann, lost) as orphan:
        assert "reset" not in stream.frame() | orphan.frame()
        swap_in(stack, "restored")
        assert stream.frame()["reset"] is True
        assert stream.versions == list(range(1, kept["version"] + 1))
        assert orphan.frame() is None
        with Stream(http, ann, kept, headers={"Last-Event-ID": str(ahead["version"])}) as late:
            assert late.frame()["reset"] is True
            assert late.versions == stream.versions
        stack.run("createsuperuser", "--noinput", "--username=root")
        assert "Games voided" in stack.run("void_live_games", "root").stdout
        assert stream.frame()["game"]["status"] == "voided"
        assert "reset" not in stream.frames[-1]


def swap_in(stack, database):
    with psycopg.connect(stack.database_url, dbname="postgres", autocommit=True) as admin:
        admin.execute("ALTER DATABASE liarsdice ALLOW_CONNECTIONS false")
        admin.execute("DROP DATABASE liarsdice WITH (FORCE)")
        admin.execute(f"ALTER DATABASE {database} RENAME TO liarsdice")


# Last, since a stray write may still be refused a moment afterwards.
def test_a_read_only_database_serves_reads_and_takes_writes_again_afterwards(stack, http, ann):
    game, lobby = ann.started(seats=2, pace="instant"), room(ann, Player(over(http)))
    with injection.read_only(stack):
        # A read would now record the token's use, and the reader's presence in the lobby.
        stack.sql("UPDATE accounts_token SET last_used_at = now() - interval '1 hour'")
        until_served(lambda: ann.send("GET", f"/games/{lobby['id']}"))
        refusal = ann.attempt(game, "call", quantity=1, face=2)
        assert (outcome(refusal), refusal.headers["Retry-After"]) == ("503 unavailable", "1")
    with Stream(http, ann, game) as stream:
        assert cpu_answers(ann, stream, game)
    assert '"status":500' not in stack.logs("web")

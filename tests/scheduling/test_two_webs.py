"""Two web processes at one table, and play while one part or another is down."""

import time
from contextlib import ExitStack, contextmanager

import psutil
import pytest
import redis

from tests.support.players import Player, eventually, http_client, over, room
from tests.support.stack import Stack
from tests.support.streams import Stream

ORIGIN = "https://dice.example"


@pytest.fixture(scope="module")
def stack():
    with Stack(webs=2, env={"CORS_ALLOWED_ORIGINS": ORIGIN}) as stack:
        yield stack


@pytest.fixture
def webs(stack):
    stack.start(*stack.parts)
    with http_client(stack.urls[0]) as first, http_client(stack.urls[1]) as second:
        yield first, second


@pytest.fixture
def pair(webs):
    """Two players, each on a web process of their own."""
    return [Player(over(web)) for web in webs]


def test_two_web_processes_serve_one_table(stack, webs, pair):
    game = room(*pair, seats=2, dice=2, pace="instant")
    with Stream(webs[0], pair[0], game) as first, Stream(webs[1], pair[1], game) as second:
        game = pair[0].do(game, "start")
        while game["status"] == "playing":
            seat = game["turn"]
            game = pair[seat].move([first, second][seat].catch_up(game))
        assert first.catch_up(game)["winner"] == second.catch_up(game)["winner"] is not None
    assert first.versions == second.versions == list(range(3, game["version"] + 1))


def test_only_configured_origins_may_read_a_stream(webs, pair):
    game = pair[0].create()
    for origin, allowed in [(ORIGIN, ORIGIN), ("https://other.example", None)]:
        with Stream(webs[0], pair[0], game, headers={"Origin": origin}) as stream:
            assert stream.response.headers.get("Access-Control-Allow-Origin") == allowed
    asking = {"Origin": ORIGIN, "Access-Control-Request-Method": "GET"}
    preflight = webs[0].options(f"/api/v1/games/{game['id']}/stream", headers=asking)
    permitted = set(preflight.headers["Access-Control-Allow-Headers"].split(", "))
    assert {"authorization", "last-event-id"} <= permitted


def test_idle_streams_hold_no_thread_and_no_connection(stack, webs, pair):
    def held():
        ((connections,),) = stack.sql("SELECT count(*) FROM pg_stat_activity")
        return connections + psutil.Process(stack.pid("web0")).num_threads()

    ann = pair[0]
    game, readers = ann.create(), [Player(over(webs[0])) for _ in range(3)]
    before = held()
    with ExitStack() as tabs:
        streams = [tabs.enter_context(Stream(webs[0], reader, game)) for reader in readers * 20]
        assert all(stream.frame() for stream in streams)
        assert held() - before < 15
        left = ann.do(game, "leave")
        assert {stream.catch_up(left)["status"] for stream in streams} == {"abandoned"}


@contextmanager
def wake_ups_lost(stack):
    with redis.Redis.from_url(stack.redis_url) as client:
        client.execute_command("ACL SETUSER default -publish")
        yield
        client.execute_command("ACL SETUSER default +publish")


@contextmanager
def redis_frozen(stack):
    stack.freeze("redis")
    try:
        yield
    finally:
        stack.thaw("redis")


@contextmanager
def redis_down(stack):
    stack.kill("redis")
    yield
    stack.start("redis")


@pytest.mark.parametrize("fault", [wake_ups_lost, redis_frozen, redis_down])
def test_a_stream_delivers_without_redis(stack, webs, pair, fault):
    ann, bob = pair
    game = ann.started("pass_and_play")

    def delay(quantity):
        moved = ann.call(game, quantity, 2)
        answered = time.monotonic()
        stream.catch_up(moved)
        return time.monotonic() - answered

    with Stream(webs[1], bob, game) as stream, fault(stack):
        # Three tries, so that a busy machine may delay some.
        assert any(delay(quantity) < 3 for quantity in (1, 2, 3))


def test_cpus_move_only_in_a_worker_and_need_no_client_or_queued_task(stack, pair):
    def stored(column):
        return stack.sql(f"SELECT {column} FROM games_game WHERE id = %s", [game["id"]])[0][0]

    stack.kill("worker")
    game = room(pair[0], seats=3, dice=2, pace="instant", cpu_level="easy", start=True)
    game = pair[0].do(game, "leave")
    eventually(lambda: stored("due_at < now() - interval '0.5 s'"))
    assert pair[0].view(game)["version"] == game["version"]
    stack.empty_redis()
    stack.start("worker")
    eventually(lambda: stored("status") == "finished")


@pytest.mark.slow
def test_with_no_web_alive_a_turn_gets_a_fresh_clock_and_streams_resume(stack, webs, pair):
    ann, bob = pair
    game = room(ann, bob, seats=2, turn_seconds=6)
    stack.kill("web1")
    with Stream(webs[0], ann, game) as stream:
        game = stream.catch_up(ann.do(game, "start"))
        stack.stop("web0")
        assert stream.frame() is None
    since = "SELECT type FROM games_event WHERE game_id = %s AND version > %s"
    assert eventually(lambda: stack.sql(since, [game["id"], game["version"]])) == [
        ("clock_restarted",)
    ]
    stack.start("web1")
    with Stream(webs[1], ann, game, headers={"Last-Event-ID": str(game["version"])}) as stream:
        assert stream.frame()["game"]["hand"] == game["hand"]
        assert stream.versions[0] == game["version"] + 1

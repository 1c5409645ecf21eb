"""Lanes on their own. Requests here end when the test lets them, so nothing rests on speed."""

import asyncio
import sys
import threading
import time
from collections import defaultdict
from types import SimpleNamespace

import pytest

from config.runtime import lanes, routing
from config.runtime.lanes import Budget, Busy, Lane
from config.runtime.routing import Lanes, caller_of
from tests.support.openapi import PREFIX, routes

GAME = "/api/v1/games/6f1c"


class Desk:
    """Sends requests down a lane, where each holds its thread until `open` is set."""

    def __init__(self, **options):
        self.lane = Lane("test", **{"threads": 1, "queue": 100, "patience": 60} | options)
        self.open, self.ran, self.tasks, self.hang_ups = threading.Event(), [], {}, {}

    async def send(self, *names):
        """A name is its caller's letter and a number."""
        for name in names:
            self.hang_ups[name] = gone = asyncio.Event()
            request = self.lane.run(name[0], lambda name=name: self._work(name), gone.wait)
            self.tasks[name] = asyncio.create_task(request)
        await asyncio.sleep(0)

    def _work(self, name):
        self.ran.append(name)
        assert self.open.wait(30)

    async def failure_of(self, name):
        return type((await asyncio.gather(self.tasks[name], return_exceptions=True))[0])

    async def finish(self):
        self.open.set()
        await asyncio.gather(*self.tasks.values(), return_exceptions=True)
        return " ".join(self.ran)


def scene(**options):
    def decorate(play):
        return lambda: asyncio.run(asyncio.wait_for(play(Desk(**options)), 30))

    return decorate


@scene()
async def test_callers_take_turns(desk):
    await desk.send("a1", "a2", "a3", "a4", "b1", "b2", "c1")
    assert await desk.finish() == "a1 a2 b1 c1 a3 b2 a4"


@pytest.mark.parametrize(("threads", "first"), [(1, "c1"), (2, "m1")])
def test_work_for_many_goes_first_unless_it_could_take_every_thread(monkeypatch, threads, first):
    monkeypatch.setattr(lanes, "MANY", "m")

    @scene(threads=threads)
    async def play(desk):
        await desk.send(*["a1"] * (threads - 1))
        freed = threading.Event()
        holding = asyncio.create_task(desk.lane.run("z", freed.wait, None))
        await desk.send("c1", "m1")
        freed.set()
        await holding
        while len(desk.ran) < threads:
            await asyncio.sleep(0.001)
        assert set(desk.ran) - {"a1"} == {first}
        await desk.finish()

    play()


@scene(queue=3)
async def test_a_full_queue_refuses_the_caller_who_fills_it(desk):
    await desk.send("a1", "a2", "a3", "a4", "a5", "b1")
    assert [await desk.failure_of(name) for name in ("a4", "a5")] == [Busy, Busy]
    assert await desk.finish() == "a1 a2 b1 a3"


@scene(queue=2)
async def test_among_equals_a_full_queue_refuses_the_newest(desk):
    await desk.send("a1", "b1", "c1", "d1")
    assert await desk.failure_of("d1") is Busy
    assert await desk.finish() == "a1 b1 c1"


@scene(patience=0.01)
async def test_a_request_waits_only_so_long(desk):
    await desk.send("a1", "b1")
    assert await desk.failure_of("b1") is Busy
    assert await desk.finish() == "a1"


@scene()
async def test_a_request_whose_client_has_gone_is_not_run(desk):
    await desk.send("a1", "b1", "c1", "d1")
    desk.hang_ups["b1"].set()
    desk.tasks["c1"].cancel()
    assert await desk.failure_of("b1") is ConnectionError
    assert await desk.finish() == "a1 d1"


@scene()
async def test_a_client_that_goes_just_as_its_turn_comes_frees_the_thread(desk):
    await desk.send("a1", "b1", "c1")
    desk.tasks["a1"].add_done_callback(lambda _: desk.tasks["b1"].cancel())
    assert await desk.finish() == "a1 c1"


@scene(threads=2)
async def test_one_caller_cannot_hold_every_thread(desk):
    await desk.send("a1", "a2")
    assert await desk.lane.run("b", lambda: "served", asyncio.Event().wait) == "served"
    assert "a2" not in desk.ran
    assert await desk.finish() == "a1 a2"


@scene()
async def test_the_delay_is_that_of_the_next_caller(desk):
    await desk.send("a1", "a2")
    assert desk.lane.delay == 0
    await desk.send("b1")
    await asyncio.sleep(0.05)
    assert desk.lane.delay >= 0.04
    await desk.finish()
    assert desk.lane.delay == 0


def test_a_caller_over_budget_waits_or_is_told_when_to_return_and_nobody_else_is(monkeypatch):
    used = [0.0]
    clocks = SimpleNamespace(monotonic=time.monotonic, thread_time=lambda: used[0])
    monkeypatch.setattr(lanes, "time", clocks)

    async def play():
        lane = Lane("test", threads=1, queue=9, patience=30, budget=Budget(share=0.5, burst=100))

        async def spend(caller, seconds):
            def work():
                used[0] += seconds
                return time.monotonic()

            return await lane.run(caller, work, asyncio.Event().wait)

        first = await spend("ann", 100.1)
        assert await spend("ann", 500) - first >= 0.2
        with pytest.raises(Busy) as refusal:
            await spend("ann", 0)
        assert 900 < refusal.value.retry_after <= 1000
        await spend("bob", 1)

    asyncio.run(play())


def environ(request, **headers):
    method, address = request.split()
    path, _, query = address.partition("?")
    return {"REQUEST_METHOD": method, "PATH_INFO": path, "QUERY_STRING": query, **headers}


@pytest.mark.parametrize(
    ("lane", "requests"),
    {
        "moves": [f"POST {GAME}/call", f"PATCH {GAME}", "POST /api/v1/rooms/quick", "GET /readyz"],
        "streams": [f"GET {GAME}/stream?after=0", f"GET {GAME}/stream/", f"HEAD {GAME}/stream"],
        "reads": [f"GET {GAME}", "GET /", "POST /api/v1/auth/guest", "GET /admin/login/"],
        "passwords": [
            *(f"POST /api/v1/auth/{name}" for name in ("register", "login/", "password")),
            *("POST /api/v1/auth/recover", "POST /api/v1/auth/recovery_code", "DELETE /api/v1/me"),
            *(f"POST /admin/{name}/" for name in ("login", "password_change")),
            "POST /admin/accounts/user/1/reset_password/",
        ],
        "costly": [
            *(f"GET /api/v1/{path}" for path in ("me/export", "me/insights", "users", "users/1")),
            *(f"POST /api/v1/tournaments/1/{name}" for name in ("start", "end", "cancel")),
            "GET /api/v1/tournaments/1/season",
            "POST /admin/accounts/user/1/export_data/",
            *(f"GET {GAME}{end}" for end in ("/review/", "/hint", "/export", "?at=3", "?%61t=3")),
            f"HEAD {GAME}/review",
            f"GET {GAME}/review/7",
            *(f"{method} {GAME}/review/7/retry" for method in ("GET", "POST")),
            "POST /api/v1/drills/1/answer",
            "GET /api/v1/games/export",
        ],
    }.items(),
)
def test_each_request_takes_its_lane(lane, requests):
    assert {Lanes(14).of(environ(request)).name for request in requests} == {lane}


@pytest.mark.slow
def test_no_route_with_a_password_a_stream_or_an_export_misses_its_lane():
    all_lanes, found = Lanes(14), defaultdict(set)
    for route in routes():
        lane = all_lanes.of(environ(f"{route.method} {PREFIX}{route.path}")).name
        if any("password" in field for field in route.body_fields or ()):
            found["password"].add(lane)
        if "text/event-stream" in route.operation["responses"].get("200", {}).get("content", ()):
            found["stream"].add(lane)
        if "export" in route.path:
            found["export"].add(lane)
    assert found == {"password": {"passwords"}, "stream": {"streams"}, "export": {"costly"}}


def test_a_caller_is_a_token_however_it_is_spelled_or_else_a_network():
    spellings = ["Bearer ld_x", " bearer   ld_x "]
    assert {caller_of({"HTTP_AUTHORIZATION": each}) for each in spellings} == {"ld_x"}
    assert len(caller_of({"HTTP_AUTHORIZATION": "Bearer " + "x" * 60_000})) < 100
    assert caller_of({"REMOTE_ADDR": "2001:db8::1"}) == caller_of({"REMOTE_ADDR": "2001:db8::2"})


@pytest.mark.parametrize(
    ("request_", "is_outage"), [(f"POST {GAME}/call", True), (f"GET {GAME}/review", False)]
)
def test_only_a_queue_that_holds_up_play_is_an_outage(monkeypatch, request_, is_outage):
    monkeypatch.setattr(routing, "LONG_WAIT_SECONDS", 0)

    async def play():
        all_lanes, desk = Lanes(1), Desk()
        desk.lane = all_lanes.of(environ(request_))
        await desk.send("a1", "b1")
        assert all_lanes.hold_up_play() is is_outage
        await desk.finish()
        assert not all_lanes.hold_up_play()

    asyncio.run(play())


def test_threads_switch_often_only_while_a_costly_request_runs():
    lane, usual = Lanes(14).of(environ(f"GET {GAME}/review")), sys.getswitchinterval()
    assert asyncio.run(lane.run("ann", sys.getswitchinterval, None)) < usual
    assert sys.getswitchinterval() == usual

"""How long one table's moves take while others load the same web process.

python -m tests.bench.fairness [TRIAL ...] [--size N] [--seconds 5]

Each trial times the moves alone and then beside its load, which has a process of its own.
"""

import argparse
import asyncio
import json
import multiprocessing
import resource
import statistics
import time
import uuid
from collections import Counter

import uvloop

from tests.bench.tables import SETUP, cpu_seconds, lowest_raise_or_challenge, percentile_ms, rss_mb
from tests.bench.wire import Client, Refused
from tests.support.stack import Stack

THINK_SECONDS = 0.1
LONG_GAME_EVENTS = 9_900


async def status_of(client, *request):
    try:
        await client.request(*request)
    except Refused as refusal:
        return refusal.status
    return "ok"


async def registrations(url, size, _game):
    """`size` people register at once."""
    clients = [await Client.open(url) for _ in range(size)]
    yield
    bodies = [{"username": uuid.uuid4().hex[:16], "password": "a long password"} for _ in clients]
    posts = (
        status_of(c, "POST", "/auth/register", b) for c, b in zip(clients, bodies, strict=True)
    )
    yield Counter(await asyncio.gather(*posts))


async def reads(url, size, game):
    """One guest sends `size` reads at once, each on a new connection."""
    token = (await Client.guest(url)).token

    async def read():
        return await status_of(await Client.open(url, token), "GET", f"/games/{game}")

    yield
    yield Counter(await asyncio.gather(*(read() for _ in range(size))))


async def long_game(url, size, _game):
    """One guest reads a game of nearly 10,000 events on `size` connections, for 10 s."""
    guest = await Client.guest(url)
    setup = {"mode": "pass_and_play", "seats": 6, "lives": 9, "rules": {"penalty": "life"}}
    view = await guest.request("POST", "/games", setup)
    path = f"/games/{view['id']}"
    view = await guest.request("POST", f"{path}/start")
    while view["status"] == "playing" and view["version"] < LONG_GAME_EVENTS:
        route, body = lowest_raise_or_challenge(view, 999) if view["legal"] else ("continue", {})
        view = await guest.request("POST", f"{path}/{route}", body)
    if view["status"] == "playing":
        await guest.request("POST", f"{path}/leave")
    ends, statuses = ["/review", "/export", f"?at={view['version'] - 1}"], Counter()

    async def read(end, until):
        client = await Client.open(url, guest.token)
        while time.monotonic() < until:
            statuses[await status_of(client, "GET", path + end)] += 1

    yield
    await asyncio.gather(*(read(ends[n % 3], time.monotonic() + 10) for n in range(size)))
    yield {"events": view["version"], **statuses}


async def spectators(url, size, game):
    """`size` streams watch the table."""
    guest = await Client.guest(url)
    streams = [await guest.follow(game) for _ in range(size)]
    for stream in streams:
        await stream.receive()
    yield
    yield {"streams": size}


# Each yields once it is ready to begin, and then its outcome.
TRIALS = {registrations: 100, reads: 1500, long_game: 6, spectators: 1000}


def run_load(trial, pipe, *arguments):
    async def run():
        async for outcome in trial(*arguments):
            pipe.send(outcome)
            await asyncio.to_thread(pipe.recv)

    uvloop.run(run())


class Table:
    """Two people who move in turn. It lasts for over 500 moves, which is enough for a trial."""

    async def open(self, url):
        host, guest = self.players = [await Client.guest(url) for _ in range(2)]
        lobby = await host.request("POST", "/games", SETUP)
        self.id, self.path = lobby["id"], f"/games/{lobby['id']}"
        await guest.request("POST", f"/rooms/{lobby['code']}/join")
        self.view = await host.request("POST", f"{self.path}/start")
        self.streams = [await player.follow(self.id) for player in self.players]

    async def time_moves(self, stack, goes_on):
        waits, cpu = [], cpu_seconds(stack, "web")
        while goes_on() and self.view["status"] == "playing":
            await asyncio.sleep(THINK_SECONDS)
            seat = self.view["turn"]
            view = await self.streams[seat].view_after(self.view["version"] - 1)
            route, body = lowest_raise_or_challenge(view, 999)
            sent, key = time.perf_counter(), uuid.uuid4().hex
            self.view = await self.players[seat].request("POST", f"{self.path}/{route}", body, key)
            waits.append(time.perf_counter() - sent)
        return {
            "moves": len(waits),
            "p50_ms": percentile_ms(waits, 0.5),
            "mean_ms": round(statistics.mean(waits) * 1000, 2),
            "slowest_ms": percentile_ms(waits, 1),
            "web_cpu_ms_a_move": round((cpu_seconds(stack, "web") - cpu) * 1000 / len(waits), 1),
        }


async def measure(stack, trial, size, seconds):
    def for_a_while(or_while=lambda: False):
        end = time.monotonic() + seconds
        return lambda: time.monotonic() < end or or_while()

    table = Table()
    await table.open(stack.url)
    alone = await table.time_moves(stack, for_a_while())
    ours, theirs = multiprocessing.Pipe()
    arguments = (trial, theirs, stack.url, size, table.id)
    multiprocessing.get_context("spawn").Process(
        target=run_load, args=arguments, daemon=True
    ).start()
    theirs.close()
    await asyncio.to_thread(ours.recv)
    ours.send("go")
    lasts = for_a_while() if trial is spectators else lambda: not ours.poll()
    beside = await table.time_moves(stack, lasts)
    result = {"load": ours.recv(), "alone": alone, "beside": beside}
    ours.send("stop")
    return {"trial": trial.__name__, "size": size, **result, "web_rss_mb": rss_mb(stack, "web")}


def main():
    by_name = {trial.__name__: trial for trial in TRIALS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trials", nargs="*", help=", ".join(by_name))
    parser.add_argument("--size", type=int)
    parser.add_argument("--seconds", type=float, default=5)
    options = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 10_000), most))
    for trial in map(by_name.__getitem__, options.trials or by_name):
        with Stack(fsync=True) as stack:
            size = options.size or TRIALS[trial]
            print(json.dumps(uvloop.run(measure(stack, trial, size, options.seconds))), flush=True)


if __name__ == "__main__":
    main()

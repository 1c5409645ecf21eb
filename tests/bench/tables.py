"""The workload that the benchmarks share: two people at an online table, both on streams."""

import asyncio
import math
import time
import uuid
from contextlib import suppress

import psutil

from tests.bench.wire import Client

CALLS_PER_ROUND = 6
SETUP = {"mode": "online", "seats": 2, "preset": "basic", "pace": "instant", "turn_seconds": 600}


def lowest_raise_or_challenge(game, calls_per_round=CALLS_PER_ROUND):
    lowest = game["legal"]["min_quantity"]
    if not lowest or len(game["round"]["calls"]) >= calls_per_round:
        return "challenge", {}
    face = min(lowest, key=lambda face: (lowest[face], face))
    return "call", {"quantity": lowest[face], "face": int(face)}


class Table:
    """Plays games back to back with no think time. `urls` are the two players' servers."""

    def __init__(self, urls, *, keys=True):
        self.urls = urls
        self.keys = keys

    async def play(self, running, on_seen):
        """`on_seen(seconds)` is called as each move reaches the other seat."""
        self.players = [await Client.guest(url) for url in self.urls]
        while running():
            await self._play_game(running, on_seen)

    async def _play_game(self, running, on_seen):
        host, guest = self.players
        lobby = await host.request("POST", "/games", SETUP)
        await guest.request("POST", f"/rooms/{lobby['code']}/join")
        await host.request("POST", f"/games/{lobby['id']}/start")
        streams = [await player.follow(lobby["id"]) for player in self.players]
        views = [await stream.view_after(0) for stream in streams]
        while running() and views[0]["status"] == "playing":
            mover = views[0]["turn"]
            route, body = lowest_raise_or_challenge(views[mover])
            version = body["expected_version"] = views[mover]["version"]
            key = uuid.uuid4().hex if self.keys else None
            sent = time.perf_counter()
            self.players[mover].send("POST", f"/games/{lobby['id']}/{route}", body, key)
            views[1 - mover] = await streams[1 - mover].view_after(version)
            on_seen(time.perf_counter() - sent)
            views[mover] = await streams[mover].view_after(version)
            await self.players[mover].receive()
        for stream in streams:
            stream.close()


def percentile_ms(seconds, share):
    return round(sorted(seconds)[math.ceil(share * len(seconds)) - 1] * 1000, 2)


def _processes(stack, *parts):
    roots = [psutil.Process(stack.pid(part)) for part in parts]
    return [process for root in roots for process in (root, *root.children(recursive=True))]


def cpu_seconds(stack, *parts):
    seconds = 0
    for process in _processes(stack, *parts):
        with suppress(psutil.NoSuchProcess):  # Its parent now has its time.
            seconds += sum(process.cpu_times()[:4])
    return seconds


def rss_mb(stack, *parts):
    return round(sum(process.memory_info().rss for process in _processes(stack, *parts)) / 2**20)


async def sql(stack, query):
    return await asyncio.to_thread(stack.sql, query)

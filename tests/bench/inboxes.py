"""Inbox streams on one web process: their memory, and how soon a change reaches one.

Every stream has a user of its own, and every second user has a game waiting.

python -m tests.bench.inboxes [--streams 5000] [--seconds 20]
"""

import argparse
import asyncio
import json
import random
import resource
import time
from itertools import cycle

import psutil
import uvloop

from tests.bench.tables import SETUP, cpu_seconds, percentile_ms, rss_mb, sql
from tests.bench.wire import Client, Stream
from tests.support.stack import Stack

OPENERS = 8
MOVES_PER_SECOND = 20
SLOW_SETUP = SETUP | {"turn_seconds": 86400, "rules": {"first_opener": "host"}}


class Pair:
    """Two players at one table, each on their inbox's stream."""

    @classmethod
    async def open(cls, streams_url, games_url):
        pair = cls()
        host, guest = players = [await Client.guest(games_url) for _ in range(2)]
        lobby = await host.request("POST", "/games", SLOW_SETUP)
        await guest.request("POST", f"/rooms/{lobby['code']}/join")
        await host.request("POST", f"/games/{lobby['id']}/start")
        pair.game, pair.streams = lobby["id"], []
        for player in players:
            player.close()
            pair.streams.append(stream := await Stream.open(streams_url, player.token))
            stream.send("GET", "/me/stream")
            await stream.receive()
        return pair

    async def time_first_move(self, url):
        """Seconds from sending the host's call until the guest's inbox has the turn."""
        host = await Client.open(url, self.streams[0].token)
        sent = time.perf_counter()
        host.send("POST", f"/games/{self.game}/call", {"quantity": 1, "face": 2})
        [waiting] = (await self.streams[1].receive())["my_turn"]
        seconds = time.perf_counter() - sent
        assert waiting["id"] == self.game
        host.close()
        return seconds


async def open_pairs(urls, count):
    return [await Pair.open(*urls) for _ in range(count)]


async def delays(pairs, url):
    moves = []
    for pair in pairs:
        moves.append(asyncio.create_task(pair.time_first_move(url)))
        await asyncio.sleep(random.expovariate(MOVES_PER_SECOND))
    seconds = await asyncio.gather(*moves)
    shares = {"p50_ms": 0.5, "p99_ms": 0.99, "max_ms": 1}
    return {"moves": len(seconds)} | {n: percentile_ms(seconds, s) for n, s in shares.items()}


async def measure(stack, options):
    one, two = stack.urls
    shares = [len(range(opener, options.streams // 2, OPENERS)) for opener in range(OPENERS)]
    # The process that holds the streams makes its share of the games, and so caches them too.
    urls = cycle([(one, one), (one, two)])
    opened = await asyncio.gather(*map(open_pairs, urls, shares))
    pairs = [pair for share in opened for pair in share]

    before = cpu_seconds(stack, "web0")
    await asyncio.sleep(options.seconds)
    result = {"idle_cpu_share": round((cpu_seconds(stack, "web0") - before) / options.seconds, 3)}
    busy = "SELECT count(*) FROM pg_stat_activity WHERE state <> 'idle' AND pid <> pg_backend_pid()"
    [(result["busy_connections"],)] = await sql(stack, busy)

    moves = int(options.seconds * MOVES_PER_SECOND)
    result["same_process"] = await delays(pairs[0::3][:moves], one)
    result["other_process"] = await delays(pairs[1::3][:moves], two)
    await asyncio.to_thread(stack.kill, "redis")
    result["other_process_without_redis"] = await delays(pairs[2::3][:moves], two)
    streams = [stream for pair in pairs for stream in pair.streams]
    return {
        "streams_open": sum(not stream.transport.is_closing() for stream in streams),
        "web_rss_mb": rss_mb(stack, "web0"),
        "web_threads": psutil.Process(stack.pid("web0")).num_threads(),
        **result,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--streams", type=int, default=5000)
    parser.add_argument("--seconds", type=float, default=20)
    options = parser.parse_args()
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, options.streams + 1000), most))
    random.seed(1)
    with Stack(webs=2, fsync=True) as stack:
        print(json.dumps(uvloop.run(measure(stack, options))))


if __name__ == "__main__":
    main()

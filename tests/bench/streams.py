"""Idle streams on one web process, and how soon a move reaches the other seat beside them.

python -m tests.bench.streams [--streams 5000] [--seconds 20]
"""

import argparse
import asyncio
import json
import resource
import time

import psutil
import uvloop

from tests.bench.tables import SETUP, Table, cpu_seconds, percentile_ms, rss_mb, sql
from tests.bench.wire import Client
from tests.support.stack import Stack

STREAMS_PER_TABLE = 4
OPENERS = 8


async def move_latency(urls, seconds):
    latencies, end = [], time.monotonic() + seconds
    await Table(urls).play(lambda: time.monotonic() < end, latencies.append)
    return {"p50_ms": percentile_ms(latencies, 0.5), "p99_ms": percentile_ms(latencies, 0.99)}


async def open_tables(url, tables):
    """Games in play, each with its own four users on streams."""
    streams = []
    for _ in range(tables):
        players = [await Client.guest(url) for _ in range(STREAMS_PER_TABLE)]
        setup = {**SETUP, "seats": STREAMS_PER_TABLE}
        lobby = await players[0].request("POST", "/games", setup)
        for player in players[1:]:
            await player.request("POST", f"/rooms/{lobby['code']}/join")
        await players[0].request("POST", f"/games/{lobby['id']}/start")
        for player in players:
            streams.append(await player.follow(lobby["id"]))
            await streams[-1].view_after(0)
            player.close()
    return streams


async def measure(stack, options):
    one, two = stack.urls
    result = {
        "quiet": await move_latency([one, one], options.seconds / 2),
        "quiet_across_processes": await move_latency([one, two], options.seconds / 2),
    }
    tables = options.streams // STREAMS_PER_TABLE
    shares = [len(range(opener, tables, OPENERS)) for opener in range(OPENERS)]
    opened = await asyncio.gather(*(open_tables(one, share) for share in shares))
    streams = [stream for share in opened for stream in share]

    before = cpu_seconds(stack, "web0")
    await asyncio.sleep(options.seconds)
    result["idle_cpu_share"] = round((cpu_seconds(stack, "web0") - before) / options.seconds, 3)
    busy = "SELECT count(*) FROM pg_stat_activity WHERE state <> 'idle' AND pid <> pg_backend_pid()"
    [(result["busy_connections"],)] = await sql(stack, busy)
    result["beside_idle_streams"] = await move_latency([one, one], options.seconds / 2)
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
    with Stack(webs=2, fsync=True) as stack:
        print(json.dumps(uvloop.run(measure(stack, options))))


if __name__ == "__main__":
    main()

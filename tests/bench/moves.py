"""Durable moves per second, and the time until the other seat sees one.

python -m tests.bench.moves [--tables 16] [--seconds 10] [--warmup 10] [--no-keys]
    [--round-trip MS | --webs N [--by-game]]
"""

import argparse
import asyncio
import json
import time

import uvloop

from tests.bench.served import served
from tests.bench.tables import Table, cpu_seconds, percentile_ms, rss_mb, sql
from tests.support.stack import Stack

_STORED_MOVES = "SELECT count(*) FROM games_event WHERE type IN ('call_made', 'challenge_made')"


async def _snapshot(stack, server):
    [(moves,)] = await sql(stack, _STORED_MOVES)
    return {
        "moves": moves,
        "wall": time.perf_counter(),
        "server": cpu_seconds(stack, *server),
        "postgres": cpu_seconds(stack, "postgres"),
        "driver": time.process_time(),
    }


async def measure(stack, options):
    server = [part for part in stack.parts if part != "postgres"]
    running, latencies = True, []

    async def window():
        nonlocal running
        await asyncio.sleep(options.warmup)
        first = await _snapshot(stack, server)
        latencies.clear()
        await asyncio.sleep(options.seconds)
        last = await _snapshot(stack, server)
        running = False
        return {name: last[name] - first[name] for name in first}

    def table(number):
        # Pairs take the servers in every combination, as a round-robin balancer would seat them.
        webs = len(stack.urls)
        second = number if options.by_game else number // webs
        urls = [stack.urls[number % webs], stack.urls[second % webs]]
        return Table(urls, keys=options.keys).play(lambda: running, latencies.append)

    spent, *_ = await asyncio.gather(window(), *map(table, range(options.tables)))
    return {
        "tables": options.tables,
        "durable_moves_per_s": round(spent["moves"] / spent["wall"], 1),
        "p50_ms": percentile_ms(latencies, 0.5),
        "p99_ms": percentile_ms(latencies, 0.99),
        "moves_per_server_cpu_s": round(spent["moves"] / spent["server"], 1),
        **{f"{part}_cpu_s": round(spent[part], 2) for part in ("server", "postgres", "driver")},
        "server_rss_mb": rss_mb(stack, *server),
        "fsync": stack.sql("SHOW fsync")[0][0],
        "synchronous_commit": stack.sql("SHOW synchronous_commit")[0][0],
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=16)
    parser.add_argument("--seconds", type=float, default=10)
    parser.add_argument("--warmup", type=float, default=10)
    parser.add_argument("--round-trip", type=float, metavar="MS", help="to PostgreSQL")
    parser.add_argument("--webs", type=int, help="this many web processes, and not `serve`")
    parser.add_argument("--keys", action=argparse.BooleanOptionalAction, default=True)
    parser.add_argument("--by-game", action="store_true", help="a table's seats share a process")
    options = parser.parse_args()
    parts = Stack(webs=options.webs, fsync=True) if options.webs else served(options.round_trip)
    with parts as stack:
        print(json.dumps(uvloop.run(measure(stack, options))))


if __name__ == "__main__":
    main()

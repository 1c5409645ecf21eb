"""Many tables at `auto` pace on `serve`: how long people wait, how late CPUs move, and memory.

python -m tests.bench.cpu_turns [--tables 200] [--seconds 60] [--level normal] [--busy 0]

Each table is a person against three CPUs. `--busy` adds tables of people with no think time.
"""

import argparse
import asyncio
import json
import random
import time
import uuid

import uvloop

from tests.bench.served import served
from tests.bench.tables import (
    Table,
    cpu_seconds,
    lowest_raise_or_challenge,
    percentile_ms,
    rss_mb,
    sql,
)
from tests.bench.wire import Client, Refused

THINK_SECONDS = (1, 3)
TABLES_A_SECOND = 40
MEMORY_SAMPLES = 10

# A CPU's turn falls due one second after the event before its move.
_LATENESS = """
    SELECT extract(epoch FROM move.at - before.at)::float - 1
    FROM games_event AS move
    JOIN games_game AS game ON game.id = move.game_id AND game.mode = 'computer'
    JOIN games_event AS before
        ON before.game_id = move.game_id AND before.version = move.version - 1
    WHERE move.type IN ('call_made', 'challenge_made') AND (move.data ->> 'seat')::int > 0
"""


async def sign_up(url, refusals):
    """All players share one address, so a server that is behind refuses some of them at first."""
    while True:
        try:
            return await Client.guest(url)
        except Refused as refusal:
            if refusal.status != 503:
                raise
            refusals.append(refusal)
            await asyncio.sleep(1)


async def play_cpus(url, level, delay, waits, refusals):
    await asyncio.sleep(delay)
    player = await sign_up(url, refusals)
    while True:
        setup = {"seats": 4, "pace": "auto", "cpu_level": level}
        game = await player.request("POST", "/games", setup)
        path = f"/games/{game['id']}"
        stream = await player.follow(game["id"])
        game = await player.request("POST", f"{path}/start")
        while game["status"] == "playing":
            if game["legal"] or game["can_continue"]:
                await asyncio.sleep(random.uniform(*THINK_SECONDS))
                route, body = lowest_raise_or_challenge(game) if game["legal"] else ("continue", {})
                sent = time.perf_counter()
                try:
                    game = await player.request("POST", f"{path}/{route}", body, uuid.uuid4().hex)
                except Refused as refusal:
                    if (route, refusal.status) != ("continue", 409):
                        raise
                    game = await player.request("GET", path)  # The round began by itself.
                waits.append(time.perf_counter() - sent)
            else:
                game = await stream.view_after(game["version"])
        stream.close()


async def measure(stack, options):
    memory = {"web": [], "worker": []}
    moves_seen, waits, refusals = [], [], []
    end = time.monotonic() + options.seconds
    async with asyncio.TaskGroup() as group:
        tables = [
            group.create_task(
                play_cpus(stack.url, options.level, n / TABLES_A_SECOND, waits, refusals)
            )
            for n in range(options.tables)
        ]
        for _ in range(options.busy):
            table = Table([stack.url, stack.url])
            group.create_task(table.play(lambda: time.monotonic() < end, moves_seen.append))
        for _ in range(MEMORY_SAMPLES):
            await asyncio.sleep(options.seconds / MEMORY_SAMPLES)
            for part, samples in memory.items():
                samples.append(rss_mb(stack, part))
        for table in tables:
            table.cancel()
    late = [seconds for (seconds,) in await sql(stack, _LATENESS)]
    return {
        "tables": options.tables,
        "sign_ups_refused": len(refusals),
        "peoples_moves": len(waits),
        "answer_p50_ms": percentile_ms(waits, 0.5),
        "answer_p99_ms": percentile_ms(waits, 0.99),
        "cpu_moves": len(late),
        "late_p50_ms": percentile_ms(late, 0.5),
        "late_p99_ms": percentile_ms(late, 0.99),
        "busy_moves": len(moves_seen),
        **{f"{part}_cpu_s": round(cpu_seconds(stack, part)) for part in (*memory, "postgres")},
        **{f"{part}_rss_mb": samples for part, samples in memory.items()},
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--level", default="normal", choices=["easy", "normal", "hard"])
    parser.add_argument("--busy", type=int, default=0)
    options = parser.parse_args()
    with served() as stack:
        print(json.dumps(uvloop.run(measure(stack, options))))


if __name__ == "__main__":
    main()

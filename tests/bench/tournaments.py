"""Tournaments: how long a deal takes and how good it is, and five rounds of bots on a real stack.

python -m tests.bench.tournaments [--players 200] [--rounds 5] [--size 4] [--dice 1]
"""

import argparse
import asyncio
import contextlib
import json
import random
import time
from collections import Counter
from datetime import datetime
from itertools import combinations

import uvloop

from games.tournaments.core.scoring import standings
from tests.bench.tables import cpu_seconds, lowest_raise_or_challenge, sql
from tests.bench.wire import Client, Refused, Stream
from tests.support.stack import Stack
from tests.tournaments.evenings import Evening

BOTS_OF_ONE_OWNER = 5
PARTS = ("web0", "worker0", "postgres")


def seating(players, size, rounds):
    """In memory, with random results."""
    evening, seconds, gaps = Evening(random.Random(1), players, size, rounds), [], []
    while not evening.state.is_over:
        points = {row.user: row.points for row in standings(evening.state)}
        began = time.process_time()
        evening.deal()
        seconds.append(time.process_time() - began)
        scores = [[points[user] for user in table.users] for table in evening.state.live_tables]
        gaps += [max(each) - min(each) for each in scores]
        evening.score_round()
    met = Counter(pair for t in evening.state.tables() for pair in combinations(sorted(t.users), 2))
    return {
        "size": size,
        "rounds": rounds,
        "slowest_deal_cpu_ms": round(max(seconds) * 1000),
        "repeats": met.total() - len(met),
        "mean_gap_in_points": round(sum(gaps) / len(gaps), 1),
    }


async def member(url, number):
    client = await Client.guest(url)
    login = {"username": f"owner{number}", "password": "three fours, honestly"}
    await client.request("POST", "/auth/register", login)
    return client


async def bot_tokens(url, count):
    tokens = []
    for number in range(count):
        if number % BOTS_OF_ONE_OWNER == 0:
            owner = await member(url, number)
        tokens.append((await owner.request("POST", "/me/bots", {"name": f"R{number}"}))["token"])
    return tokens


async def ask(url, token, *request):
    """On a connection of its own, since the server closes idle ones during a break."""
    with contextlib.closing(await Client.open(url, token)) as client:
        return await client.request(*request)


async def follow(url, token, path):
    stream = await Stream.open(url, token)
    stream.send("GET", path)
    return stream


async def play(url, token, stream, refusals):
    """As `liarsdice bot` does: sit down and move wherever the inbox says so."""
    while True:
        frame = await stream.inbox.get()
        if isinstance(frame, Exception):
            raise frame
        if not stream.inbox.empty():
            continue
        inbox = json.loads(frame)
        try:
            for game in inbox["invitations"]:
                await ask(url, token, "POST", f"/games/{game['id']}/join")
            for game in inbox["my_turn"]:
                if (view := await ask(url, token, "GET", f"/games/{game['id']}"))["legal"]:
                    route, body = lowest_raise_or_challenge(view, calls_per_round=3)
                    await ask(url, token, "POST", f"/games/{game['id']}/{route}", body)
        except Refused as refusal:
            refusals[refusal.status] += 1


async def evening(stack, options):
    url = stack.url
    tokens, organiser = await bot_tokens(url, options.players), (await member(url, "")).token
    setup = {"preset": "basic", "dice": options.dice, "pace": "instant"}
    plan = {"name": "Bench", "rounds": options.rounds, "table_size": options.size, "setup": setup}
    path = f"/tournaments/{(await ask(url, organiser, 'POST', '/tournaments', plan))['id']}"
    inboxes = {}
    for token in tokens:
        await ask(url, token, "POST", f"{path}/join")
        inboxes[token] = await follow(url, token, "/me/stream")
        await inboxes[token].receive()

    began, cpu = time.perf_counter(), cpu_seconds(stack, *PARTS)
    await ask(url, organiser, "POST", f"{path}/start")
    result = {
        "start_ms": round((time.perf_counter() - began) * 1000),
        "start_cpu_ms": round((cpu_seconds(stack, *PARTS) - cpu) * 1000),
    }
    page = await follow(url, organiser, f"{path}/stream?latest=true")
    due, largest, refusals = {}, 0, Counter()
    async with asyncio.TaskGroup() as tasks:
        bots = [tasks.create_task(play(url, *each, refusals)) for each in inboxes.items()]
        while (shown := await page.receive())["status"] == "playing":
            largest = max(largest, len(json.dumps(shown, separators=",:")))
            if shown["next_round_at"]:
                due[shown["round"]] = datetime.fromisoformat(shown["next_round_at"])
        for bot in bots:
            bot.cancel()
    dealt = await sql(
        stack, "SELECT at FROM games_tournamentevent WHERE type = 'round_dealt' ORDER BY version"
    )
    late = [(dealt[number][0] - at).total_seconds() for number, at in due.items()]
    return result | {
        "ended": shown["ended"],
        "places_taken": sum(row["played"] for row in shown["standings"]),
        "refusals": refusals,
        "seconds": round(time.perf_counter() - began),
        "cpu_seconds": round(cpu_seconds(stack, *PARTS) - cpu),
        "latest_deal_ms": round(max(late, default=0) * 1000),
        "largest_frame_kb": round(largest / 1000),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"players": 200, "rounds": 5, "size": 4, "dice": 1}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    for size in (2, 4, 6):
        for rounds in (options.rounds, 20):
            print(json.dumps(seating(options.players, size, rounds)), flush=True)
    with Stack(fsync=True) as stack:
        print(json.dumps(uvloop.run(evening(stack, options))), flush=True)
        print(stack.run("audit").stdout, end="")


if __name__ == "__main__":
    main()

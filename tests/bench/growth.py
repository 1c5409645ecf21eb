"""Whether a move slows down as a game gets longer, or as the database fills.

python -m tests.bench.growth [--small 10000] [--large 100000]

The cases take turns, request by request, so that noise on the machine falls on both alike.
"""

import argparse
import json
import statistics
import time
from pathlib import Path

import uvloop

from tests.bench.tables import lowest_raise_or_challenge
from tests.bench.wire import Client
from tests.support.stack import Stack

LONG_GAME = {"mode": "pass_and_play", "seats": 6, "pace": "instant"}
CALLS_PER_ROUND = 30
GAMES = 20
MOVES = 10

# This player's own history grows with the database.
_SEED = """
from accounts.models import User
from accounts.tokens import issue
from tests.bench.seeding import seed, user_id
seed({games}, rated=False)
print(issue(User.objects.get(id=user_id(0))))
"""
_SIZE = "SELECT pg_database_size(current_database()), count(*) FROM games_event"


class Game:
    @classmethod
    async def at(cls, player, version):
        game = cls()
        game.player = player
        game.path = f"/games/{(await player.request('POST', '/games', LONG_GAME))['id']}"
        game.view = await player.request("POST", f"{game.path}/start")
        while game.view["version"] < version:
            await game.move()
        return game

    async def move(self):
        route, body = lowest_raise_or_challenge(self.view, CALLS_PER_ROUND)
        self.view = await self.player.request("POST", f"{self.path}/{route}", body)


async def compare(rounds):
    """`rounds` yields pairs of requests: the median of each side, and their ratio."""
    times = [], []
    async for pair in rounds:
        for request, samples in zip(pair, times, strict=True):
            started = time.perf_counter()
            await request()
            samples.append((time.perf_counter() - started) * 1000)
    first, second = map(statistics.median, times)
    return {"ms": [round(first, 2), round(second, 2)], "ratio": round(second / first, 2)}


async def moves(*cases):
    for _ in range(GAMES):
        games = [await Game.at(player, version - MOVES // 2) for player, version in cases]
        for _ in range(MOVES):
            yield [game.move for game in games]


async def history_pages(*players):
    for _ in range(GAMES * MOVES):
        yield [lambda player=player: player.request("GET", "/games") for player in players]


def seed(stack, games):
    """Fill the stack's database, and return a player's token."""
    root = {"PYTHONPATH": str(Path(__file__).parents[2])}
    token = stack.run("shell", "-v0", "-c", _SEED.format(games=games), env=root).stdout.strip()
    stack.sql("CHECKPOINT")  # Or the seeding would still be on its way to the disk.
    return token


async def measure(*players):
    few, many = [await Client.open(url, token) for url, token in players]
    await many.request("GET", "/me")  # The server closes a connection that never asks anything.
    result = {"move_at_event_20_and_600": await compare(moves((few, 20), (few, 600)))}
    result["move_small_and_large"] = await compare(moves((few, 20), (many, 20)))
    result["history_small_and_large"] = await compare(history_pages(few, many))
    return result


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--small", type=int, default=10_000)
    parser.add_argument("--large", type=int, default=100_000)
    options = parser.parse_args()
    with Stack(fsync=True) as small, Stack(fsync=True) as large:
        players = (small.url, seed(small, options.small)), (large.url, seed(large, options.large))
        result = uvloop.run(measure(*players))
        [(size, events)] = large.sql(_SIZE)
        print(json.dumps({**result, "large_mb": round(size / 2**20), "large_events": events}))


if __name__ == "__main__":
    main()

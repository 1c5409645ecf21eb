"""What ratings, statistics and the CSV cost: `python -m tests.bench.ratings [--games 100000]`.

Counting is timed on played games. The rest of the database is made-up results with no events,
which is all that the other measures read. One player is in every tenth game.
"""

import argparse
import os
import random
import statistics
import tempfile
import time
import tracemalloc
import uuid
from datetime import UTC, datetime, timedelta

import django

from tests.support.stack import Stack
from tests.support.stack_environment import DATA

PLAYERS = 10_000
PLAYED = 200
START = datetime(2024, 1, 1, tzinfo=UTC)


def report(name, action, *, repeat=1, each=1):
    """Python's CPU time is shown too, since it depends far less on the machine's load."""
    samples = []
    for _ in range(repeat):
        wall, cpu = time.perf_counter(), time.process_time()
        action()
        samples.append((time.perf_counter() - wall, time.process_time() - cpu))
    wall, cpu = (statistics.median(side) * 1000 / each for side in zip(*samples, strict=True))
    print(f"{name:<40}{wall:>10.1f} ms, of which Python {cpu:.1f} ms", flush=True)


def measure(games):
    import numpy as np
    from django.db import connection, transaction

    from accounts.models import User
    from games import bulk, feed
    from games.cpu.match import play_game
    from games.engine import PRESETS
    from games.history import exports
    from games.models import Game, Player
    from games.models.ratings import Tally
    from games.standings import leaderboard, ratings, updates
    from games.standings.profiles import profile

    rng = random.Random(1)
    users = User.objects.bulk_create((User(name=f"Sample {n}") for n in range(PLAYERS)), 1000)
    played = {}
    for number in range(PLAYED):
        game_id = str(uuid.uuid4())
        played[game_id] = play_game(
            ["easy", "easy"],
            PRESETS["basic"],
            np.random.default_rng(number),
            game_id=game_id,
            users=[str(user.id) for user in rng.sample(users, 2)],
            start=START + timedelta(minutes=games + 10 * number),
        )
    bulk.store_games(dict([played.popitem()]))
    updates.catch_up()
    summary, tally = Game.objects.values().get(), Tally.objects.values()[0]

    made_up = [
        (uuid.uuid4(), START + timedelta(minutes=n), rng.sample(users[1:], 2)) for n in range(games)
    ]
    own = made_up[::10]
    for _, _, pair in own:
        pair[0] = users[0]
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET LOCAL session_replication_role = replica")  # They have no events.
        bulk.copy_rows(Game, (summary | {"id": game, "created_at": at} for game, at, _ in made_up))
        row = {"user_id": users[0].id, "seat": 0, "seated": True, "result": "won"}
        bulk.copy_rows(Player, (row | {"game_id": game, "created_at": at} for game, at, _ in own))
        bulk.copy_rows(
            Tally,
            (
                tally | {"game_id": game, "finished_at": at, "user_id": user.id, "place": place}
                for game, at, pair in made_up
                for place, user in enumerate(pair, 1)
            ),
        )
        ratings.rebuild()
        cursor.execute("ANALYZE")

    report("The job with nothing new", lambda: feed.catch_up(updates.CONSUMER), repeat=200)
    bulk.store_games(played)
    report("Counting a rated game, in a batch", updates.catch_up, each=len(played))
    for back in (1000, games):
        since = START + timedelta(minutes=games - back)
        recompute = transaction.atomic(lambda since=since: ratings.recompute(since))
        report(f"Recomputing {back:,} games after a void", recompute)
    report("A page of the leaderboard", lambda: leaderboard.page(50), repeat=20)
    report(f"A profile of {len(own):,} games", lambda: profile(users[0]), repeat=20)
    with tempfile.TemporaryFile() as file:
        report(f"A CSV of {len(own):,} games", lambda: exports.write_history(users[0], {}, file))
        for share in (3, 1):
            tracemalloc.start()
            exports.write_history(
                users[0], {"until": START + timedelta(minutes=games // share)}, file
            )
            peak = tracemalloc.get_traced_memory()[1] / 2**20
            tracemalloc.stop()
            print(f"Peak memory for a CSV of {len(own) // share:,} games: {peak:.1f} MB")
    connection.close()
    connection.close_pool()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    games = parser.parse_args().games
    with Stack(webs=0, workers=0, beat=False, directory=DATA.root):
        os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
        django.setup()
        measure(games)


if __name__ == "__main__":
    main()

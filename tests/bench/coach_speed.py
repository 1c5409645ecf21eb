"""How quickly the coach answers a player with many games: `python -m tests.bench.coach_speed`.

A few games are played and reviewed. The rest of the player's 10,000 are copies of those with no
events, which the answers never read. Requests go through Django, in this process.
"""

import argparse
import logging
import os
import time
import uuid
from datetime import UTC, datetime, timedelta

import django
import psutil

from tests.support.stack import Stack
from tests.support.stack_environment import DATA

PLAYED, OTHERS, REPEATS = 10, 10_000, 20
START = datetime(2024, 1, 1, tzinfo=UTC)


def clocks():
    """The time, and the CPU time of this process and of its PostgreSQL sessions."""
    from django.db import connection

    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT pid FROM pg_stat_activity WHERE usename = current_user AND datid > 0"
        )
        database = sum(sum(psutil.Process(pid).cpu_times()[:2]) for (pid,) in cursor.fetchall())
    return time.perf_counter(), time.process_time(), database


def report(name, action, repeat=REPEATS, each=1):
    before = clocks()
    for _ in range(repeat):
        action()
    means = (1000 * (b - a) / repeat / each for a, b in zip(before, clocks(), strict=True))
    print(
        "{:<40}{:8.1f} ms; CPU: Python {:.1f}, PostgreSQL {:.1f}".format(name, *means), flush=True
    )


def report_steps(seats):
    """A CPU's turn that falls due during a review shares the worker until the step's end."""
    import numpy as np

    from games.coaching.notes import study
    from games.cpu.match import play_game
    from games.engine import PRESETS
    from games.review.facts import played_game

    rng, steps = np.random.default_rng(1), []
    for _ in range(3):
        game = played_game(play_game(["normal"] * seats, PRESETS["wild_ones"], rng))
        marks = []
        study(game, [0], lambda marks=marks: marks.append(time.process_time()))
        steps += list(1000 * np.diff(marks))
    print(f"A step of a review at {seats} seats: {np.mean(steps):.0f} ms, at most {max(steps):.0f}")


def fill(player, games):
    import numpy as np
    from django.db import connection, transaction

    from accounts.models import User
    from games import bulk, feed
    from games.coaching import reviewer, updates
    from games.models import Game, Player
    from games.models.coaching import DailyAnswer, Drill, Study
    from games.models.feed import FeedEntry
    from games.models.ratings import Tally
    from games.models.solo import SoloRating
    from games.standings import updates as standings
    from tests.coaching import careers

    rng, ids = np.random.default_rng(1), [str(uuid.uuid4()) for _ in range(PLAYED)]
    options = {"often": 0.5, "user": player.id, "start": START}
    bulk.store_games(
        {
            each: careers.game_of(careers.overbids, "basic", rng, game_id=each, **options)
            for each in ids
        }
    )
    standings.catch_up()
    feed.catch_up(updates.CONSUMER)
    report("Reviewing a two-seat game", lambda: list(iter(reviewer.review_some, 0)), 1, PLAYED)
    notes = list(Study.objects.values_list("notes", flat=True))
    puzzle = Drill.objects.values_list("puzzle", flat=True)[0]

    summary, tally = Game.objects.values()[0], Tally.objects.values()[0]
    copies = [(uuid.uuid4(), START + timedelta(hours=n), n % 2) for n in range(1, games + 1)]
    with transaction.atomic():
        for model, row in {
            Game: lambda game, at, won: (
                summary | {"id": game, "created_at": at, "finished_at": at, "solo_rated": True}
            ),
            Player: lambda game, at, won: (
                {"game_id": game, "created_at": at, "seat": 0}
                | {"user_id": player.id, "seated": True, "result": "won" if won else "lost"}
            ),
            Tally: lambda game, at, won: tally | {"game_id": game, "won": bool(won)},
            FeedEntry: lambda game, at, won: {"game_id": game, "version": 1, "status": "finished"},
        }.items():
            bulk.copy_rows(model, (row(*copy) for copy in copies))
    others = User.objects.bulk_create((User(name=f"Sample {n}") for n in range(OTHERS)), 1000)
    SoloRating.objects.bulk_create(
        SoloRating(user=user, rating=700 + n % 700, deviation=60, games=30, provisional=False)
        for n, user in enumerate(others)
    )
    DailyAnswer.objects.bulk_create(
        DailyAnswer(user=user, day=datetime.now(UTC).date(), good=True, judged={})
        for user in others
    )
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE")
    report("Catching up on a rated game", lambda: feed.catch_up(updates.CONSUMER), 1, games)

    # The most that a player can have: every study made, each with three mistakes.
    for number, study in enumerate(Study.objects.all()):
        study.notes, study.due_at = notes[number % PLAYED], None
        study.save()
        own = {"user_id": player.id, "game_id": study.game_id, "due_at": study.finished_at}
        for version in range(3):
            Drill.objects.create(id=uuid.uuid4(), version=version, puzzle=puzzle, **own)
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")
    return ids[0]


def measure(games):
    from django.db import connection

    from tests.support.players import Player

    player = Player()
    game = fill(player, games)
    assert player.get(f"/users/{player.id}")["solo_rating"]["games"] == games
    for path in ("/me/insights", "/me/drills", "/me/drills/next", "/leaderboard/solo"):
        report(f"GET {path}", lambda path=path: player.get(path))
    report("GET /users/{id}", lambda: player.get(f"/users/{player.id}"))
    for name, path in (("a mistake", "/me/drills/next"), ("the daily position", "/drills/daily")):
        drill = player.get(path)
        face, least = next(iter(drill["view"]["legal"]["min_quantity"].items()))
        url, move = f"/drills/{drill['id']}/answer", {"quantity": least, "face": face}
        report(f"Answering {name}", lambda url=url, move=move: player.post(url, **move))
    report("GET /drills/daily", lambda: player.get("/drills/daily"))
    last = player.get(f"/games/{game}/review")["moves"][-1]
    url = f"/games/{game}/review/{last['version']}/retry"
    report(
        f"Trying again a move of round {last['round']}", lambda: player.post(url, **last["move"])
    )
    report_steps(2)
    report_steps(6)
    connection.close()
    connection.close_pool()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    games = parser.parse_args().games
    with Stack(webs=0, workers=0, beat=False, directory=DATA.root):
        os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
        os.environ["ALLOWED_HOSTS"] = "testserver"
        django.setup()
        logging.disable(logging.INFO)
        measure(games)


if __name__ == "__main__":
    main()

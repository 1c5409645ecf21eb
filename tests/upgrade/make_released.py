"""Writes released.sql and released.json, which commit 5b6ccbe made. Never edit those by hand.

Run it in a checkout of a release, whose code then stores every row:

    PYTHONPATH=. python /path/to/tests/upgrade/make_released.py OUTPUT_FOLDER
"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import django

from tests.support.stack import Stack
from tests.support.stack_environment import DATA

PASSWORD = "three fours, honestly"
# Comments, psql's own commands, and session settings that not every PostgreSQL has.
NOT_DATA = re.compile(r"^(--.*|\\.*|SET .*|SELECT pg_catalog.set_config.*|)\n", re.MULTILINE)


def fill():
    from games import store, tasks
    from games.engine import commands
    from tests.support.players import Player, room

    people = {name: Player(name=name) for name in ("Ann", "Bob", "さくら", "Guest")}
    ann, bob, sakura, guest = people.values()
    for player, username in ((ann, "ann"), (bob, "bob"), (sakura, "sakura")):
        player.post("/auth/register", username=username, password=PASSWORD)

    def started(*players, dice=1, **setup):
        return room(*players, start=True, seats=len(players), dice=dice, pace="instant", **setup)

    def played(*players, **setup):
        game = started(*players, **setup)
        while game["status"] == "playing":
            mover = players[game["turn"]]
            game = mover.move(mover.view(game))
        return game

    games = {
        "rated": played(ann, bob),
        "voided": played(bob, sakura),
        "three": played(ann, bob, sakura, preset="perudo"),
        "void_pending": played(sakura, ann),
        "unrated": played(ann, guest),
        "abandoned": guest.do(guest.started(), "leave"),
    }
    tasks.fold()
    store.execute(games["voided"]["id"], commands.Void())
    tasks.fold()
    # Ratings have yet to see these two.
    games["pending"] = played(bob, ann)
    store.execute(games["void_pending"]["id"], commands.Void())

    games["live"] = ann.call(started(ann, bob, dice=2, rules={"first_opener": "host"}), 1, 3)
    games["cpu_to_move"] = guest.call(guest.started(seats=2, pace="auto"), 1, 2)
    games["lobby"] = room(sakura, guest)
    ann.do(games["rated"], "reports", seat=1, reason="cheating", text="Bob saw my dice")
    return people, games


def answers(people, games):
    """What the release itself says, once its ratings have caught up."""
    from django.utils import timezone

    from games import tasks

    tasks.fold()
    ann = people["Ann"]
    paths = ["/leaderboard", *(f"/users/{player.id}" for player in people.values())]
    return {
        "made_at": timezone.now().isoformat(),
        "password": PASSWORD,
        "people": {name: {"id": each.id, "token": each.token} for name, each in people.items()},
        "games": {name: game["id"] for name, game in games.items()},
        "anns_hand": ann.view(games["live"])["hand"],
        "anns_csv": ann.send("GET", "/games/export").getvalue().decode("utf-8-sig"),
        "standings": {path: ann.get(path) for path in paths},
    }


def main(folder):
    with Stack(webs=0, workers=0, beat=False, directory=DATA.root) as stack:
        os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
        django.setup()
        from django.db import connection
        from django.test.utils import setup_test_environment

        from config.local.binaries import postgres_client

        setup_test_environment()
        people, games = fill()
        pg_dump = postgres_client("pg_dump", connection.pg_version // 10000)
        options = ["--no-owner", "--no-privileges", "--rows-per-insert=1000"]
        dump = subprocess.check_output([pg_dump, *options, stack.database_url], text=True)
        (folder / "released.sql").write_text(NOT_DATA.sub("", dump))
        text = json.dumps(answers(people, games), indent=1, ensure_ascii=False)
        (folder / "released.json").write_text(text + "\n")
        connection.close()
        connection.close_pool()


if __name__ == "__main__":
    main(Path(sys.argv[1]))

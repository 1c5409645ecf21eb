import re
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from accounts.models import User
from games import bulk
from games.engine import PRESETS
from games.history import samples
from games.models import Game
from tests.history.games import audit, online


def test_the_samples_are_varied_and_sound_and_the_printed_password_works(ann, monkeypatch):
    monkeypatch.setattr(samples, "_SEATS", (2, 2, 3))
    monkeypatch.setattr(samples, "_DICE_BY_SEATS", {2: 2, 3: 1})
    monkeypatch.setattr(samples, "_VOID_EVERY", 20)
    output = StringIO()
    call_command("fill_demo", games=21, seed=1, stdout=output)

    games = list(Game.objects.all())
    assert len(games) == 21
    assert {game.preset for game in games} == {*PRESETS, "custom"}
    assert {game.mode for game in games} == {"online", "computer", "pass_and_play"}
    assert {game.status for game in games} == {"finished", "abandoned", "voided"}
    ends = sorted(game.finished_at for game in games)
    assert ends[0] + timedelta(weeks=3) < ends[-1] < timezone.now()
    seated = {seat["user"] for game in games for seat in game.seats} - {None}
    assert User.objects.filter(id__in=seated, name__startswith="Sample ").count() == len(seated)
    assert audit() == (True, "Checked 21 games: all sound.\n")

    best = User.objects.get(id=ann.get("/leaderboard")["results"][0]["user"])
    password = re.search(r"password (\w+)", output.getvalue())[1]
    ann.token = ann.post("/auth/login", username=best.username, password=password)["token"]
    assert ann.get("/games")["results"]


def test_a_database_with_a_game_is_refused(ann):
    ann.create()
    with pytest.raises(CommandError, match="already holds games"):
        call_command("fill_demo", stdout=StringIO())
    assert (Game.objects.count(), User.objects.count()) == (1, 1)


def test_a_live_game_is_not_stored_in_bulk(db):
    table = online()
    with pytest.raises(ValueError, match="over"):
        bulk.store_games({table.state.id: table.events})

"""`liarsdice bot`: its passes against the API in this process, and the command on a real stack."""

import os
import re
import subprocess
import textwrap
from pathlib import Path

import httpx
import numpy as np
import pytest

from games.cpu.loading import load
from games.runner.command import main
from games.runner.runner import Runner
from games.runner.server import Server, Stop, Unavailable
from tests.bots.support import bot_of, member
from tests.support.players import eventually, http_client, in_process, over, room
from tests.support.stack import Stack, liarsdice
from tests.tournaments.support import Cup

SITE = "http://localhost"
GUIDE = (Path(__file__).parents[2] / "docs/bots.md").read_text()
TEN_LINES = textwrap.dedent(re.search(r"```python\n(.*?) *```", GUIDE, re.DOTALL)[1])
HOST_OPENS = {"rules": {"first_opener": "host"}, "seats": 2}


def to_this_process(request):
    headers = {"Content-Type": "application/json", **request.headers}
    answer = in_process(request.method, request.url.raw_path.decode(), request.content, headers)
    return httpx.Response(answer.status_code, content=answer.content)


@pytest.fixture
def answered_by(monkeypatch):
    def use(handler):
        transport = httpx.MockTransport(handler)
        monkeypatch.setattr(httpx.HTTPTransport, "handle_request", transport.handle_request)

    use(to_this_process)
    return use


@pytest.fixture
def bot(ann):
    return bot_of(ann)


@pytest.fixture
def runner_of(bot, answered_by, tmp_path):
    def make(source=TEN_LINES, **options):
        (path := tmp_path / "mine.py").write_text(source)
        player = load(f"{path}:play", np.random.default_rng(1))
        return Runner(Server(SITE, bot.token), player, **options)

    return make


def invited(host, bot, **setup):
    return host.do(host.create("online", **{"seats": 2} | setup), "invitations", user=bot.id)


def test_it_plays_a_tournament_and_comes_back_after_a_missed_round(ann, bob, bot, runner_of, clock):
    cup, runner = Cup(ann, [bob, bot]), runner_of()
    cup.run_out(clock, cup.sit(bob), bob)
    assert cup.column("status")[bot.id] == "paused"
    runner.answer_inbox()
    cup.take_break(clock)
    runner.answer_inbox()
    runner.look_after_seats()  # It may be in the first seat, but is no host.
    game = cup.sit(bob)
    while (view := bob.view(game))["status"] == "playing":
        bob.move(view)
        runner.answer_inbox()
    assert (cup.read()["status"], cup.column("played")[bot.id]) == ("finished", 1)


def test_the_guides_ten_lines_accept_invitations_and_play_several_games_at_once(
    bob, bot, runner_of, caplog
):
    runner = runner_of()
    games = [invited(bob, bot, preset=name, dice=2) for name in ("basic", "perudo", "chui_niu")]
    runner.answer_inbox()
    games = [bob.do(game, "start") for game in games]
    while any(game["status"] == "playing" for game in games):
        runner.answer_inbox()
        games = [bob.move(view := bob.view(game)) or view for game in games]
    runner.look_after_seats()
    results = [bot.view(game)["result"] for game in games]
    reported = [record.message for record in caplog.records if record.name.startswith("games.run")]
    assert len(TEN_LINES.splitlines()) == 10
    assert sorted(reported) == sorted(
        f"{SITE}/g/{game['id']}: {news}"
        for game, result in zip(games, results, strict=True)
        for news in ("joined", result)
    )
    rematch = bob.do(games[0], "rematch")
    runner.answer_inbox()
    assert bob.view(rematch)["seats"][1]["user"] == bot.id


def test_a_second_argument_gets_the_events_and_talk_meanwhile_loses_no_move(bob, bot, answered_by):
    game, seen = room(bob, bot, start=True, **HOST_OPENS), []

    def play(view, events):
        seen.append(events == bot.events(game))
        bob.do(game, "say", phrase="are_you_sure")
        return {"move": "call", "quantity": view["round"]["calls"][-1]["quantity"], "face": 3}

    runner = Runner(Server(SITE, bot.token), play)
    for quantity in (1, 2):
        bob.call(game, quantity, 2)
        runner.answer_inbox()
    assert seen == [True, True]
    assert [call["face"] for call in bob.view(game)["round"]["calls"]] == [2, 3, 2, 3]


@pytest.mark.parametrize(
    ("line", "reported"),
    [
        ("view.clear(); 1 / 0", 'mine.py", line 2, in play'),
        ("raise SystemExit", "SystemExit"),
        ("return 'liar'", "'liar' is not a move"),
        ("return {'move': 'exact'}", "{'move': 'exact'} is illegal."),
        ("return {'move': 'call', 'quantity': 1, 'face': 2}", "'face': 2} is illegal."),
        ("return {'move': 'call', 'quantity': 1, 'face': 9}", "from 1 to 6"),
    ],
)
def test_a_fault_is_reported_and_holds_nobody_up(bob, bot, runner_of, caplog, line, reported):
    game = bob.call(room(bob, bot, start=True, **HOST_OPENS), 1, 2)
    runner_of(f"def play(view):\n    {line}\n").answer_inbox()
    assert f"{game['id']}, at version {game['version']}: " in caplog.text
    assert reported in caplog.text
    assert bob.view(game)["turn"] != 1


def test_a_private_bot_declines_all_but_its_owner(ann, bob, bot, runner_of):
    games = [invited(host, bot) for host in (ann, bob)]
    runner_of(only_from=ann.id).answer_inbox()
    seats = [ann.view(game)["seats"][1] for game in games]
    assert [(seat["user"], seat["held_for"]) for seat in seats] == [(bot.id, None), (None, None)]


def test_it_takes_back_its_seat_after_being_away(bob, bot, runner_of, clock):
    game = room(bob, bot, seats=2, turn_seconds=5, start=True)
    while not (view := bob.view(game))["seats"][1]["away"]:
        bob.move(view) or clock.run(seconds=6)
    runner_of().look_after_seats()
    assert not bob.view(game)["seats"][1]["away"]


def test_left_as_host_it_starts_with_company_and_leaves_without(bob, bot, runner_of):
    games = [room(bob, bot), room(bob, bot, bot_of(bob))]
    runner = runner_of()
    runner.look_after_seats()
    assert [bob.do(game, "leave")["status"] for game in games] == ["lobby", "lobby"]
    runner.look_after_seats()
    assert [bob.view(game)["status"] for game in games] == ["abandoned", "playing"]


@pytest.mark.parametrize(
    ("answer", "error", "words"),
    [
        (httpx.Response(502, text="<html>"), Unavailable, "502"),
        (httpx.Response(429, headers={"Retry-After": "7"}), Unavailable, "429"),
        (httpx.Response(200, text="<html>"), Stop, "does not answer as"),
        (httpx.Response(404, json=[]), Stop, "does not answer as"),
        (httpx.Response(301, headers={"Location": "https://localhost/"}), Stop, "redirects to"),
    ],
)
def test_it_tells_a_busy_server_from_a_wrong_one(answered_by, answer, error, words):
    answered_by(lambda request: answer)
    with pytest.raises(error, match=words):
        Server(SITE, "ld_x").get("/me")


def test_the_command_enters_a_tournament_by_its_code(ann, bot, answered_by, monkeypatch):
    cup = Cup(ann, start=False)
    monkeypatch.setenv("LIARSDICE_TOKEN", bot.token)
    monkeypatch.setattr(Runner, "run", lambda runner: None)
    main(["easy", "--server", SITE, "--enter", cup.read()["code"].lower()])
    assert list(cup.column("bot").items()) == [(bot.id, True)]


def test_the_command_says_what_is_wrong(ann, bot, answered_by, monkeypatch, capsys):
    def complaint(token, *arguments):
        monkeypatch.setenv("LIARSDICE_TOKEN", token)
        with pytest.raises(SystemExit) as exit_:
            raise SystemExit(main(["--server", f"{SITE}/api/v1/", *arguments]))
        assert exit_.value.code
        return capsys.readouterr().err

    assert f"Make a bot at {SITE}/account" in complaint("", "easy")
    assert "such as http://localhost:8000" in complaint(bot.token, "easy", "--server", "localhost")
    assert "There is no file" in complaint(bot.token, "missing.py:play")
    assert "does not know this token" in complaint("ld_made-up", "easy")
    assert "a person's" in complaint(ann.token, "easy")
    assert "No open room" in complaint(f' "{bot.token}"\n', "easy", "--join", "AAAA")


@pytest.mark.slow
def test_the_command_plays_through_a_restart_of_the_server_until_its_token_ends(tmp_path):
    (tmp_path / "mine.py").write_text(TEN_LINES)
    with Stack() as stack, http_client(stack.url) as client:
        ann = member("Ann", over(client))
        bot = bot_of(ann)
        command = liarsdice("bot", f"{tmp_path}/mine.py:play", "--server", stack.url)
        env = os.environ | {"LIARSDICE_TOKEN": bot.token}
        with (log := tmp_path / "log").open("w") as errors:
            process = subprocess.Popen(command, env=env, stderr=errors)
        try:
            eventually(lambda: ann.get("/bots")["results"])
            game = invited(ann, bot, dice=3, turn_seconds=600)
            eventually(lambda: ann.view(game)["seats"][1]["user"])
            ann.do(game, "start")
            stack.kill("web0")
            eventually(lambda: "Waiting for the server" in log.read_text())
            stack.start("web0")
            eventually(lambda: (ann.move(view := ann.view(game)) or view)["status"] == "finished")
            ann.post(f"/me/bots/{bot.id}/token")
            assert process.wait(30) == 1
        finally:
            process.kill()
            process.wait()
    assert "The server is back." in log.read_text()
    assert "Traceback" not in log.read_text()

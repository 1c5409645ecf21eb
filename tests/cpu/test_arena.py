import json
from pathlib import Path

import numpy as np
import pytest

from games import engine
from games.cpu.arena import main, wilson_interval
from games.cpu.match import play_game

BINOMIAL = f"{Path(__file__).parents[1] / 'bench' / 'cpu_bots.py'}:binomial"


@pytest.fixture
def bot(tmp_path):
    def write(*lines):
        path = tmp_path / "bot.py"
        path.write_text("def play(view):\n" + "".join(f"    {line}\n" for line in lines))
        return f"{path}:play"

    return write


def run(capsys, players, *options):
    code = main(["--players", players, "--games", "6", "--dice", "2", "--seed", "7", *options])
    return code, *capsys.readouterr()


def test_json_lists_the_players_in_order_and_a_seed_repeats_it(capsys):
    players = f"easy,{BINOMIAL},normal"
    reports = [json.loads(run(capsys, players, "--json", "--preset", "Wild Ones")[1]) for _ in "ab"]
    first, second = ([entry["wins"] for entry in report["players"]] for report in reports)
    assert first == second
    assert sum(first) == reports[0]["games"] == 6
    assert [entry["name"] for entry in reports[0]["players"]] == players.split(",")
    for entry in reports[0]["players"]:
        assert entry["ci95"][0] <= entry["win_rate"] == entry["wins"] / 6 <= entry["ci95"][1]
        assert entry["move_ms_p99"] > 0


EVENT_READER = """
def play(view, events):
    assert [event["version"] for event in events] == list(range(1, view["version"] + 1))
    assert not any("secret" in event["data"] or "hash" in event for event in events)
    for event in events:
        assert ("hands" in event["data"]) == (event["type"] == "dice_revealed")
        event["data"].get("hands", []).clear()
        event.clear()
    return optional(view, events)

def optional(view, events=None):
    assert events
    return remembering(view)

def remembering(view, memory={}):
    memory["turns"] = memory.get("turns", 0) + 1
    if view["legal"]["challenge"]:
        return {"move": "challenge"}
    return {"move": "call", "quantity": 1, "face": 2}
"""


def test_a_second_parameter_gets_a_copy_of_the_public_events_unless_it_is_for_something_else(
    capsys, tmp_path
):
    (path := tmp_path / "reader.py").write_text(EVENT_READER)
    names = [f"{path}:{name}" for name in ("play", "play", "optional", "remembering")]
    code, _, errors = run(capsys, ",".join([*names, "hard"]))
    assert (code, errors) == (0, "")


def test_the_table_shows_intervals(capsys):
    code, out, _ = run(capsys, "easy,hard")
    assert code == 0
    assert "95% interval" in out
    assert out.count("% to ") == 2


def test_the_interval_is_wilsons():
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_seats_rotate_wins_follow_the_player_and_a_bots_prints_stay_out_of_the_json(bot, capsys):
    suicidal = bot(
        "print(view['turn'], len(view['hand']))",
        "top = {'move': 'call', 'quantity': view['legal']['max_quantity'], 'face': 6}",
        "return top if '6' in view['legal']['min_quantity'] else {'move': 'challenge'}",
    )
    _, out, err = run(capsys, f"{suicidal},normal", "--json")
    assert [entry["wins"] for entry in json.loads(out)["players"]] == [0, 6]
    assert set(err.splitlines()) == {"0 2", "0 1", "1 2", "1 1"}


OPEN_THEN_CHALLENGE = (
    "return {'move': 'challenge'} if view['legal']['challenge'] "
    "else {'move': 'call', 'quantity': 1, 'face': 2}"
)


def test_output_that_bypasses_python_stays_out_of_the_json(bot, capfd):
    noisy = bot("import os", "os.write(1, b'noise')", OPEN_THEN_CHALLENGE)
    _, out, err = run(capfd, f"{noisy},easy", "--json")
    assert json.loads(out)["games"] == 6
    assert "noise" in err


def test_each_bot_imports_the_helpers_beside_it_and_keeps_them(tmp_path, capsys):
    for version in ("old", "new"):
        (tmp_path / version / "parts").mkdir(parents=True)
        for helper in ("model.py", "parts/late.py"):
            (tmp_path / version / helper).write_text(f"NAME = {version!r}\nprint('loaded')")
        (tmp_path / version / "bot.py").write_text(
            "import model\n"
            "def play(view):\n"
            "    from parts import late\n"
            f"    assert model.NAME == late.NAME == {version!r}\n"
            f"    {OPEN_THEN_CHALLENGE}\n"
        )
    code, _, err = run(capsys, f"{tmp_path}/old/bot.py:play,{tmp_path}/new/bot.py:play")
    assert (code, err) == (0, "loaded\n" * 4)


def test_a_failure_names_the_seed_that_repeats_it(bot, capsys):
    players = ["--players", "easy," + bot("raise ValueError(view['id'], view['hand'])")]
    assert main(players) == 1
    first = capsys.readouterr().err
    assert main([*players, "--seed", first.split()[-1].rstrip(".")]) == 1
    assert capsys.readouterr().err == first


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return {'move': 'call', 'quantity': 9, 'face': 2}", "There are only 4 dice in play."),
        ("return {'move': 'call', 'quantity': 1, 'face': 7}", "a face from 1 to 6"),
        ("return {'move': 'exact'}", "played without exact"),
        ("return {'move': 'call', 'quantity': True, 'face': 2.0}", "is not a move"),
        ("return {'move': __import__('numpy').zeros(2)}", "is not a move"),
        ("return {'move': 'call', 'quantity': 4, 'face': 6, 'pure': True}", "without pure calls"),
        ("return {'move': 'call', 'quantity': 4, 'face': 6, 'pure': 'no'}", "True or False"),
        ("return None", "None is not a move"),
        ("return view['nothing']", "KeyError: 'nothing'"),
        ("raise SystemExit(0)", "raised an error"),
        ("return (", "SyntaxError"),
    ],
)
def test_a_bad_bot_stops_the_run_and_is_named(bot, capsys, body, message):
    name = bot(body)
    code, out, err = run(capsys, f"normal,{name}")
    assert (code, out) == (1, "")
    assert name in err
    assert message in err


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("brutal", "is not a player"),
        ("missing.py:play", "There is no file missing.py"),
        ("~no-such-user/bot.py:play", "There is no file ~no-such-user/bot.py"),
        (f"{BINOMIAL}s", "has no function 'binomials'"),
    ],
)
def test_an_unknown_player_is_explained(capsys, name, message):
    code, _, err = run(capsys, f"easy,{name}")
    assert code == 1
    assert message in err


@pytest.mark.parametrize(
    "options", ["--players easy", "--dice 6", "--games 0", "--seed -1", "--preset poker"]
)
def test_bad_options_are_refused_by_name(capsys, options):
    with pytest.raises(SystemExit, match="2"):
        main(["--players", "easy,easy", *options.split()])
    assert f"argument {options.split()[0]}" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("users", "mode"), [((), "pass_and_play"), (("a",), "computer"), (("a", "b"), "online")]
)
def test_a_played_game_replays_in_the_mode_that_its_users_imply(users, mode):
    rng = np.random.default_rng(1)
    events = play_game(["easy"] * 3, engine.Rules(), rng, dice=1, users=users, game_id="g")
    state = engine.replay(engine.initial_state("g"), events)
    assert (state.status, state.mode) == ("finished", mode)
    assert bool(state.rated_seats) == (mode == "online")


def test_rules_change_the_preset_in_any_order_and_reach_the_bots(bot, capsys):
    watcher = bot(
        "assert (view['lives'], view['rules']['ones_rank']) == (2, 'doubled')", OPEN_THEN_CHALLENGE
    )
    rules = ["Ones-Rank = Doubled", "lives=2", "wild_ones=off", "wild_ones=on", "penalty=life"]
    options = [part for rule in rules for part in ("--rule", rule)]
    code, out, _ = run(capsys, f"hard,{watcher}", "--json", *options)
    report = json.loads(out)
    assert (code, report["preset"], report["lives"], report["games"]) == (0, "custom", 2, 6)
    assert engine.Rules(**report["rules"]) == engine.Rules("on", "doubled", penalty="life")
    assert "ones_rank=doubled" in run(capsys, "easy,easy", *options)[1]


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("penalty", "give NAME=VALUE"),
        ("stakes=high", "there is no rule 'stakes'; choose from wild_ones"),
        ("penalty=drink", "penalty is one of one_die, difference, life, not 'drink'"),
        ("ones_rank=doubled", "with the preset basic, ones_rank doubled needs wild_ones"),
        ("lives=10", "from 1 to 9"),
        ("lives=2", "lives needs penalty=life"),
    ],
)
def test_a_bad_rule_is_refused_with_its_cause(capsys, rule, message):
    with pytest.raises(SystemExit, match="2"):
        run(capsys, "easy,easy", "--rule", rule)
    assert message in capsys.readouterr().err


def test_a_bot_may_call_pure():
    def opens_pure(view, events):
        call = {"move": "call", "quantity": 2, "face": 3, "pure": np.True_}
        return {"move": "challenge"} if view["legal"]["challenge"] else call

    events = play_game([opens_pure] * 2, engine.PRESETS["chui_niu"], np.random.default_rng(1))
    assert {event.data["pure"] for event in events if event.type == "call_made"} == {True}


@pytest.mark.parametrize("preset", ["bluff", "chui_niu", "perudo"])
def test_the_scripts_play_legally(capsys, preset):
    names = ("wild_bluffer", "timid_caller", "reader", "turncoat", "one_above")
    players = [BINOMIAL, *(BINOMIAL.removesuffix("binomial") + name for name in names)]
    code, _, err = run(capsys, ",".join(players), "--preset", preset, "--games", "2")
    assert (code, err) == (0, "")


@pytest.mark.parametrize("finished", [0, 3])
def test_ctrl_c_reports_the_games_that_were_finished(bot, capsys, finished):
    players = "easy," + bot(
        "import signal",
        "vars(play)[view['id']] = True",
        f"if len(vars(play)) > {finished}: signal.default_int_handler(signal.SIGINT, None)",
        OPEN_THEN_CHALLENGE,
    )
    code, out, err = run(capsys, players, "--json")
    report = json.loads(out)
    assert (code, report["games"], report["interrupted"]) == (130, finished, True)
    assert sum(entry["wins"] for entry in report["players"]) == finished
    assert f"stopped after {finished} of 6 games" in err
    code, out, _ = run(capsys, players)
    assert (code, "3 games of basic" in out) == (130, bool(finished))

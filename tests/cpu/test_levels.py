import logging
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from games.cpu import LEVELS, choose_move, hard, player
from games.cpu.arrays import draw
from games.cpu.levels import policy_of
from games.cpu.match import play_game
from games.cpu.situations import ACTIONS, CHALLENGE, EXACT, STEPS
from games.cpu.styles import Style, styled
from games.cpu.training.selfplay import valid_rules
from games.cpu.training.simulator import Setup, Simulator
from games.engine import PRESETS
from tests.cpu.positions import sampled_rules, view_of
from tests.support.contest import contest


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_gives_an_illegal_or_absurd_move_any_chance(level):
    rng = np.random.default_rng(1)
    setups = [Setup(rules, 2 + n % 5, 1 + n // 5 % 5) for n, rules in enumerate(valid_rules())]
    simulator = Simulator(setups, rng)
    said_exact = 0
    for _ in range(30):
        situations = simulator.situations()
        chances = policy_of(level)(situations)
        assert np.allclose(chances.sum(axis=1), 1, atol=1e-4)
        too_many = (situations.menu > situations.total[:, None, None]).reshape(len(situations), -1)
        assert not chances[:, :CHALLENGE][too_many].any()
        assert not chances[situations.needed <= 0, CHALLENGE].any()
        assert not chances[~situations.may_exact | (situations.needed < 0), EXACT].any()
        assert np.all(chances[situations.needed > situations.unseen, CHALLENGE] > 0.999)
        actions = draw(chances, rng)
        said_exact += np.sum(actions == EXACT)
        simulator.step(situations, actions)
    assert said_exact


@pytest.mark.parametrize("preset", PRESETS)
def test_the_levels_finish_a_real_game_without_falling_back(preset, caplog):
    events = play_game(LEVELS, PRESETS[preset], np.random.default_rng(2), dice=3)
    assert events[-1].type == "game_finished"
    assert not caplog.records


@pytest.mark.slow
@pytest.mark.parametrize(("stronger", "weaker"), [("normal", "easy"), ("hard", "normal")])
@pytest.mark.parametrize("preset", ["wild_ones", "bluff", "chui_niu"])
def test_each_level_beats_the_one_below(stronger, weaker, preset):
    players = [policy_of(stronger), policy_of(weaker)]
    read = [1] if stronger == "hard" else []
    winners = contest(players, PRESETS[preset], 400, np.random.default_rng(3), read=read)
    assert np.mean(winners == 0) > 0.58


@pytest.mark.slow
def test_hard_wins_more_from_a_predictable_opponent_than_sound_play_does():
    def predictable(situations):
        return styled(situations, Style())

    players, rng = [policy_of("hard"), predictable], np.random.default_rng(4)
    reading, without = (
        np.mean(contest(players, PRESETS["basic"], 300, rng, read=read) == 0) for read in ([1], [])
    )
    assert reading > without + 0.1


@pytest.mark.slow
def test_hard_does_not_take_an_honest_face_for_an_honest_quantity():
    def one_above_its_hand(situations):
        return styled(situations, Style(trust=0.15, doubt=0.45, cornered=1, aim=0.5, lead=0.4))

    players = [policy_of("hard"), one_above_its_hand]
    winners = contest(players, PRESETS["basic"], 300, np.random.default_rng(5), read=[1])
    assert np.mean(winners == 0) > 0.62


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_the_teaching_levels_make_no_hopeless_raise_and_no_idle_opening(level):
    rng = np.random.default_rng(6)
    simulator = Simulator(
        [Setup(each, 2 + n % 5) for n, each in enumerate(sampled_rules(rng, 200))], rng
    )
    for _ in range(150):
        situations = simulator.situations()
        chances = policy_of(level)(situations)
        raises = chances[:, :CHALLENGE].reshape(situations.menu.shape) > 0
        hopeless = situations.menu - situations.menu_held > situations.unseen[:, None, None]
        assert not (raises & hopeless)[situations.sensible[:, CHALLENGE]].any()
        far_too_low = (
            situations.menu < situations.total[:, None, None] * situations.menu_sides // 6 - 3
        )
        assert not (raises & far_too_low)[situations.calls == 0].any()
        simulator.step(situations, draw(chances, rng))


def test_normal_does_not_follow_a_large_table_up_one_face():
    view = view_of([1, 2, 3, 4, 5], [5] * 5, [(quantity, 6) for quantity in range(1, 11)])
    assert player.consider("normal", view, [])[1][0, CHALLENGE] > 0.99


def test_a_seed_repeats_a_choice_in_any_thread_and_no_seed_mixes_play():
    view = view_of([1, 2, 3, 5, 6], [5])
    with ThreadPoolExecutor(4) as pool:
        seeded = list(
            pool.map(lambda _: choose_move("hard", view, [], np.random.default_rng(5)), range(8))
        )
    assert seeded == [seeded[0]] * 8
    assert len({str(choose_move("hard", view, [])) for _ in range(60)}) > 1


def raises_with_the_hand(level, view, events, memory):
    raise RuntimeError(f"bad hand {view['hand']}")


def opens_too_high(level, view, events, memory, consider=player.consider):
    return consider(level, view, events)[0], np.eye(ACTIONS, dtype=np.float32)[[STEPS - 1]]


@pytest.mark.parametrize("fault", [raises_with_the_hand, opens_too_high])
def test_a_faulty_policy_is_logged_without_dice_and_a_safe_move_is_made(fault, monkeypatch, caplog):
    monkeypatch.setattr(player, "consider", fault)
    with caplog.at_level(logging.ERROR):
        move = choose_move("hard", view_of([4, 4], [2]), [])
    assert move == {"move": "call", "quantity": 1, "face": 4}
    [record] = caplog.records
    assert "a-game" in caplog.text
    assert "[4, 4]" not in caplog.text
    assert record.exc_info is None


def test_the_safe_move_challenges_only_what_could_be_false():
    assert player.safe_move(view_of([1, 2], [2], [(4, 6)])) == {"move": "challenge"}
    assert player.safe_move(view_of([6, 6], [1], [(2, 6)]))["move"] == "call"


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="easy, normal, hard"):
        choose_move("brutal", view_of([1], [1]), [])


def test_importing_loads_no_weights_and_no_django_and_starts_no_threads():
    script = (
        "import sys, psutil, games.cpu as cpu; "
        "print(cpu.hard.load.cache_info().currsize, 'django' in sys.modules, "
        "psutil.Process().num_threads())"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.stdout.split() == ["0", "False", "1"], result.stderr


def test_the_shipped_files_are_small_and_hold_only_numbers():
    files = list(hard.DATA.iterdir())
    assert 0 < sum(file.stat().st_size for file in files) < 20_000_000
    for file in files:
        with np.load(file, allow_pickle=False) as stored:
            assert all(np.isfinite(stored[name]).all() for name in stored.files)


def test_a_memory_saves_reading_earlier_rounds_and_changes_no_decision():
    rng, memory, rounds = np.random.default_rng(3), {}, set()

    def bot(view, events):
        afresh = player.consider("hard", view, events)[1]
        known = view["round"]["number"] in rounds
        recalled = player.consider("hard", view, [] if known else events, memory)[1]
        assert (recalled == afresh).all()
        rounds.add(view["round"]["number"])
        return choose_move("hard", view, events, rng)

    play_game([bot] * 3, PRESETS["wild_ones"], rng)
    assert len(memory) == len(rounds) > 5


@pytest.mark.slow
def test_hard_beats_a_table_that_goes_by_the_odds_where_calls_are_declared():
    def by_the_odds(situations):
        return styled(situations, Style())

    players = [policy_of("hard"), *[by_the_odds] * 3]
    winners = contest(players, PRESETS["chui_niu"], 100, np.random.default_rng(7), read=[1, 2, 3])
    assert np.mean(winners == 0) > 0.4

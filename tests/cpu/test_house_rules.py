from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from games.cpu.training.notebook import Notebook
from games.cpu.training.tables import Setup, Tables

from games.cpu import LEVELS, player, strategy
from games.cpu.levels import policy_of
from games.cpu.losses import expected_losses
from games.cpu.match import play_game
from games.cpu.odds import GRADES
from games.cpu.situations import CHALLENGE
from games.engine import FACES, PRESETS, count_matching
from tests.cpu.positions import sampled_rules, view_of

BLUFF, CHUI_NIU = PRESETS["bluff"], PRESETS["chui_niu"]


def test_expected_losses_equal_enumeration():
    counts = np.array([count_matching(dice, 4, True) for dice in product(FACES, repeat=5)])
    for case in product(range(-2, 8), (1, 2, 5), (1, 3)):
        needed, caller, challenger = case
        miss = np.maximum(np.abs(counts - needed), 1)
        wanted = (
            np.mean((counts < needed) * np.minimum(miss, caller)),
            np.mean((counts >= needed) * np.minimum(miss, challenger)),
        )
        found = expected_losses(*np.array([needed, 5, GRADES // 3, caller, challenger]))
        assert found == pytest.approx(wanted, abs=1e-5), case


def test_the_odds_of_every_call_on_the_menu_equal_enumeration():
    hand = [1, 3, 3]
    for calls in ([], [(2, 4, False)], [(2, 4, True)], [(2, 1, True)]):
        situations, _ = player.consider("easy", view_of(hand, [3], calls, CHUI_NIU), [])
        for (_, face, step), chance in np.ndenumerate(situations.menu_chances(situations.grades)):
            wild, quantity = not situations.menu_pure[0, face, step], situations.menu[0, face, step]
            tables = ([*hand, *rest] for rest in product(FACES, repeat=3))
            true = [count_matching(dice, face + 1, wild) >= quantity for dice in tables]
            assert chance == pytest.approx(np.mean(true), abs=1e-6)


@pytest.mark.parametrize("level", LEVELS)
def test_a_seat_challenges_sooner_where_it_stands_to_win_more_dice_than_it_could_lose(level):
    def challenges(rules):
        view = view_of([2], [5, 5], [(5, 4)], rules)
        return strategy(level, view, []).chances[:, -1].mean()

    assert challenges(BLUFF) > challenges(replace(BLUFF, penalty="one_die")) + 0.03


@pytest.mark.parametrize("level", LEVELS)
def test_a_seat_opens_lower_where_it_could_lose_more_dice_than_it_stands_to_win(level):
    def opening(rules, others):
        _, moves, chances = strategy(level, view_of([2] * 5, others, [], rules), [])
        return chances.mean(axis=0) @ [move["quantity"] for move in moves]

    several, one = (
        opening(rules, [1, 5]) + opening(rules, [1, 5, 5])
        for rules in (BLUFF, replace(BLUFF, penalty="one_die"))
    )
    assert several < one - 0.03


@pytest.mark.parametrize("level", LEVELS)
def test_a_least_opening_does_not_push_a_level_into_long_shots(level):
    rules = [replace(rules, min_opening="seats") for rules in PRESETS.values()]
    setups = [Setup(each, seats) for each in rules for seats in (2, 4, 6) for _ in range(30)]
    tables = Tables(setups, np.random.default_rng(1))
    situations = tables.situations()
    chances = policy_of(level)(situations, Notebook(tables).notes(tables.rows))[:, :CHALLENGE]
    long_shots = situations.menu_chances(situations.grades).reshape(chances.shape) < 0.1
    assert (chances * long_shots).reshape(-1, 30, CHALLENGE).sum(axis=2).mean(axis=1).max() < 0.1


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("hand", "standing", "pure"),
    [((2, 2, 2, 6, 6), (3, 6, False), True), ((1, 1, 5, 5, 5), (2, 1, True), False)],
)
def test_a_seat_changes_the_kind_of_call_when_its_dice_favour_that(level, hand, standing, pure):
    hands, moves, chances = strategy(level, view_of(hand, [5], [standing], CHUI_NIU), [])
    switches = [move.get("pure") is pure for move in moves]
    assert chances[hands.index(hand), switches].sum() > 0.1


def test_the_safe_move_is_pure_if_only_that_is_left():
    view = view_of([6, 6], [1], [(2, 5, True)], CHUI_NIU)
    assert player.safe_move(view) == {"move": "call", "quantity": 2, "face": 6, "pure": True}


def test_the_levels_finish_games_under_a_sample_of_rule_sets_without_falling_back(caplog):
    rng = np.random.default_rng(1)
    for rules in sampled_rules(rng, 30):
        assert play_game(LEVELS, rules, rng, dice=2, lives=2)[-1].type == "game_finished"
    assert not caplog.records

from collections import Counter
from math import comb

import numpy as np
import pytest

from games.cpu import LEVELS, choose_move, player, strategy
from games.cpu.arrays import draw
from games.cpu.match import play_game
from games.engine import PRESETS, move_from_dict
from tests.cpu.positions import view_of


def public(view):
    return {key: view[key] for key in ("rules", "dice", "seats", "turn", "round")}


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("level", LEVELS)
def test_every_move_of_a_game_is_drawn_from_the_strategy(level, preset, monkeypatch):
    rng, drawn = np.random.default_rng(1), []

    def watched_draw(chances, rng):
        drawn.append(chances[0])
        return draw(chances, rng)

    def bot(view, events):
        move = choose_move(level, view, events, rng)
        hands, moves, chances = strategy(level, public(view), events)
        own = chances[hands.index(tuple(view["hand"]))]
        legal = player.consider(level, view, events)[0].legal[0]
        assert drawn.pop()[legal] == pytest.approx(own, abs=1e-4)
        assert own[moves.index(move)] > 0
        return move

    monkeypatch.setattr(player, "draw", watched_draw)
    assert play_game([bot] * 3, PRESETS[preset], rng, dice=2, lives=2)[-1].type == "game_finished"


def test_moves_come_as_often_as_the_strategy_says():
    view = view_of([1, 2, 3, 5, 5], [5], [(2, 3, False)], PRESETS["chui_niu"])
    hands, moves, chances = strategy("easy", view, [])
    own, rng = chances[hands.index((1, 2, 3, 5, 5))], np.random.default_rng(1)
    seen = Counter(moves.index(choose_move("easy", view, [], rng)) for _ in range(600))
    assert np.sum(own > 0.05) > 2
    assert [seen[index] / 600 for index in range(len(moves))] == pytest.approx(own, abs=0.06)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("dice", [1, 5])
def test_a_bare_position_gives_every_hand_and_only_legal_moves(level, dice):
    calls = [{"quantity": 2, "face": 1}]
    position = {
        "rules": {"wild_ones": "declared"},
        "seats": [{"dice": 3}, {"dice": 0}, {"dice": dice}],
        "turn": 2,
        "round": {"wild": False, "calls": calls},
    }
    hands, moves, chances = strategy(level, position)
    assert len(set(hands)) == comb(dice + 5, 5)
    assert all(hand == tuple(sorted(hand)) for hand in hands)
    assert chances.shape == (len(hands), len(moves))
    assert chances.sum(axis=1) == pytest.approx(1, abs=1e-12)
    assert moves.pop() == {"move": "challenge"}
    for call in map(move_from_dict, moves):
        assert (2 + (call.face == 1) if call.pure else 4) <= call.quantity <= 3 + dice


def test_a_view_with_no_turn_or_an_unknown_level_is_refused():
    view = view_of([1], [1])
    with pytest.raises(ValueError, match="whose turn"):
        strategy("easy", view | {"turn": None}, [])
    with pytest.raises(ValueError, match="easy, normal, hard"):
        strategy("brutal", view, [])


@pytest.mark.parametrize("dice", [[2], [2, 0], [6, 2], [2, -1], [1] * 7])
def test_a_table_that_no_game_has_is_refused(dice):
    view = view_of([1], [1]) | {"turn": 0, "seats": [{"dice": count} for count in dice]}
    with pytest.raises(ValueError, match="2 to 6 seats with 1 to 5 dice"):
        strategy("hard", view, [])

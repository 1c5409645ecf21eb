"""Luck has a mean of exactly zero over every deal, whatever the players do with their dice."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from games.cpu.match import play_game
from games.engine import FACES, PRESETS
from games.review.facts import played_game
from games.review.luck import luck_of
from games.review.stakes import Showdown, stakes_of
from tests.cpu.positions import events_of, random_bot, sampled_rules

HOST_OPENS = replace(PRESETS["wild_ones"], first_opener="host")


def honest(hands):
    """The opener names its die. The next seat raises if it has one too, and else challenges."""
    face = max(hands[0][0], 2)
    return [(1, face), (2, face), "challenge"] if face in hands[1] else [(1, face), "challenge"]


def hopeless(hands):
    """The opener claims every die on the table, on a face that it lacks."""
    return [(len(hands), 2 if hands[0] == (6,) else 6), "challenge"]


def luck_in(hands, moves, rules=HOST_OPENS):
    return luck_of(played_game(events_of([(hands, moves)], rules)))


@pytest.mark.parametrize(("style", "seats"), [(honest, 2), (hopeless, 2), (honest, 3)])
def test_luck_over_every_deal_is_zero(style, seats):
    deals = product([(face,) for face in FACES], repeat=seats)
    lucks = np.array([luck_in(hands, style(hands)) for hands in deals])
    assert lucks.mean(axis=0) == pytest.approx([0] * seats, abs=1e-6)
    assert (lucks.std(axis=0) > 0.02).all()


def test_a_roll_off_is_as_lucky_for_one_seat_as_it_is_unlucky_for_the_others():
    deal = [[2, 5], [3, 3], [1, 6]], [(1, 5), (2, 3), (3, 3), "challenge"]
    won, *lost = np.subtract(luck_in(*deal, PRESETS["wild_ones"]), luck_in(*deal))
    assert won != 0
    assert lost == pytest.approx([-won / 2] * 2)


def test_a_strong_hand_is_lucky_even_when_it_is_thrown_away():
    others = [1, 2, 3, 4, 6]
    strong, weak = (
        luck_in([hand, others], [(10, 2), "challenge"]) for hand in ([5] * 5, [2, 3, 4, 5, 6])
    )
    assert strong[0] > 0.05
    assert strong[0] > weak[0]


def test_a_round_that_was_cut_short_has_no_luck():
    assert luck_in([[5] * 5, [1, 2, 3, 4, 6]], [(3, 5)]) == [0, 0]


def test_the_stakes_of_a_showdown_are_the_engines():
    rng, verdicts = np.random.default_rng(1), set()
    for rules in [*sampled_rules(rng, 20), *[PRESETS["perudo"], PRESETS["exact_call"]] * 5]:
        game = played_game(play_game([random_bot(rng)] * 3, rules, rng, dice=3))
        for turns in game.rounds():
            _, reveal = game.reveals[turns[0].round]
            stakes = stakes_of(game.rules, game.dice, turns[0].decision)
            showdown = Showdown(reveal.kind, reveal.by, reveal.call.seat)
            left = stakes.left_after(showdown, reveal.count - reveal.call.quantity)
            assert np.subtract(left, stakes.left).tolist() == (
                reveal.life_changes or reveal.changes
            )
            verdicts.add((rules.exact, reveal.outcome["verdict"]))
    assert {("regain", "exact_won"), ("others_lose", "exact_won")} <= verdicts

"""What calls say about dice, and the closer look at a move."""

import numpy as np
import pytest

from games.cpu import strategy
from games.cpu.hands import hands_of
from games.engine import PRESETS
from games.review.analysis import review
from games.review.details import detail
from tests.cpu.positions import events_of, view_of

MINE, THEIRS = [2, 3, 4, 4, 6], [1, 2, 5, 5, 6]


def game(rounds, opener="a person", preset="basic"):
    events = events_of(rounds, PRESETS[preset])
    events[0].data["players"] = [opener, *["a person"] * (len(rounds[0][0]) - 1)]
    return events


def last_move(events):
    move = review(events)["moves"][-1]
    return move, detail(events, move["version"])


def test_a_known_levels_call_is_read_by_bayes_rule():
    move, closer = last_move(game([([MINE, THEIRS], [(2, 4), "challenge"])], "easy"))
    plays, hands = strategy("easy", view_of(MINE, [5])), hands_of(5)
    opens = plays.chances[:, plays.moves.index({"move": "call", "quantity": 2, "face": 4})]
    chances = hands.chances * opens / (hands.chances @ opens)
    assert move["read_probability"] == pytest.approx(chances @ (hands.counts[:, 3] >= 2), abs=0.05)
    assert move["read_probability"] > move["probability"] + 0.3
    [opener] = closer["opponents"]
    assert opener["expected"] == pytest.approx(chances @ hands.counts, abs=0.1)
    assert (opener["held"], opener["usual_held"]) == (opener["expected"][3], 0.83)


def test_a_person_is_read_by_what_their_earlier_calls_turned_out_to_be():
    def after_opening_with(face):
        rounds = [([[2, 4, 4, 4, 6], THEIRS], [(2, face), "challenge"])] * 4
        events = game([*rounds, ([MINE, THEIRS], [(2, 4), "challenge"])])
        for event in events:
            if event.type == "dice_revealed":
                event.data["changes"] = [0, 0]
        return last_move(events)[0]

    honest, liar = after_opening_with(4), after_opening_with(3)
    assert liar["read_probability"] <= liar["probability"] < 0.5 < honest["read_probability"]


def test_a_seat_that_has_not_called_has_an_average_hand():
    _, closer = last_move(game([([MINE, THEIRS, MINE[:3]], [(2, 4), (3, 4)])], preset="wild_ones"))
    silent, opener = closer["opponents"]
    assert (silent["seat"], silent["calls"], silent["expected"]) == (2, 0, [0.5] * 6)
    assert silent["held"] == silent["usual_held"] == 1
    assert (opener["seat"], opener["calls"]) == (0, 1)
    assert sum(opener["expected"]) == pytest.approx(5, abs=0.03)


def test_other_hands_are_hards_strategy():
    _, closer = last_move(game([([MINE, THEIRS], [(3, 4), "challenge"])]))
    plays, hands = strategy("hard", view_of(THEIRS, [5], [(3, 4)])), hands_of(5)
    challenges = plays.chances[:, plays.moves.index({"move": "challenge"})]
    assert [row["held"] for row in closer["other_hands"]] == [0, 1, 2, 3, 4, 5]
    for row in closer["other_hands"]:
        weights = hands.chances * (hands.counts[:, 3] == row.pop("held"))
        assert row["challenge"] == pytest.approx(np.average(challenges, weights=weights), abs=1e-3)
        assert sum(row.values()) == pytest.approx(1, abs=1e-3)


def test_a_closer_look_shows_nothing_of_the_others_real_dice():
    moves = [(2, 4), (3, 5), (4, 4), "challenge"]
    one, other = (last_move(game([([hand, THEIRS], moves)]))[1] for hand in (MINE, [1] * 5))
    assert one == other

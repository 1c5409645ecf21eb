from functools import cache
from itertools import product

import numpy as np
import pytest

from games.cpu import hint, odds, player
from games.cpu.training.selfplay import valid_rules
from games.engine import FACES, PRESETS, count_matching
from tests.cpu.positions import view_of

UNSEEN = list(product(FACES, repeat=3))


@cache
def enumerated(hand, wild):
    return {
        face: np.array([count_matching([*hand, *rest], face, wild) for rest in UNSEEN])
        for face in FACES
    }


def expected(hand, wild):
    return pytest.approx({str(face): each.mean() for face, each in enumerated(hand, wild).items()})


def test_probabilities_equal_enumeration_in_every_rule_set(caplog):
    rng = np.random.default_rng(1)
    for rules in valid_rules():
        locked = rules.locked_face != "off" and rng.random() < 0.4
        face, quantity = int(rng.integers(1, 7)), int(rng.integers(2, 6))
        calls = [(1, face if locked else int(rng.integers(1, 7))), (quantity, face)]
        hand = tuple(sorted(rng.integers(1, 7, 2).tolist()))
        view = view_of(hand, [2, 1], calls, rules, locked)
        if rules.wild_ones == "declared":
            pure = face == 1 or rng.random() < 0.5
            view = view_of(hand, [2, 1], [(quantity, face, pure)], rules)
        wild = view["round"]["wild"]
        counts = enumerated(hand, wild)
        answer = hint(view, [])
        assert answer["expected"] == expected(hand, wild)
        if rules.wild_ones == "declared":
            assert answer["call"].pop("pure") == pure
            assert "pure" in answer["suggestion"] or answer["suggestion"]["move"] != "call"
            assert answer["expected_ordinary"] == expected(hand, wild=True)
            assert answer["expected_pure"] == expected(hand, wild=False)
        else:
            assert answer.keys() == {"seat", "expected", "call", "suggestion"}
        assert answer["call"] == {
            "quantity": quantity,
            "face": face,
            "held": counts[face].min(),
            "probability": np.mean(counts[face] >= quantity),
        }
    assert not caplog.records


def test_ones_stop_counting_once_called():
    view = view_of([1, 1, 5], [3], [(2, 1), (3, 5)], PRESETS["big_talk"])
    assert hint(view, [])["call"] == {"quantity": 3, "face": 5, "held": 1, "probability": 16 / 216}


def test_the_suggestion_is_hards_likeliest_move():
    view = view_of([4, 4, 4, 4, 2], [5])
    answer = hint(view, [])
    situations, chances = player.consider("hard", view, [])
    quantity, face, _ = situations.spell(chances.argmax(axis=1))
    assert (answer["seat"], answer["call"]) == (0, None)
    assert answer["suggestion"] == {"move": "call", "quantity": quantity[0], "face": face[0] + 1}
    assert hint(view_of([1, 2, 3], [5], [(5, 6)]), [])["suggestion"] == {"move": "challenge"}


def test_the_batch_table_agrees_with_exact_arithmetic():
    cases = list(product(range(-1, 33), range(31), (1, 2)))
    needed, unseen, sides = np.array(cases).T
    exact = [odds.at_least(*case) for case in cases]
    assert np.allclose(odds.tail(needed, unseen, sides * odds.GRADES // 6), exact, atol=1e-6)

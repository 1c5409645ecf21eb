"""What may be said of a career, given made-up notes and played games."""

from math import comb

import numpy as np
import pytest

from games.coaching import findings as module
from games.coaching.findings import findings
from games.coaching.notes import Count, Fault, Notes, study
from games.cpu.match import play_game
from games.engine import PRESETS
from games.review.analysis import review
from games.review.facts import played_game
from tests.coaching import careers


def notes(moves=15, *, hard=None, **faults):
    """Each fault is given as its moves' costs."""
    found = [Fault(n, name, cost) for name, costs in faults.items() for n, cost in enumerate(costs)]
    return Notes(moves, found, hard_faults=hard or {})


def of(*games):
    return findings([(f"game {number}", each) for number, each in enumerate(games)])


@pytest.mark.parametrize(
    ("games", "moves", "needed"),
    [(0, 0, 5), (4, 20, 1), (5, 5, 5), (5, 10, 0), (1, 1, 10), (9, 0, 5)],
)
def test_nothing_is_said_of_too_few_games_or_moves(games, moves, needed):
    found = of(*[notes(moves, overbid=[0.1] * 4)] * games)
    assert (found["games_needed"], bool(found["habits"])) == (needed, not needed)


def test_the_three_costliest_habits_come_with_their_worst_moves():
    usual = {"overbid": [0.01, 0.01], "weak_call": [0.03], "missed_exact": [0.001] * 3}
    games = [notes(hasty_challenge=[0.05, n / 10], **usual) for n in range(1, 7)]
    first, *others = of(*games)["habits"]
    assert [habit["reason"] for habit in others] == ["weak_call", "overbid"]
    assert (first["reason"], first["moves"], first["cost"]) == ("hasty_challenge", 12, 2.4)
    assert first["examples"] == [{"game": f"game {n}", "version": 1} for n in (5, 4, 3)]


@pytest.mark.parametrize(
    "games",
    [
        [notes(overbid=[0.1] * 10)] * 2 + [notes()] * 10,
        [notes(overbid=[0.1])] * 3 + [notes()] * 40,
        [notes(overbid=[0.1], hard={"overbid": 0.8})] * 20,
    ],
    ids=["two bad games", "rare slips", "as often as Hard"],
)
def test_what_is_no_habit(games):
    assert of(*games)["habits"] == []


@pytest.mark.parametrize(
    ("recent", "earlier", "direction"), [(0, 3, "better"), (3, 0, "worse"), (2, 3, "unclear")]
)
def test_a_trend_needs_more_than_chance(recent, earlier, direction):
    games = [notes(overbid=[0.1] * recent)] * 5 + [notes(overbid=[0.1] * earlier)] * 5
    assert of(*games)["habits"][0]["trend"] == {
        "direction": direction,
        "earlier": round(earlier / 15, 4),
        "recent": round(recent / 15, 4),
    }
    too_few = of(*games[1:])
    assert (too_few["habits"][0]["trend"], too_few["games_needed_for_trends"]) == (None, 1)


@pytest.mark.parametrize(
    ("times", "occasions", "hard", "is_tell"),
    [(45, 50, 0.5, True), (15, 15, 0.3, False), (45, 50, 0.85, False), (30, 50, 0.1, False)],
)
def test_a_tell_is_reliable_and_unlike_hard(times, occasions, hard, is_tell):
    first = Notes(
        60,
        measures={"opens_best_face": Count(times, occasions)},
        hard_measures={"opens_best_face": Count(100 * hard, 100)},
    )
    tell = {"times": 45, "occasions": 50, "rate": 0.9, "hard_rate": 0.5, "tell": "opens_best_face"}
    assert of(first, *[notes()] * 4)["tells"] == [tell] * is_tell


@pytest.mark.parametrize("rate", [0.002, 0.1, 0.5, 0.9])
def test_the_bound_is_never_below_the_true_chance(rate):
    for times in range(41):
        true = sum(comb(40, k) * rate**k * (1 - rate) ** (40 - k) for k in range(times, 41))
        assert true <= module._chance_of(times, 40, rate) * (1 + 1e-9) <= 20 * true + 1e-9


@pytest.mark.parametrize("preset", ["perudo", pytest.param("chui_niu", marks=pytest.mark.slow)])
def test_the_notes_hold_what_the_review_says(preset):
    events = play_game(["easy"] * 3, PRESETS[preset], np.random.default_rng(4), dice=3, lives=2)
    reviewed, lessons = review(events), study(played_game(events), [0, 1, 2])
    assert any(move["cost"] for move in reviewed["moves"])
    for summary in reviewed["seats"]:
        own = [move for move in reviewed["moves"] if move["seat"] == summary["seat"]]
        found = lessons[summary["seat"]].notes
        assert found.faults == [
            Fault(m["version"], m["reason"], m["cost"]) for m in own if m["cost"]
        ]
        assert found.moves == summary["moves"]
        assert found.measures.get("bluffs", Count()) == Count(summary["bluffs"], summary["calls"])
        facing, hard = found.measures["challenges"], found.hard_measures["challenges"]
        assert facing.times == summary["challenges"]
        assert hard.occasions == pytest.approx(facing.occasions, abs=0.01)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("habit", "named"), [(careers.challenges_early, ["hasty_challenge"]), (None, [])]
)
def test_a_planted_habit_is_named_and_hard_is_told_of_none(habit, named):
    rng = np.random.default_rng(1)
    found = of(*(careers.notes_on(careers.game_of(habit, "wild_ones", rng)) for _ in range(10)))
    assert found["games_needed"] == 0
    assert [each["reason"] for each in found["habits"][:1]] == named

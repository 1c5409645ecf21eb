import json

import numpy as np
import pytest

from games.cpu.match import play_game
from games.engine import PRESETS
from games.review.evidence import assess, challenges_of
from tests.bench.review_evidence import games_of
from tests.cpu.positions import events_of, handed_to_cpu

HANDS = [[2, 3, 4, 4, 6], [1, 2, 5, 5, 6]]


def run_of(chance, *results):
    return [{"chance": chance, "right": bool(right)} for right in results]


def test_each_challenge_names_its_round_and_its_chance():
    rounds = [
        (HANDS, [(1, 4), (2, 5), "challenge"]),
        (HANDS, [(3, 4), "challenge"]),
        (HANDS, [(2, 6), "exact"]),
        (HANDS, [(2, 5), "challenge"]),
    ]
    events = events_of(rounds, PRESETS["exact_call"])
    caught, exact, foolish = challenges_of(events, 1)
    assert [(each["round"], each["kind"], each["right"]) for each in (caught, exact, foolish)] == [
        (2, "challenge", True),
        (3, "exact", True),
        (4, "challenge", False),
    ]
    assert events[caught["version"] - 1].type == "challenge_made"
    assert (caught["quantity"], caught["face"], caught["held"], caught["count"]) == (3, 4, 0, 2)
    # On own dice alone the call is false 96.5% of the time; that it was made lowers that.
    assert 0.8 < caught["chance"] < 0.96
    assert foolish["chance"] == 0


def test_the_chance_ignores_the_dice_that_the_seat_could_not_see():
    lucky, unlucky = (
        challenges_of(events_of([([hand, HANDS[1]], [(2, 4), "challenge"])]), 1)[0]
        for hand in ([1, 1, 1, 1, 1], [4, 4, 4, 4, 4])
    )
    assert (lucky["right"], unlucky["right"]) == (True, False)
    assert lucky["chance"] == unlucky["chance"]


def test_a_cpus_challenges_are_not_the_players():
    rounds = [(HANDS, [(3, 4), "challenge"])]
    assert challenges_of(events_of(rounds, auto=[1]), 1) == []
    handed = handed_to_cpu(1)
    assert challenges_of([handed, *events_of(rounds)], 1) == []
    assert challenges_of([], 0) == []


def test_a_real_games_challenges_agree_with_its_reveals():
    events = play_game(["normal"] * 3, PRESETS["perudo"], np.random.default_rng(1))
    reveals = [e.data for e in events if e.type == "dice_revealed" and e.data["by"] == 1]
    challenges = challenges_of(events, 1)
    assert challenges == json.loads(json.dumps(challenges)) != []
    assert [(each["round"], each["count"], each["right"]) for each in challenges] == [
        (reveal["round"], reveal["count"], reveal["changes"][1] >= 0) for reveal in reveals
    ]


def test_the_assessment_adds_up():
    assert not assess([])["flagged"]
    result = assess([run_of(0.5, 1, 0), [], run_of(0.25, 1)])
    assert [result[key] for key in ("games", "challenges", "right", "expected")] == [3, 3, 2, 1.25]


def test_only_a_long_run_of_unlikely_successes_is_flagged():
    assert assess([run_of(0.3, *[1] * 30)])["flagged"]
    assert not assess([run_of(0.01, 1, 1, 1)])["flagged"]
    assert not assess([run_of(0.97, *[1] * 200)])["flagged"]


def test_an_honest_past_does_not_hide_a_run():
    assert assess([*[run_of(0.5, 1, 0)] * 200, run_of(0.3, *[1] * 30)])["flagged"]


@pytest.mark.parametrize(
    ("names", "greed", "flagged"),
    [(("normal", "hard"), 1.0, True), (("hard", "normal"), None, False)],
)
@pytest.mark.parametrize("preset", ["wild_ones", "bluff", "chui_niu"])
def test_twenty_games_tell_a_cheat_from_hard(names, greed, flagged, preset):
    games = games_of(names, PRESETS[preset], 200, np.random.default_rng(1), greed)
    careers = [games[start : start + 20] for start in range(0, 200, 20)]
    assert [assess(career)["flagged"] for career in careers] == [flagged] * 10


def test_a_challenge_of_a_pure_call_counts_no_ones():
    rounds = [(HANDS, [(3, 5, pure), "challenge"]) for pure in (False, True)]
    ordinary, pure = challenges_of(events_of(rounds, PRESETS["chui_niu"]), 1)
    assert [ordinary[key] for key in ("pure", "held", "right", "chance")] == [False, 3, False, 0]
    assert [pure[key] for key in ("pure", "held", "right")] == [True, 2, True]
    assert 0.1 < pure["chance"] < (5 / 6) ** 5

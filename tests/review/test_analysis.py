import json
from dataclasses import replace
from typing import get_args

import numpy as np
import pytest

from games import engine
from games.cpu.match import play_game
from games.engine import PRESETS, commands
from games.review.analysis import review
from games.review.chances import winning_chances
from games.review.shapes import MoveReview, Reason, SeatReview
from tests.cpu.positions import AT, events_of, handed_to_cpu, random_bot

MINE, THEIRS = [2, 3, 4, 4, 6], [1, 2, 5, 5, 6]
OUTCOME = {"count", "true", "won"}


def moves_of(hands, moves, preset="basic", **options):
    return review(events_of([(hands, moves)], PRESETS[preset], **options))["moves"]


def verdict(move):
    return move["judgement"], move["reason"]


def test_a_call_has_its_exact_chance_and_true_count():
    opening, raised, _ = moves_of([MINE, THEIRS], [(3, 4), (3, 5), "challenge"], "wild_ones")
    assert (opening["held"], opening["count"], opening["true"]) == (2, 3, True)
    assert opening["probability"] == round(1 - (2 / 3) ** 5, 4)
    assert (raised["held"], raised["probability"], raised["bluff"]) == (3, 1, False)


@pytest.mark.parametrize(
    ("preset", "moves", "reason"),
    [
        ("basic", [(2, 5), "challenge"], "challenged_proven_call"),
        ("wild_ones", [(3, 5), "challenge"], "challenged_proven_call"),
        ("exact_call", [(1, 5), "exact"], "impossible_exact"),
        ("basic", [(6, 3), (6, 5)], "raised_impossible_call"),
        ("basic", [(1, 3), (6, 3)], "impossible_call"),
        ("wild_ones", [(2, 3), "challenge"], "hasty_challenge"),
        ("basic", [(5, 3), (5, 6)], "missed_challenge"),
        ("basic", [(1, 3), (5, 5)], "overbid"),
        ("basic", [(1, 3), (4, 4)], "reckless_bluff"),
    ],
)
def test_plain_errors_are_mistakes_with_their_reason(preset, moves, reason):
    move = moves_of([MINE, THEIRS], moves, preset)[1]
    assert verdict(move) == ("mistake", reason)
    assert move["cost"] > 0
    assert move["best"] != move["move"]


def test_a_sound_bluff_is_good_even_when_caught():
    bluff, challenge = moves_of([[1, 2, 3, 4, 4], [1, 2, 3, 3, 5]], [(1, 6), "challenge"])
    assert (bluff["bluff"], bluff["true"], challenge["won"]) == (True, False, True)
    assert verdict(bluff) == ("good", "sound_bluff")


def test_bad_luck_is_not_bad_play():
    result = review(events_of([([[5, 5, 5, 5, 5], [1, 2, 3, 4, 6]], [(5, 5), "challenge"])]))
    challenge, seat = result["moves"][1], result["seats"][1]
    assert (challenge["won"], challenge["judgement"]) == (False, "good")
    assert (seat["decisions"], seat["accuracy"]) == (0, 1)
    assert seat["luck"] < 0


def test_a_forced_move_is_called_that():
    assert verdict(moves_of([[6], [6]], [(2, 6), "challenge"])[1]) == ("good", "only_move")


def test_other_seats_dice_change_no_verdict():
    rng = np.random.default_rng(1)
    calls = [(2, 2), (2, 6), (3, 3), (4, 4), (5, 4), (5, 6), "challenge"]
    seen = set()
    for _ in range(8):
        others = np.sort(rng.integers(1, 7, (2, 5))).tolist()
        own = [move for move in moves_of([MINE, *others], calls, "perudo") if move["seat"] == 0]
        seen.add(json.dumps([{k: v for k, v in move.items() if k not in OUTCOME} for move in own]))
    assert len(seen) == 1


def test_later_rounds_change_no_earlier_verdict():
    first = ([MINE, THEIRS], [(1, 4), (2, 3), (3, 4), "challenge"])
    second = ([MINE[1:], THEIRS], [(2, 2), (2, 3), "challenge"])
    alone, followed = (review(events_of(rounds))["moves"] for rounds in ([first], [first, second]))
    assert [(verdict(m), m["best"]) for m in followed[:4]] == [
        (verdict(m), m["best"]) for m in alone
    ]


def test_a_cpus_move_for_an_absent_player_is_labelled_and_counts_for_nothing():
    result = review(events_of([([MINE, THEIRS], [(2, 5), "challenge"])], auto=[1]))
    assert [move["auto"] for move in result["moves"]] == [False, True]
    away = result["seats"][1]
    assert (away["moves"], away["auto_moves"], away["mistakes"]) == (0, 1, 0)
    assert (away["accuracy"], away["decisions"]) == (None, 0)


def test_moves_after_a_seat_goes_to_a_cpu_are_not_the_players():
    events = events_of([([MINE, THEIRS], [(1, 4), (2, 5), (3, 4), "challenge"])])
    events.insert(4, handed_to_cpu(1))
    events = [event._replace(version=number) for number, event in enumerate(events, 1)]
    assert [move["auto"] for move in review(events)["moves"]] == [False, False, False, True]


def test_a_turning_point_names_the_mistake_behind_it():
    result = review(events_of([([MINE, THEIRS], [(2, 5), "challenge"])]))
    [point] = result["turning_points"]
    assert (point["seat"], point["cause"]) == (0, "mistake")
    assert point["move"] == result["moves"][1]["version"]
    assert point["swing"] == pytest.approx(result["timeline"][1]["chances"][0] - 0.5)


def test_a_game_abandoned_in_the_lobby_or_before_a_move_has_an_empty_review():
    state = engine.initial_state("g")
    create = commands.Create("u", "computer", engine.Setup(), bytes(32))
    for steps, seats in (([create], 0), ([create, commands.Start("u")], 2)):
        events = []
        for command in (*steps, commands.Leave("u")):
            events += engine.decide(engine.replay(state, events), command, AT)
        result = review(events)
        assert (len(result["seats"]), result["moves"], result["turning_points"]) == (seats, [], [])


@pytest.mark.parametrize("preset", PRESETS)
def test_a_whole_game_adds_up(preset):
    rng = np.random.default_rng(2)
    events = play_game(["hard", "easy", random_bot(rng), "normal"], PRESETS[preset], rng, dice=3)
    result = review(events)
    assert json.loads(json.dumps(result, allow_nan=False)) == result == review(events)

    made = [e.version for e in events if e.type in ("call_made", "challenge_made", "exact_called")]
    assert [move["version"] for move in result["moves"]] == made
    counts = [e.data["count"] for e in events if e.type == "dice_revealed"]
    assert [move["count"] for move in result["moves"] if move["won"] is not None] == counts
    for move in result["moves"]:
        assert set(move) == set(MoveReview.__annotations__)
        assert move["reason"] in get_args(Reason)
        assert all(0 <= move[key] <= 1 for key in ("risk", "best_risk", "read_probability", "cost"))

    assert result["timeline"][-1]["chances"][events[-1].data["winner"]] == 1
    assert all(sum(s["chances"]) == pytest.approx(1, abs=1e-3) for s in result["timeline"])
    for seat in result["seats"]:
        assert set(seat) == set(SeatReview.__annotations__)
        parts = seat["start_chance"] + seat["decisions"] + seat["opponents"] + seat["luck"]
        assert parts == pytest.approx(seat["end_chance"], abs=1e-3)
    given, received = (sum(s[key] for s in result["seats"]) for key in ("decisions", "opponents"))
    assert given == pytest.approx(-received, abs=1e-3)
    assert result["seats"][0]["accuracy"] == 1 > result["seats"][2]["accuracy"]


def test_winning_chances_rise_with_dice_and_ignore_seats_that_are_out():
    assert winning_chances([3, 3, 3]) == pytest.approx([1 / 3] * 3)
    five, four, none = winning_chances([5, 4, 0])
    assert [five, four] == winning_chances([5, 4])
    assert five > four > none == 0


def test_winning_chances_with_lives_are_those_of_a_fair_contest():
    assert winning_chances([2, 0, 1], "life") == [3 / 4, 0, 1 / 4]
    assert winning_chances([3, 2], "life") == [11 / 16, 5 / 16]
    assert winning_chances([2, 1, 1], "life") == pytest.approx([11 / 18, 7 / 36, 7 / 36])
    assert sum(winning_chances([9, 9, 8, 7, 2, 1], "life")) == pytest.approx(1)


@pytest.mark.parametrize(("preset", "lost"), [("bluff", "dice"), ("chui_niu", "lives")])
def test_the_timeline_follows_lives_and_losses_of_several_dice(preset, lost):
    rng = np.random.default_rng(3)
    events = play_game([random_bot(rng)] * 3, PRESETS[preset], rng, lives=2)
    timeline = review(events)["timeline"]
    assert timeline[0]["lives"] == ([2, 2, 2] if lost == "lives" else None)
    for outcome, before, after in zip(
        engine.outcomes_of(events), timeline, timeline[1:], strict=False
    ):
        [loss] = outcome["losses"]
        seat = loss["seat"]
        assert before[lost][seat] - after[lost][seat] == loss[lost]
        assert after["chances"][seat] < before["chances"][seat]


def test_each_call_is_counted_as_it_was_declared():
    calls = [(2, 4, False), (2, 5, True), (4, 4, False), (4, 5, True), "challenge"]
    moves = moves_of([[1, 3, 4, 4, 6], THEIRS], calls, "chui_niu")
    assert [(m["call"]["pure"], m["held"], m["count"]) for m in moves] == [
        (False, 3, 4),
        (True, 2, 2),
        (False, 3, 4),
        (True, 2, 2),
        (True, 0, 2),
    ]
    assert [move["move"].get("pure") for move in moves] == [False, True, False, True, None]
    assert all("pure" in move["best"] for move in moves if move["best"]["move"] == "call")
    ordinary, pure = moves[2:4]
    assert ordinary["probability"] == round(1 - (2 / 3) ** 5, 4)
    assert pure["probability"] == round(1 - 2 * (5 / 6) ** 5, 4)
    for move in (ordinary, pure):
        assert move["read_probability"] == pytest.approx(move["probability"], abs=0.1)


@pytest.mark.parametrize("moves", [[(2, 5), "challenge"], [(1, 3), (8, 5)]])
def test_a_mistake_that_stands_to_lose_several_dice_costs_more(moves):
    one, several = (
        review(events_of([([MINE, THEIRS], moves)], replace(PRESETS["bluff"], penalty=penalty)))
        for penalty in ("one_die", "difference")
    )
    assert several["moves"][1]["cost"] > 1.3 * one["moves"][1]["cost"] > 0

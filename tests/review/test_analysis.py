import json
from collections import Counter
from dataclasses import replace
from typing import get_args

import numpy as np
import pytest

from games import engine
from games.cpu.match import play_game
from games.engine import PRESETS, commands
from games.review.analysis import review
from games.review.chances import winning_chances
from games.review.facts import played_game
from games.review.judging import judge
from games.review.players import rounds_of
from games.review.positions import positions_of
from games.review.reasons import fortune
from games.review.shapes import Explanation, MoveReview, Reason, SeatReview
from tests.cpu.positions import AT, events_of, handed_to_cpu, random_bot, sampled_rules
from tests.review.agreement import disagreements, verdict_faults

MINE, THEIRS = [2, 3, 4, 4, 6], [1, 2, 5, 5, 6]
OUTCOME = {"count", "true", "won", "loss", "fortune"}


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


def test_a_good_move_that_lost_a_die_says_so_and_that_it_was_bad_luck():
    result = review(events_of([([[5, 5, 5, 5, 5], [1, 2, 3, 4, 6]], [(5, 5), "challenge"])]))
    (call, challenge), seat = result["moves"], result["seats"][1]
    assert (challenge["won"], challenge["judgement"]) == (False, "good")
    assert challenge["loss"] == {"seat": 1, "dice": 1, "lives": 0}
    assert (challenge["fortune"], call["loss"], call["fortune"]) == ("bad_luck", None, None)
    assert (seat["decisions"], seat["accuracy"], seat["decided_by"]) == (0, 1, "luck")


def test_a_long_shot_is_lucky_if_it_comes_off_and_not_unlucky_if_it_fails():
    def fortunes(theirs):
        return [move["fortune"] for move in moves_of([MINE, theirs], [(5, 4), "challenge"])]

    assert fortunes(THEIRS)[0] == "against_odds"
    assert fortunes([1, 4, 4, 4, 6])[0] == "good_luck"


@pytest.mark.parametrize(
    ("own", "read", "said"), [(0.6, 0.3, "read"), (0.2, 0.05, "bad_luck"), (0.5, 0.45, "bad_luck")]
)
def test_a_call_was_read_only_if_the_calls_changed_the_challengers_mind(own, read, said):
    challenge = {"move": {"move": "challenge"}, "probability": own, "read_probability": read}
    assert fortune({"read_probability": 0.8}, challenge, lost=True) == said


def test_only_a_seats_own_dice_make_a_certainty():
    calls = [(1, 2), (2, 3), (25, 3), (30, 4), "challenge"]
    moves = moves_of([[1, 3, 4, 4, 6], THEIRS, MINE, MINE, MINE, MINE], calls, "basic")
    assert [move["probability"] for move in moves] == [0.9895, 0.9371, 0.0001, 0, 0]
    assert [move["read_probability"] for move in moves[2:]] == [0.006, 0, 0]


def test_a_call_that_cannot_be_true_is_not_excused_as_a_bluff():
    call = moves_of([[3], [5]], [(2, 4), "challenge"])[0]
    assert (call["read_probability"], *verdict(call)) == (0, "mistake", "impossible_call")


def test_any_move_can_be_judged_as_it_would_have_been_had_it_been_played():
    first = ([MINE, THEIRS], [(1, 4), (2, 3), (3, 4), "challenge"])

    def game_with(*moves):
        return events_of([first, ([MINE[1:], THEIRS], [(2, 2), *moves])])

    context, turns = list(rounds_of(played_game(game_with((2, 3), "challenge"))))[-1]
    [position] = positions_of(context, [turns[1].decision])
    tried, played = (
        judge(position, {"move": "challenge"}),
        review(game_with("challenge"))["moves"][-1],
    )
    for field, value in tried.items():
        assert played[field] == (pytest.approx(value, abs=2e-4) if type(value) is float else value)


def test_accuracy_falls_with_what_a_mistake_costs():
    def answering(move):
        return review(events_of([([MINE, THEIRS], [(1, 3), move])]))["seats"][1]

    rash, hopeless = answering((4, 5)), answering((8, 4))
    assert 0 > rash["decisions"] > hopeless["decisions"]
    assert 1 > rash["accuracy"] > hopeless["accuracy"]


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
        assert seat["gifts"] + seat["outplay"] == pytest.approx(seat["opponents"], abs=1e-3)
    given, received = (sum(s[key] for s in result["seats"]) for key in ("decisions", "gifts"))
    assert given == pytest.approx(-received, abs=1e-3)
    assert sum(seat["luck"] for seat in result["seats"]) == pytest.approx(0, abs=1e-3)
    assert list(disagreements(result, PRESETS[preset])) == []


def test_verdicts_sentences_and_figures_agree_over_thousands_of_moves():
    rng, seen = np.random.default_rng(4), Counter()
    for rules in sampled_rules(rng, 8):
        events = play_game([random_bot(rng)] * 3, rules, rng, dice=3, lives=2)
        game, result = played_game(events), review(events)
        assert list(disagreements(result, rules)) == []
        # Every other move that Hard considers, at each of those points.
        played = iter(result["moves"])
        for context, turns in rounds_of(game):
            for position in positions_of(context, [turn.decision for turn in turns]):
                actions = np.flatnonzero(position.situations.legal[position.row]).tolist()
                seat_and_round = next(played)
                moves = [seat_and_round | judge(position, position.move_of(a)) for a in actions]
                for move in moves:
                    assert verdict_faults(move, result, rules) == [], move
                    if move["explanation"].startswith("cornered"):
                        assert min(other["risk"] for other in moves) >= 0.6
                    seen[move["explanation"]] += 1
    assert seen.total() > 3000
    assert set(get_args(Explanation)) - set(seen) <= {"only_move", "pure_bluff", "missed_exact"}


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


@pytest.mark.parametrize("pure", [False, True])
def test_an_opening_call_has_nothing_to_read_whichever_kind_it_is(pure):
    [opening, _] = moves_of([[1, 3, 4, 4, 6], THEIRS], [(4, 4, pure), "challenge"], "chui_niu")
    assert opening["read_probability"] == pytest.approx(opening["probability"], abs=0.001)


@pytest.mark.parametrize("moves", [[(2, 5), "challenge"], [(1, 3), (8, 5)]])
def test_a_mistake_that_stands_to_lose_several_dice_costs_more(moves):
    one, several = (
        review(events_of([([MINE, THEIRS], moves)], replace(PRESETS["bluff"], penalty=penalty)))
        for penalty in ("one_die", "difference")
    )
    assert several["moves"][1]["cost"] > 1.3 * one["moves"][1]["cost"] > 0


def test_no_move_is_good_that_is_far_riskier_than_hards_likeliest():
    rng, far_riskier = np.random.default_rng(1), []
    for _ in range(13):
        for context, turns in rounds_of(
            played_game(play_game(["hard"] * 2, PRESETS["basic"], rng))
        ):
            for position in positions_of(context, [turn.decision for turn in turns]):
                if (position.shares == position.plain_shares).all():
                    ranked = sorted(
                        np.flatnonzero(position.shares), key=lambda n: -position.shares[n]
                    )
                    likeliest, *others = (judge(position, position.move_of(n)) for n in ranked)
                    far_riskier += [m for m in others if m["risk"] >= likeliest["risk"] + 0.25]
    assert any(move["played_share"] > 0.1 for move in far_riskier)
    assert {move["judgement"] for move in far_riskier} == {"mistake"}

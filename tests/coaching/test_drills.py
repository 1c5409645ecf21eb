"""The queue of drills, trying a move again, and the daily position."""

import json
import uuid
from collections import Counter

import numpy as np
import pytest
from django.utils import timezone

from games import bulk
from games.coaching import daily, library, puzzles
from games.cpu.match import play_game
from games.engine import PRESETS, initial_state, replay, seat_view
from games.models.coaching import Drill
from games.review.facts import played_game
from tests.coaching import make_positions
from tests.coaching.support import (
    graded_puzzle,
    judged_moves,
    lost,
    review_all,
    right_and_wrong,
    store,
)
from tests.support.players import outcome


def answer(player, drill, move):
    return player.post(f"/drills/{drill['id']}/answer", **move)


def queue(player):
    progress = player.get("/me/drills")
    return progress["due"], progress["later"], progress["learnt"]


@pytest.fixture
def mistake(member, clock):
    """The member's only drill, and the review of the move that it came from."""
    store(game := lost(1))
    review_all()
    drill = member.get("/me/drills/next")
    Drill.objects.exclude(id=drill["id"]).delete()
    moves = member.get(f"/games/{game.state.id}/review")["moves"]
    [move] = (move for move in moves if move["version"] == Drill.objects.get().version)
    return drill, move, game


def test_a_mistake_comes_first_and_tells_nothing_until_it_is_answered(member, bob, mistake):
    drill, move, game = mistake
    assert (drill["kind"], drill["view"]["id"], drill["view"]["version"]) == (
        "mistake",
        drill["id"],
        1,
    )
    for clue in (game.state.id, game.state.commitment, "best", move["reason"]):
        assert clue not in json.dumps(drill)
    assert member.get(f"/drills/{drill['id']}") == drill
    assert outcome(bob.send("GET", f"/drills/{drill['id']}")) == "404 not_found"
    judged = answer(member, drill, move["move"])
    assert (judged["judgement"], judged["reason"]) == ("mistake", move["reason"])
    assert (judged["game"], judged["version"]) == (game.state.id, move["version"])


def test_a_mistake_returns_at_growing_intervals_until_it_is_learnt(member, clock, mistake):
    drill, move, _ = mistake
    right, wrong = move["best"], move["move"]
    for given, minutes in [(right, 1440), (wrong, 10), (right, 1440), (right, 3 * 1440)]:
        assert member.get("/me/drills/next")["id"] == drill["id"]
        due_at = answer(member, drill, given)["due_at"]
        # Neither a repeat of a lost request nor a second guess counts.
        assert {answer(member, drill, again)["due_at"] for again in (right, wrong)} == {due_at}
        clock.skip(minutes=minutes - 1)
        assert (member.get("/me/drills/next")["kind"], queue(member)) == ("graded", (0, 1, 0))
        clock.skip(minutes=1)
    assert answer(member, drill, right)["due_at"] is None
    assert queue(member) == (0, 0, 1)


def test_a_newcomer_gets_graded_positions_and_a_missed_one_returns(ann, clock):
    first = ann.get("/me/drills/next")
    assert (first["kind"], first["grade"]) == ("graded", 1)
    assert answer(ann, first, right_and_wrong(graded_puzzle(first))[1])["judgement"] == "mistake"
    second = ann.get("/me/drills/next")
    assert second["theme"] != first["theme"]
    assert answer(ann, second, right_and_wrong(graded_puzzle(second))[0])["due_at"] is None
    clock.skip(minutes=10)
    assert ann.get("/me/drills/next")["id"] == first["id"]
    assert ann.get("/me/drills/next?theme=Last Die")["theme"] == "last_die"
    assert [theme["learnt"] for theme in ann.get("/me/drills")["themes"]] == [0, 1, 0, 0]


def test_once_all_is_learnt_the_positions_come_round_again(ann, clock):
    Drill.objects.bulk_create(
        Drill(user_id=ann.id, id=key, answered_at=clock.now) for key in library.graded()
    )
    Drill.objects.create(user_id=ann.id, id=uuid.uuid4(), due_at=clock.now)  # Another release's.
    clock.skip(minutes=1)
    first = ann.get("/me/drills/next")
    assert answer(ann, first, {"move": "challenge"})["due_at"] is None
    assert ann.get("/me/drills/next")["id"] != first["id"]


def test_a_learnt_position_comes_back_if_it_is_missed_later(ann, clock):
    drill = ann.get("/me/drills/next")
    right, wrong = right_and_wrong(graded_puzzle(drill))
    for minutes, move, expected in [
        (0, right, (0, 0, 1)),
        (1, wrong, (0, 0, 1)),  # Only to see what the coach says of it.
        (10, right, (0, 0, 1)),
        (10, wrong, (0, 1, 0)),
    ]:
        clock.skip(minutes=minutes)
        answer(ann, drill, move)
        assert queue(ann) == expected


@pytest.mark.parametrize(
    ("move", "refusal"),
    [
        ({}, "400 invalid"),
        ({"move": "call", "quantity": 3}, "400 invalid"),
        ({"move": "challenge", "face": 3}, "400 invalid"),
        ({"quantity": 30, "face": 6}, "422 illegal_call"),
        ({"move": "Exact"}, "422 exact_not_allowed"),
    ],
)
def test_a_move_that_is_not_allowed_does_not_use_up_the_answer(ann, move, refusal):
    drill = ann.get("/me/drills/next?theme=when_to_challenge")
    assert outcome(ann.send("POST", f"/drills/{drill['id']}/answer", move)) == refusal
    assert queue(ann) == (0, 0, 0)


def assert_clear(entries):
    for entry in entries:
        stale = "Run `python -m tests.coaching.make_positions`."
        assert make_positions.clear_answer(puzzles.position_of(entry.puzzle)), stale


def test_a_sample_of_the_shipped_positions_is_clear():
    assert_clear([*library.graded().values(), *library.dailies()][::25])


@pytest.mark.slow
def test_every_shipped_position_is_clear_and_no_theme_gives_its_answer_away():
    graded = list(library.graded().values())
    assert_clear(library.dailies())
    for theme, (_, kinds) in make_positions.THEMES.items():
        positions = (puzzles.position_of(e.puzzle) for e in graded if e.theme == theme)
        answers = Counter(map(make_positions.clear_answer, positions))
        assert answers == dict.fromkeys(kinds, make_positions.GRADED // len(kinds))


def test_a_new_position_seats_its_player_first_and_is_daily_only_if_in_doubt():
    calls = [puzzles.PastCall(seat, 1 + seat, 4, True) for seat in (0, 1)]
    rules = PRESETS["wild_ones"].as_stored()
    played = puzzles.Puzzle(
        rules, 3, None, 4, ["hard"] * 3, [1, 2, 3], [], True, False, calls, 2, []
    )
    puzzle = make_positions.against_hard(played)
    assert (puzzle.seat, puzzle.levels, puzzle.dice) == (0, [None, "hard", "hard"], [3, 1, 2])
    assert [call.seat for call in puzzle.calls] == [1, 2]
    for quantity, in_doubt in [(2, False), (3, True), (5, True), (6, False)]:
        puzzle.hand, puzzle.calls[-1].quantity = [1, 4, 6], quantity
        assert make_positions.is_in_doubt(puzzle) is in_doubt


@pytest.mark.parametrize("preset", PRESETS)
def test_a_puzzle_shows_what_its_seat_saw(preset):
    game_id, rng, now = str(uuid.UUID(int=1)), np.random.default_rng(1), timezone.now()
    events = play_game(["easy"] * 3, PRESETS[preset], rng, dice=2, lives=2, game_id=game_id)
    game = played_game(events)
    for turn in game.turns:
        puzzle = puzzles.puzzle_of(game, turn)
        then = replay(initial_state(game_id), events[: turn.version - 1])
        seen, shown = seat_view(then, puzzle.seat, now), puzzles.view_of(puzzle, "id", "me", now)
        for field in ("rules", "dice", "lives", "hand", "round", "turn", "legal", "my_seats"):
            assert shown[field] == seen[field]
        stakes = [[(s["dice"], s["lives"]) for s in view["seats"]] for view in (shown, seen)]
        assert stakes[0] == stakes[1]
        assert puzzles.as_legal(puzzle, turn.move) == turn.move


def test_a_move_tried_again_is_judged_as_the_review_judged_it(ann):
    game_id, rng = str(uuid.UUID(int=1)), np.random.default_rng(1)
    events = play_game(["easy"] * 2, PRESETS["chui_niu"], rng, dice=2, lives=2, game_id=game_id)
    bulk.store_games({game_id: events})
    for move in ann.get(f"/games/{game_id}/review")["moves"][-4:]:
        url = f"/games/{game_id}/review/{move['version']}/retry"
        assert ann.get(url)["view"]["my_seats"] == [move["seat"]]
        assert ann.post(url, **move["move"]).items() <= move.items()
    assert outcome(ann.send("GET", f"/games/{game_id}/review/1/retry")) == "404 not_found"


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_nothing_comes_from_a_live_game(ann, method):
    game = ann.call(ann.started("pass_and_play"), 1, 2)
    url = f"/games/{game['id']}/review/{game['version']}/retry"
    assert outcome(ann.send(method, url, {"move": "challenge"})) == "409 wrong_phase"


def todays_moves():
    return right_and_wrong(daily._puzzle_on(daily.today()))


def test_the_daily_position_is_the_same_for_all_and_the_first_answer_stands(ann, bob, clock):
    hers, his = ann.get("/drills/daily"), bob.get("/drills/daily")
    assert (hers["id"], hers["view"]["hand"]) == (his["id"], his["view"]["hand"])
    right, wrong = todays_moves()
    answer(bob, his, right)
    assert ann.get("/drills/daily")["result"] is None
    answer(ann, hers, wrong)
    second = answer(ann, hers, right)
    result = second["daily"]["result"]
    assert (second["judgement"], result["answer"]["move"]) == ("good", wrong)
    assert (result["players"], result["solved"]) == (2, 1)
    assert ann.get("/drills/daily") == second["daily"]


@pytest.mark.slow
def test_every_sound_answer_is_accepted(ann):
    for drill_id, entry in list(library.graded().items())[:8]:
        for judged in judged_moves(entry.puzzle):
            if judged["judgement"] == "good":
                given = answer(ann, {"id": drill_id}, judged["move"])
                assert (given["judgement"], given["due_at"]) == ("good", None)


def test_a_streak_counts_days_solved_in_a_row(ann, clock):
    streaks = []
    for choice in (0, 0, 1, 0, None, 0):
        drill = ann.get("/drills/daily")
        if choice is not None:
            drill = answer(ann, drill, todays_moves()[choice])["daily"]
        streaks.append(drill["streak"])
        clock.skip(days=1)
    assert streaks == [1, 2, 0, 1, 1, 1]


def test_a_daily_position_can_be_answered_just_after_midnight_but_not_early(ann, clock):
    drill, (right, _) = ann.get("/drills/daily"), todays_moves()
    for days, expected in [(-1, "404 not_found"), (2, "200"), (1, "404 not_found")]:
        clock.skip(days=days)
        assert outcome(ann.send("POST", f"/drills/{drill['id']}/answer", right)) == expected

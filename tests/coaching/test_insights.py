"""From a game's end to a player's insights."""

from datetime import timedelta
from unittest.mock import Mock

import pytest
from django.db import OperationalError
from django.utils import timezone

from games import store as event_store
from games.coaching import findings, notes, reviewer, updates
from games.engine import commands
from games.models import Game
from games.models.coaching import Drill, Study
from tests.coaching.support import follow_feed, lost, review_all, store, won
from tests.history.games import audit, beat, close_tab, online


def counts(player):
    insights = player.get("/me/insights")
    return insights["games"], insights["pending"]


def test_a_habit_is_found_from_the_reviews_and_shown_only_to_its_player(member, bob, monkeypatch):
    monkeypatch.setattr(findings, "LEAST_MOVES", 10)
    store(*(lost(number) for number in range(5)))
    assert counts(member) == (0, 5)
    review_all()
    insights = member.get("/me/insights")
    assert (insights["games"], insights["games_needed"], insights["pending"]) == (5, 0, 0)
    habit = insights["habits"][0]
    assert habit["reason"] == "impossible_call"
    example = habit["examples"][0]
    moves = member.get(f"/games/{example['game']}/review")["moves"]
    [move] = (move for move in moves if move["version"] == example["version"])
    assert (move["seat"], move["reason"]) == (0, "impossible_call")
    assert counts(bob) == (0, 0)


def test_results_are_given_by_level_table_size_and_preset(member, members):
    three = beat(online(3), 1, 2)
    store(won(1, cpu_level="hard"), lost(2, cpu_level="hard"), won(3, rules={}), three)
    results = member.get("/me/insights")["results"]
    assert [[tuple(row.values())[:3] for row in rows] for rows in results.values()] == [
        [("normal", 1, 1), ("hard", 2, 1)],
        [(2, 3, 2), (3, 1, 1)],
        [("basic", 1, 1), ("custom", 3, 2)],
    ]
    assert member.get(f"/users/{members[0].id}")["by_cpu_level"] == results["by_cpu_level"]


def test_pass_and_play_and_a_stand_ins_moves_count_for_nobody(member):
    member.finish(member.started("pass_and_play", dice=1))
    store(beat(close_tab(online(2), online(2).state.users[0]), 0))
    review_all()
    insights = member.get("/me/insights")
    assert (insights["games"], insights["moves"]) == (1, 0)


def test_only_the_latest_games_are_reviewed_and_kept(member, monkeypatch):
    monkeypatch.setattr(updates, "LATEST_GAMES", 2)
    store(lost(1))
    review_all()
    assert Drill.objects.exists()
    store(*(won(number) for number in (2, 3, 4)))
    assert {study.game_id.int for study in Study.objects.all()} == {3, 4}
    assert not Drill.objects.exists()


def test_a_voided_game_takes_its_notes_and_drills_with_it(member):
    store(game := lost(1))
    review_all()
    event_store.execute(game.state.id, commands.Void())
    follow_feed()
    assert counts(member) == (0, 0)
    assert not Drill.objects.exists()


def test_no_review_goes_ahead_of_a_cpus_turn(member, monkeypatch):
    monkeypatch.setattr(reviewer, "PATIENCE_SECONDS", 0)
    store(lost(1))
    live = Game.objects.filter(id=member.started()["id"])
    judge, judged = notes.judge, []

    def judge_as_a_cpu_falls_due(position, move):
        judged.append(position)
        live.update(due_at=timezone.now())
        return judge(position, move)

    with monkeypatch.context() as patch:
        patch.setattr(notes, "judge", judge_as_a_cpu_falls_due)
        assert (reviewer.review_some(), reviewer.review_some()) == (0, 0)
    assert len(set(map(id, judged))) == 1
    live.update(due_at=None)
    assert reviewer.review_some() == 1


@pytest.mark.parametrize(
    ("percent", "draw", "reviewed"), [(90, 0.5, 0), (90, 0.01, 1), (30, 0.5, 1)]
)
def test_a_busy_machine_seldom_reviews(member, settings, monkeypatch, percent, draw, reviewed):
    store(lost(1))
    follow_feed()
    settings.REVIEW_LOAD = 60
    monkeypatch.setattr(reviewer.psutil, "cpu_percent", lambda _: percent)
    monkeypatch.setattr(reviewer.random, "random", lambda: draw)
    assert reviewer.review_some() == reviewed


def test_a_review_that_an_outage_stops_holds_up_no_other_and_is_retried(member, clock, monkeypatch):
    store(lost(1), lost(2))
    with monkeypatch.context() as patch:
        patch.setattr(notes, "study", Mock(side_effect=OperationalError))
        with pytest.raises(OperationalError):
            reviewer.review_some()
    review_all()
    assert counts(member) == (1, 1)
    assert Study.objects.get(notes__isnull=True).game_id.int == 2  # The newest went first.
    clock.skip(seconds=(reviewer.LEASE + timedelta(seconds=1)).total_seconds())
    review_all()
    assert counts(member) == (2, 0)


def test_a_review_that_fails_by_itself_waits_for_another_release(member, clock, monkeypatch):
    store(lost(1))
    with monkeypatch.context() as patch:
        patch.setattr(notes, "study", failing := Mock(side_effect=ZeroDivisionError))
        for _ in range(3):
            reviewer.renew()
            review_all()
            clock.skip(days=1)
    assert failing.call_count == 1
    assert counts(member) == (0, 0)
    monkeypatch.setattr(reviewer, "release", lambda: "mended")
    reviewer.renew()
    review_all()
    assert counts(member) == (1, 0)


@pytest.mark.parametrize("cause", ["a new release", "a rebuild"])
def test_reviewing_again_restores_the_notes_and_keeps_progress(member, cause):
    store(lost(1))
    review_all()
    made = Study.objects.get().notes
    Drill.objects.update(streak=2)
    if cause == "a rebuild":
        Study.objects.update(notes={"moves": 99})
        assert audit("--rebuild")[0]
    else:
        Study.objects.update(notes={"moves": 99}, release="old")
        reviewer.renew()
    assert member.get("/me/insights")["moves"] == 99
    review_all()
    assert Study.objects.get().notes == made
    assert {drill.streak for drill in Drill.objects.all()} == {2}

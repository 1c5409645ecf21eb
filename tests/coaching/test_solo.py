"""The solo rating."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from accounts.models import User
from accounts.services import ban
from games import store as event_store
from games.engine import LEVELS, PRESETS, commands
from games.models.solo import SoloGame, SoloRating
from games.standings import solo
from games.standings.solo_skill import (
    Match,
    Skill,
    after,
    anchors,
    arena,
    chance_of_winning,
    nearest_preset,
)
from tests.coaching.support import against_cpu, follow_feed, lost, store, won
from tests.engine.table import USERS
from tests.history.games import audit, beat, keep


def history(player, user=USERS[0]):
    return player.get(f"/users/{user}")["solo_rating_history"]


def test_the_levels_are_in_order_and_every_preset_is_measured():
    assert anchors()["easy"] < anchors()["normal"] == 1000 < anchors()["hard"]
    assert arena().presets.keys() == PRESETS.keys(), "Run tests.coaching.make_anchors."


def test_a_win_never_lowers_a_rating_and_a_loss_never_raises_it():
    tables = product(LEVELS, ["basic", "perudo", "bluff"], [2, 6], [1, 5], [None, 9])
    for table, skill in product(tables, [Skill(), Skill(500, 50, 90), Skill(1600, 50, 90)]):
        lose, win = (after(skill, Match(*table, won)).mean for won in (False, True))
        assert lose < skill.mean < win


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_is_even_with_itself(level):
    rating, match = np.array([anchors()[level]]), Match(level, "perudo", 4, 3, None, True)
    assert chance_of_winning(rating, match) == pytest.approx(1 / 4)


def test_a_win_counts_for_more_against_hard_and_with_more_dice():
    def gain(level, dice):
        return after(Skill(), Match(level, "basic", 2, dice, None, True)).mean

    assert gain("hard", 5) > gain("normal", 5) > gain("easy", 5)
    assert gain("hard", 5) > gain("hard", 1)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_small_change_to_the_rules_does_not_change_what_a_win_is_worth(preset):
    assert nearest_preset(PRESETS[preset]) == preset
    assert (
        nearest_preset(replace(PRESETS[preset], first_opener="host", next_opener="winner"))
        == preset
    )


def test_a_player_who_is_normal_settles_near_its_anchor():
    rng, near = np.random.default_rng(1), 0
    for _ in range(200):
        skill = Skill()
        for result in rng.random(30) < 0.5:
            skill = after(skill, Match("normal", "wild_ones", 2, 5, None, result))
        near += abs(skill.rating - anchors()["normal"]) <= 100
    assert near >= 170


@pytest.mark.parametrize(
    ("setup", "rated"),
    [
        ({"hints": False}, True),
        ({"rated": True}, False),
        ({"hints": False, "rated": False}, False),
        ({"hints": False, "mode": "pass_and_play"}, False),
    ],
)
def test_a_guest_who_leaves_a_rated_game_loses_it(ann, setup, rated):
    ann.do(ann.create(**setup), "leave")  # A lobby is free to leave.
    game = ann.started(**setup)
    assert game["rated"] is rated
    assert ann.do(game, "leave")["result"] == ("lost" if rated else None)
    follow_feed()
    profile, change = ann.get(f"/users/{ann.id}"), ann.get(f"/games/{game['id']}/solo_rating")
    assert profile["solo_rating_history"] == [change["change"]] * rated
    assert profile["rating"] is None
    if rated:
        assert profile["solo_rating"]["rating"] == 1000 + change["change"]["change"] < 1000
    summary = ann.get("/games")["results"][0]
    assert (summary["rated"], summary["solo_rated"]) == (False, rated)
    assert audit()[0]


def test_a_game_that_a_ban_or_an_operator_ends_is_no_loss(member):
    table = against_cpu(1)
    table.do(commands.Unseat(USERS[0], "banned"))
    store(table)
    assert history(member) == []


def test_late_and_voided_games_give_the_rating_of_the_games_in_order(member):
    store(won(1), lost(3))
    without = history(member)
    store(late := won(2, cpu_level="hard"))
    skill = Skill()
    for change, level, result in zip(
        history(member), ["normal", "hard", "normal"], [True, True, False], strict=True
    ):
        skill = after(skill, Match(level, "basic", 2, 2, None, result))
        assert (change["rating"], change["level"], change["won"]) == (skill.rating, level, result)
    event_store.execute(late.state.id, commands.Void())
    follow_feed()
    assert history(member) == without
    for change in without:
        event_store.execute(change["game"], commands.Void())
    follow_feed()
    assert member.get(f"/users/{USERS[0]}")["solo_rating"] is None


def test_a_win_that_is_kept_until_last_counts_where_its_game_began(member):
    held = against_cpu(1)
    store(lost(2), lost(3))
    held.wait(minutes=10)
    keep(beat(held, 1, 1))
    url = f"/games/{held.state.id}/solo_rating"
    assert member.get(url) == {"change": None, "pending": True, "rating": None}
    follow_feed()
    first, _, last = history(member)
    assert (first["game"], first["rating"] - first["change"]) == (held.state.id, 1000)
    assert member.get(url) == {"change": first, "pending": False, "rating": last["rating"]}


def test_games_left_open_keep_a_rating_provisional(member, monkeypatch):
    monkeypatch.setattr(solo, "ESTABLISHED_GAMES", 2)
    flags = []
    for number in range(4):
        store(beat(against_cpu(number, dice=1), 1))
        flags.append(member.get(f"/users/{USERS[0]}")["solo_rating"]["provisional"])
        member.started(hints=False)
    assert flags == [True, False, False, True]


def test_the_leaderboard_is_paged_and_ranked_like_the_profiles(ann, members):
    for user, rating in zip(members, [1300, 1100, 1100, 900, 1500], strict=False):
        figures = {"deviation": 60, "games": 12, "provisional": rating == 1500}
        SoloRating.objects.create(user=user, rating=rating, **figures)
    ban(User.objects.get(id=USERS[0]), "Cheating")
    first = ann.get("/leaderboard/solo?limit=1")
    last = ann.get(first["next"].replace("limit=1", "limit=3"))
    rows = first["results"] + last["results"]
    assert [(row["rank"], row["rating"]) for row in rows] == [
        (1, 1100),
        (1, 1100),
        (3, 900),
        (4, 1500),
    ]
    assert last["next"] is None
    for row in rows:
        assert ann.get(f"/users/{row['user']}")["solo_rating"].items() <= row.items()
    assert {anchor["level"]: anchor["rating"] for anchor in first["anchors"]} == anchors()
    assert ann.get("/leaderboard")["results"] == []


@pytest.mark.parametrize(
    "damage",
    [
        lambda: SoloGame.objects.filter(won=False).delete(),
        lambda: SoloGame.objects.update(change=1),
        lambda: SoloRating.objects.update(rating=2000),
    ],
)
def test_the_audit_finds_damage_and_a_rebuild_mends_it(member, damage):
    store(won(1), lost(2))
    before = member.get(f"/users/{USERS[0]}")
    damage()
    passed, output = audit()
    assert not passed
    assert "solo rating" in output
    assert audit("--rebuild")[0]
    assert member.get(f"/users/{USERS[0]}") == before

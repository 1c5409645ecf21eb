import random
import uuid
from collections import Counter

import pytest

from games.engine import Call, commands
from games.review.analysis import review
from games.standings import updates
from tests.engine.random_play import play_out, random_table
from tests.engine.table import GAME_ID, USERS
from tests.history.games import beat, keep, move, online, won_by
from tests.support.players import outcome, room

pytestmark = pytest.mark.usefixtures("members")

COUNTS = ("calls", "bluffs", "challenges", "challenges_won", "exacts", "exacts_won")


def test_a_newcomer_has_no_rates(ann):
    profile = ann.get(f"/users/{ann.id.upper()}")
    assert (profile["id"], profile["name"], profile["guest"]) == (ann.id, "Ann", True)
    assert (profile["games"], profile["presets"], profile["rating"]) == (0, [], None)
    assert {value for name, value in profile.items() if name.endswith("_rate")} == {None}


def test_an_unknown_player_is_not_found(ann):
    assert outcome(ann.send("GET", f"/users/{uuid.uuid4()}")) == "404 not_found"


def test_wins_bluffs_and_challenges_are_counted(ann):
    honest = online(preset="big_talk")
    move(honest, Call(1, honest.state.round.hands[0][0]))
    move(honest, "challenge")
    keep(won_by(0), won_by(1), won_by(1), honest)

    first, second = (ann.get(f"/users/{user}") for user in USERS[:2])
    assert (first["games"], first["wins"], first["win_rate"]) == (4, 2, 0.5)
    assert first["presets"] == [
        {"preset": "big_talk", "games": 1, "wins": 1, "win_rate": 1},
        {"preset": "custom", "games": 3, "wins": 1, "win_rate": 0.3333},
    ]
    assert (second["calls"], second["bluffs"], second["bluff_rate"]) == (1, 1, 1)
    assert [second[name] for name in ("challenges", "challenges_won", "challenge_rate")] == [
        *(3, 2, 0.6667)
    ]


@pytest.mark.parametrize(("pure", "bluffs"), [(False, 0), (True, 1)])
def test_ones_do_not_excuse_a_pure_call(ann, pure, bluffs):
    table = online(dice=5, lives=1, preset="chui_niu", id=GAME_ID, secret=bytes(32))
    assert table.state.round.hands[0] == (1, 2, 2, 3, 3)
    keep(table.moves((3, 6, pure), "challenge"))
    profile = ann.get(f"/users/{USERS[0]}")
    assert (profile["calls"], profile["bluffs"]) == (1, bluffs)


def test_newer_presets_are_named_only_to_those_who_know_them(bob, member):
    keep(won_by(0), won_by(1, preset="chui_niu", lives=1))

    def presets(query=""):
        answer = bob.get(f"/users/{USERS[0]}{query}")
        return [(row["preset"], row["games"]) for row in answer["presets"]]

    assert presets() == [("custom", 2)]
    assert presets("?rules_version=2") == [("chui_niu", 1), ("custom", 1)]
    assert member.get(f"/users/{USERS[0]}") == bob.get(f"/users/{USERS[0]}?rules_version=2")


def test_moves_that_a_cpu_made_count_for_nobody(ann):
    table = online(dice=2)
    table.wait_until_due()
    table.do(commands.CpuPlay(Call(1, 1)))
    beat(table, 1)  # Seat 0 makes this one challenge itself.
    table.do(commands.Leave(USERS[0]))
    keep(beat(table, 0, 1))
    profile = ann.get(f"/users/{USERS[0]}")
    assert [profile[name] for name in ("games", "wins", "calls", "challenges")] == [1, 0, 0, 1]


def test_pass_and_play_and_unfinished_games_count_for_nobody(ann, bob):
    ann.finish(ann.started("pass_and_play", dice=1))
    ann.do(ann.call(ann.started(), 1, 2), "leave")
    ann.call(room(ann, bob, start=True), 1, 2)
    updates.catch_up()
    profile = ann.get(f"/users/{ann.id}")
    assert (profile["games"], profile["calls"]) == (0, 0)


def test_a_guests_game_through_the_api_counts(ann, bob):
    game = room(ann, bob, start=True, seats=2, dice=1)
    game = bob.move(bob.view(ann.move(game)))
    assert updates.catch_up() == 1
    profile = ann.get(f"/users/{ann.id}")
    assert (profile["games"], profile["wins"], profile["calls"]) == (1, game["winner"] == 0, 1)
    assert profile["rating"] is None


def test_statistics_agree_with_the_reviews_of_random_games(ann):
    rng = random.Random(2)
    tables = [
        play_out(random_table(rng, "online", seats=3, dice=2, preset=preset), rng, absence=0.2)
        for preset in ("perudo", "exact_call", "big_talk", "bluff", "chui_niu") * 2
    ]
    keep(*tables)
    expected = Counter()
    for table in tables:
        if table.state.status != "voided":
            summary = review(table.events)["seats"][0]
            expected.update({name: summary[name] for name in COUNTS})
    profile = ann.get(f"/users/{USERS[0]}")
    assert {name: profile[name] for name in COUNTS} == expected
    assert all(expected[name] for name in COUNTS[:-1])

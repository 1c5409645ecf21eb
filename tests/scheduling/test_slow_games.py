"""Games whose clock is hours or days long."""

import pytest

from games.history import audit
from tests.support.players import outcome, room

DAY = 86_400


def slow(*people, **setup):
    return room(*people, **{"seats": 2, "turn_seconds": DAY, "preset": "big_talk"} | setup)


def last_type(player, game):
    return player.events(game)[-1]["type"]


@pytest.mark.parametrize(("seconds", "is_slow"), [(600, False), (601, True), (7 * DAY, True)])
def test_only_a_slow_game_deals_the_next_round_with_the_reveal(ann, bob, seconds, is_slow):
    game = ann.call(slow(ann, bob, turn_seconds=seconds, start=True), 1, 2)
    game = bob.do(game, "challenge")
    assert (game["slow"], game["phase"]) == (is_slow, "calling" if is_slow else "reveal")
    assert game["last_reveal"]["round"] == 1
    assert audit.audit_game(game["id"]) == []


def test_a_quiet_lobby_keeps_its_host_and_lasts_ninety_days(clock, ann, bob):
    game = slow(ann, bob, seats=3)
    clock.run(days=89)
    bob.view(game)
    clock.run(minutes=2)
    assert ann.view(game)["version"] == game["version"]
    clock.run(days=1)
    assert ann.view(game)["ended"] == "idle"


def test_any_player_starts_a_slow_lobby_once_it_is_full(ann, bob, cat):
    for game in (slow(ann, bob, seats=3), room(ann, bob, seats=2)):
        assert (ann.view(game)["can_start"], bob.view(game)["can_start"]) == (True, False)
        assert outcome(bob.attempt(game, "start")) == "403 not_host"
    game = slow(ann, bob)
    assert (bob.view(game)["can_start"], cat.view(game)["can_start"]) == (True, False)
    assert outcome(cat.attempt(game, "start")) == "403 not_seated"
    assert bob.do(game, "start")["status"] == "playing"
    assert audit.audit_game(game["id"]) == []


def test_a_player_knows_from_where_they_have_missed_play(clock, ann, bob):
    game = slow(ann, bob, start=True)
    assert game["my_last_move"] is None
    moved = ann.call(game, 1, 2)["version"]
    clock.run(hours=23)
    assert bob.call(game, 1, 3)["my_last_move"] == moved + 1
    clock.run(days=1)
    assert ann.events(game)[moved + 1]["data"]["auto"]
    assert ann.view(game)["my_last_move"] == moved


def test_a_game_that_everyone_has_left_alone_waits_ninety_days(clock, ann, bob):
    game = slow(ann, bob, start=True)
    for _ in range(12):
        clock.run(days=1)
    assert ann.view(game)["waiting"]
    clock.run(days=78)
    assert ann.view(game)["status"] == "playing"
    clock.run(days=12)
    assert ann.view(game)["ended"] == "deserted"


@pytest.mark.parametrize(
    ("minutes_left", "then"), [(11, "call_made"), (9, "clock_restarted"), (-60, "clock_restarted")]
)
def test_only_an_outage_near_the_deadline_restarts_the_clock(clock, ann, bob, minutes_left, then):
    game = slow(ann, bob, start=True)
    clock.skip(days=1, minutes=-minutes_left)
    clock.web_returns()
    clock.run(minutes=30)  # The worker is late as well, which costs the player nothing.
    assert last_type(ann, game) == then

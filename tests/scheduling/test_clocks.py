"""Turn clocks and absence, with the real services and a clock that the tests move."""

from datetime import datetime, timedelta

import pytest

from games import cpu, store
from games.history import audit
from games.models import Game, Heartbeat
from games.scheduling import due_work, liveness
from tests.store.database import everything
from tests.support.players import outcome, room


@pytest.fixture
def stand_in(monkeypatch):
    """CPUs make the lowest raise, so that a round lasts. Gives the levels that were asked."""
    levels = []

    def choose_move(level, view, events, memory):
        levels.append(level)
        quantity, face = min((q, int(f)) for f, q in view["legal"]["min_quantity"].items())
        return {"move": "call", "quantity": quantity, "face": face}

    monkeypatch.setattr(cpu, "choose_move", choose_move)
    return levels


@pytest.fixture
def game(clock, stand_in, ann, bob):
    return room(ann, bob, seats=2, cpu_level="easy", start=True)


def deadline(game):
    return datetime.fromisoformat(game["deadline"])


def away(game):
    return [seat["seat"] for seat in game["seats"] if seat["away"]]


def raise_once(player, game):
    return player.call(game, player.view(game)["legal"]["min_quantity"]["2"], 2)


def test_at_the_deadline_a_normal_cpu_makes_the_move(clock, stand_in, ann, game):
    assert deadline(game) == Game.objects.get().due_at == clock.now + timedelta(seconds=45)
    clock.run(seconds=44)
    assert ann.events(game, "call_made") == []
    clock.run(seconds=1)
    (call,) = ann.events(game, "call_made")
    assert (call["data"]["seat"], call["data"]["auto"], stand_in) == (0, True, ["normal"])
    game = ann.view(game)
    assert (away(game), deadline(game)) == ([], clock.now + timedelta(seconds=45))


def test_a_move_between_two_misses_keeps_the_seat_present(clock, ann, bob, game):
    clock.run(seconds=45)
    for player in (bob, ann, bob):
        raise_once(player, game)
    clock.run(seconds=45)
    assert away(ann.view(game)) == []


@pytest.mark.parametrize("way_back", ["join", "code", "move"])
def test_two_misses_mark_a_seat_away_until_its_player_returns(clock, ann, bob, game, way_back):
    for _ in range(2):
        clock.run(seconds=45)
        seen = raise_once(bob, game)
    assert (away(seen), seen["turn"], seen["deadline"]) == ([0], 0, None)
    clock.run(seconds=1)
    assert ann.events(game, "call_made")[-1]["data"]["auto"] is True
    raise_once(bob, game)

    back = {
        "join": lambda: ann.do(game, "join"),
        "code": lambda: ann.join(game),
        "move": lambda: raise_once(ann, game),
    }[way_back]()
    assert (away(back), back["my_seats"], back["hand"]) == ([], [0], game["hand"])
    clock.run(seconds=44)
    assert ann.view(game)["version"] == back["version"]
    clock.run(seconds=1)
    assert away(ann.view(game)) == []


def desert(clock, player, game):
    for _ in range(4):
        clock.run(seconds=45)
    game = player.view(game)
    assert (away(game), game["waiting"]) == ([0, 1], True)
    return game


def test_a_game_whose_players_are_all_away_waits_thirty_minutes(clock, cat, game):
    game = desert(clock, cat, game)
    clock.run(minutes=29, seconds=59)
    assert cat.view(game)["version"] == game["version"]
    clock.run(seconds=1)
    assert cat.view(game)["status"] == "abandoned"
    assert audit.audit_game(game["id"]) == []


def test_one_player_returning_sets_a_waiting_game_going(clock, bob, game):
    desert(clock, bob, game)
    clock.run(minutes=29)
    assert bob.do(game, "join")["waiting"] is False
    clock.run(seconds=1)
    assert bob.view(game)["legal"]


@pytest.mark.parametrize("how", ["leaves", "goes out"])
def test_when_no_human_has_dice_the_cpus_play_on_to_a_winner(clock, ann, how):
    games = (ann.started("online", dice=1, preset="basic") for _ in range(30))
    game = next(game for game in games if game["hand"] != [6])
    if how == "leaves":
        assert ann.do(game, "leave")["seats"][0]["kind"] == "cpu"
        assert outcome(ann.attempt(game, "join")) == "403 not_seated"
    else:
        ann.call(game, 4, 6)  # False, and it cannot be raised.
    for _ in range(200):
        if ann.view(game)["status"] != "playing":
            break
        clock.run(seconds=6)
    assert ann.view(game)["status"] == "finished"
    assert game["id"] in [lost["id"] for lost in ann.get("/games?result=lost")["results"]]


def test_a_timeout_for_a_turn_already_played_does_nothing(clock, ann, game):
    clock.run(seconds=44)
    clock.skip(seconds=1)
    raise_once(ann, game)
    before = everything()
    assert due_work.run(store.load(game["id"])) is None
    assert everything() == before


def test_a_move_made_while_the_stand_in_thinks_wins(clock, ann, game, monkeypatch):
    def think_slowly(*_, **__):
        ann.call(game, 1, 3)
        return {"move": "call", "quantity": 2, "face": 2}

    monkeypatch.setattr(cpu, "choose_move", think_slowly)
    clock.run(seconds=45)
    assert ann.view(game)["round"]["calls"] == [{"seat": 0, "quantity": 1, "face": 3}]


def test_a_move_that_lost_to_its_timeout_is_told(clock, ann, game):
    clock.run(seconds=45)
    assert outcome(ann.attempt(game, "call", quantity=3, face=3)) == "409 not_your_turn"
    late = ann.attempt(game, "call", quantity=3, face=3, expected_version=game["version"])
    assert outcome(late) == "409 stale_version"


def test_a_reveal_waits_six_seconds_at_most(clock, ann, bob, game):
    raise_once(ann, game)
    bob.do(game, "challenge")
    ready = bob.do(game, "continue")
    assert ([seat["ready"] for seat in ready["seats"]], ready["phase"]) == ([False, True], "reveal")
    assert bob.do(game, "continue")["version"] == ready["version"]
    clock.run(seconds=6)
    game = ann.view(game)
    assert (game["phase"], deadline(game)) == ("calling", clock.now + timedelta(seconds=45))


def test_a_reveal_does_not_wait_for_a_seat_that_is_away(clock, bob, game):
    clock.run(seconds=45)
    raise_once(bob, game)
    clock.run(seconds=45)
    bob.do(game, "challenge")
    assert bob.do(game, "continue")["phase"] == "calling"


def test_a_reveal_does_not_wait_for_a_player_who_is_out(ann, bob, cat):
    game = room(ann, bob, cat, seats=3, dice=1, rules={"wild_ones": "off"}, start=True)
    ann.call(game, 3, 6 if game["hand"] != [6] else 5)
    assert bob.do(game, "challenge")["seats"][0]["dice"] == 0
    assert bob.do(game, "continue")["phase"] == "reveal"
    assert cat.do(game, "continue")["phase"] == "calling"
    assert ann.do(game, "continue")["round"]["number"] == 2


def check_fresh_clock(clock, player, game):
    game = player.view(game)
    assert (game["round"]["calls"], deadline(game)) == ([], clock.now + timedelta(seconds=45))
    clock.run(seconds=45)
    assert len(player.view(game)["round"]["calls"]) == 1


def test_a_deadline_found_badly_overdue_gets_a_fresh_clock(clock, ann, game):
    clock.run(minutes=3)
    check_fresh_clock(clock, ann, game)


def test_a_turn_in_which_the_web_was_down_gets_a_fresh_clock(clock, ann, game):
    clock.run(seconds=40, web=False)
    clock.web_returns()
    clock.run(seconds=5)
    check_fresh_clock(clock, ann, game)


def test_nobody_times_out_and_the_log_does_not_fill_while_no_web_is_alive(clock, ann, game):
    for _ in range(5):
        clock.run(seconds=45, web=False)
    assert ann.view(game)["version"] <= game["version"] + 1
    clock.web_returns()
    clock.run(seconds=3)
    check_fresh_clock(clock, ann, game)


def test_a_turn_in_which_requests_queued_for_long_gets_a_fresh_clock(clock, ann, game):
    clock.run(seconds=44)
    liveness.beat(Heartbeat.Role.WEB, outage=True)
    clock.web_returns()  # Another web process, which has no queue.
    clock.run(seconds=1)
    check_fresh_clock(clock, ann, game)


@pytest.mark.parametrize("first_up", ["web", "worker"])
@pytest.mark.parametrize(("kind", "minutes"), [("waiting", 30), ("alone", 60), ("shared", 60)])
def test_after_downtime_players_have_the_whole_time_to_come_back(
    clock, stand_in, ann, bob, first_up, kind, minutes
):
    game = room(ann, *([] if kind == "alone" else [bob]), seats=2, start=kind == "waiting")
    if kind == "waiting":
        desert(clock, ann, game)
    clock.skip(minutes=minutes + 5)
    if first_up == "worker":
        clock.run(web=False)
    clock.web_returns()
    clock.run(seconds=1)
    clock.run(minutes=minutes - 1)
    assert Game.objects.get().status == game["status"]
    assert audit.audit_game(game["id"]) == []
    clock.run(minutes=1)
    assert Game.objects.get().status == "abandoned"

"""Commands beside the moves: the lobby, due work and moderation."""

from datetime import timedelta

import pytest

from games.engine import Call, commands, next_due, public_events
from games.engine.events import BadEvent
from games.engine.evolve import evolve
from tests.engine.table import SECRET, START, USERS, Table, types

ANN, BOB, CAT = USERS[:3]
EVERYONE = frozenset(USERS)


def test_two_workers_that_find_the_host_silent_pass_it_on_once():
    table = Table("online", people=3)
    assert table.wait_until_due() == "pass_host"
    seen = table.state.version
    table.do(commands.PassHost(EVERYONE), seen)
    table.refusal(commands.PassHost(EVERYONE), seen)
    assert table.view()["host"] == 1


@pytest.mark.parametrize("meanwhile", [commands.Void(), commands.Freeze(), commands.Start(ANN)])
def test_the_host_is_passed_on_only_in_an_open_lobby(meanwhile):
    table = Table("online", people=3)
    table.wait_until_due()
    table.do(meanwhile)
    table.refusal(commands.PassHost(EVERYONE))


@pytest.mark.parametrize("command", [commands.CpuPlay(Call(1, 2)), commands.RestartClock()])
def test_nobody_moves_for_a_player_before_the_deadline(command):
    table = Table("online", people=2).start()
    table.wait(seconds=44.999)
    table.refusal(command)
    table.wait(milliseconds=1)
    assert table.do(command)


def test_a_cpu_cannot_take_a_turn_that_has_no_clock():
    table = Table("computer", preset="big_talk").start()
    table.wait(days=400)
    assert next_due(table.state) is None
    table.refusal(commands.CpuPlay(Call(1, 2)))


def test_the_last_seed_counts_and_cpus_have_none():
    table = Table("online")
    table.do(commands.Join(BOB, "first"))
    table.do(commands.Rejoin(BOB, "second"))
    table.do(commands.Rejoin(BOB))
    table.do(commands.Join(CAT, "gone"))
    table.do(commands.Leave(CAT))
    assert table.start("host").view()["seeds"] == ["host", "second", None, None]
    assert table.do(commands.Rejoin(BOB, "late")) == []


def test_a_smaller_table_keeps_its_people_their_seeds_and_its_host():
    table = Table("online", people=2)
    table.do(commands.Join(CAT, "cat"))
    table.do(commands.Leave(ANN))
    table.do(commands.ChangeSetup(BOB, {"seats": 2}))
    game = table.start().view()
    assert [seat["user"] for seat in game["seats"]] == [BOB, CAT]
    assert (game["host"], game["turn"], game["seeds"]) == (0, 0, [None, "cat"])


def test_a_freeze_stops_play_and_players_cannot_lift_it():
    table = Table("computer", preset="big_talk").start()
    table.do(commands.Freeze())
    assert (table.view()["paused"], table.view()["legal"]) == ("operator", None)
    for command in (table.play((1, 2)), commands.Resume(ANN), commands.Leave(ANN)):
        assert table.refusal(command).code == "paused"
    table.do(commands.Unfreeze())
    assert table.allows((1, 2))


def test_a_thaw_gives_the_turn_a_whole_clock():
    table = Table("online", people=2).start()
    table.do(commands.Freeze())
    assert next_due(table.state) is None
    table.wait(hours=3)
    table.do(commands.Unfreeze())
    assert next_due(table.state).at == table.now + timedelta(seconds=45)


def test_only_a_rematch_and_a_void_follow_the_end():
    table = Table("online", people=2, seats=2, dice=1).start().moves((2, 6), "challenge")
    assert table.view()["status"] == "finished"
    for command in (
        *(commands.Start(ANN), commands.Continue(ANN), commands.Leave(ANN), commands.Kick(ANN, 1)),
        *(commands.Join(CAT), commands.Freeze(), commands.HandToCpu(0), table.play((1, 2))),
        commands.ChangeSetup(ANN, {"dice": 2}),
    ):
        assert table.refusal(command).code == "game_over"
    assert table.do(commands.Unseat(ANN, "erased")) == table.do(commands.Rejoin(ANN, "x")) == []
    assert types(table.do(commands.LinkRematch(ANN, "next"))) == ["rematch_created"]
    assert table.do(commands.LinkRematch(BOB, "another")) == []
    table.do(commands.Void())
    assert (table.view()["status"], table.view()["winner"]) == ("voided", None)
    assert table.refusal(commands.Void()).code == "game_over"


def test_a_game_that_reaches_ten_thousand_events_is_abandoned():
    table = Table().start()
    table.state = table.state._replace(version=9_998)
    assert types(table.do(commands.Pause(ANN))) == ["game_paused"]
    assert types(table.do(commands.Resume(ANN))) == ["game_resumed", "game_abandoned"]


def test_a_lobby_takes_five_hundred_events_and_can_then_only_be_left_or_started():
    table = Table("online", people=4, seats=5)
    while table.state.version < 500:
        table.do(commands.ChangeSetup(ANN, {"hints": not table.state.setup.hints}))
    for command in (
        *(commands.ChangeSetup(ANN, {"dice": 1}), commands.Rejoin(BOB, "seed")),
        commands.Join(USERS[4]),
    ):
        refusal = table.refusal(command)
        assert (refusal.code, "limit of 500" in str(refusal)) == ("forbidden", True)
    assert table.do(commands.Rejoin(BOB)) == []
    table.do(commands.Leave(BOB))
    table.do(commands.Kick(ANN, 2))
    assert table.start("host").view()["seeds"][0] == "host"


def test_a_slow_server_clock_never_dates_an_event_before_the_last():
    table = Table()
    table.wait(seconds=-5)
    assert {event.at for event in table.start().events} == {START}


@pytest.mark.parametrize("change", [{"type": "dice_thrown"}, {"schema": 2}])
def test_an_event_from_a_later_release_is_not_guessed_at(change):
    table = Table().start()
    with pytest.raises(BadEvent):
        evolve(table.state, table.events[-1]._replace(**change))


def test_a_field_that_nobody_listed_as_public_stays_hidden():
    table = Table().start()
    events = [event._replace(data={**event.data, "peek": 1}) for event in table.events]
    assert not any("peek" in event["data"] for event in public_events(table.state, events))


def test_no_repr_shows_dice_or_the_secret():
    table = Table().start()
    create = commands.Create(ANN, "computer", table.state.setup, SECRET)
    shown = repr([table.state, table.state.round, table.events, create])
    hand = table.state.round.hands[0]
    for hidden in (SECRET.hex(), repr(SECRET), str(hand), str(list(hand)), table.state.head):
        assert hidden not in shown

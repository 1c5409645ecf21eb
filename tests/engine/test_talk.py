"""Talk changes nothing in a game, and CPUs' talk gives nothing away."""

import random
from contextlib import suppress
from importlib import import_module

import pytest

from games.engine import Refusal, commands, make_call, next_due
from games.engine.integrity import check_history
from games.engine.table import talk
from tests.engine.random_play import move_on, play_out, random_table
from tests.engine.table import USERS, Table, types

ANN, BOB = USERS[:2]


def duel(**choices):
    return Table("online", people=2, **{"seats": 2} | choices).start()


def against_cpus(greeting, **choices):
    table = Table("computer", **{"seats": 4, "rules": {"first_opener": "host"}} | choices)
    table.do(commands.Start(ANN, talk=greeting))
    return table


def said(events):
    return [(e.data["seat"], e.data["phrase"]) for e in events if e.type == "phrase_said"]


@pytest.mark.parametrize("mode", ["online", "computer", "pass_and_play"])
def test_talk_at_any_moment_changes_only_the_version(mode):
    rng, phrases = random.Random(mode), 0

    def without_talk(state):
        seats = tuple(seat._replace(said=0) for seat in state.seats)
        return state._replace(version=0, head="", updated_at=None, seats=seats), next_due(state)

    def speak(table):
        nonlocal phrases
        before = without_talk(table.state)
        with suppress(Refusal):
            events = table.do(commands.Say(rng.choice(table.state.users or USERS), "hello"))
            assert set(types(events)) == {"phrase_said"}
            phrases += 1
        assert without_talk(table.state) == before

    for _ in range(10):
        table = random_table(rng, mode, seats=3, dice=2)
        play_out(table, rng, meddling=0.1, absence=0.4, watch=speak)
        assert check_history(table.state.id, table.events) == table.state
    assert phrases > 50


def test_a_move_on_the_version_before_some_talk_is_not_stale():
    table = duel()
    seen = table.state.version
    table.do(commands.Say(BOB, "hello"))
    assert types(table.do(table.play((1, 2)), expected_version=seen)) == ["call_made"]


def test_talk_neither_brings_a_player_back_nor_keeps_a_deserted_game_alive():
    table, rng = duel(), random.Random(1)
    while not table.state.is_deserted:
        move_on(table, rng, absence=1)
    due = next_due(table.state)
    table.wait(minutes=29)
    table.do(commands.Say(ANN, "one_moment"))
    assert (table.state.seats[0].away, next_due(table.state)) == (True, due)


def test_talk_has_a_limit_of_its_own_and_leaves_the_games_alone(monkeypatch):
    table = duel()
    monkeypatch.setattr(import_module("games.engine.decide"), "MAX_EVENTS", table.state.version + 2)
    for _ in range(talk.MAX_PHRASES):
        table.do(commands.Say(ANN, "laugh"))
    refusal = table.refusal(commands.Say(ANN, "laugh"))
    assert (refusal.code, "200" in str(refusal)) == ("forbidden", True)
    table.do(commands.Say(BOB, "wow"))
    assert table.moves((1, 2)).state.status == "playing"
    assert table.moves((1, 3)).state.end_reason == "too_long"


def test_who_may_speak_and_when():
    table = Table("online", people=2, seats=2, dice=1)
    hello = commands.Say(ANN, "hello")
    assert table.refusal(hello).code == "wrong_phase"
    table.start()
    assert table.refusal(commands.Say(USERS[2], "hello")).code == "not_seated"
    assert table.refusal(commands.Say(ANN, "free text")).code == "invalid"
    table.do(commands.Freeze())
    assert table.refusal(hello).code == "paused"
    table.do(commands.Unfreeze())
    assert table.moves((1, 2), "challenge").state.status == "finished"
    table.wait(minutes=4, seconds=59)
    assert said(table.do(commands.Say(BOB, "good_game"))) == [(1, "good_game")]
    table.wait(seconds=1)
    assert table.refusal(hello).code == "game_over"


def test_nobody_speaks_in_a_voided_game():
    table = duel()
    table.do(commands.Void())
    assert table.refusal(commands.Say(ANN, "hello")).code == "game_over"


def test_in_pass_and_play_the_seat_in_turn_speaks():
    table = Table(rules={"first_opener": "host"}).start().moves((1, 2))
    assert said(table.do(commands.Say(ANN, "wow"))) == [(1, "wow")]


def test_cpus_are_silent_until_spoken_to():
    assert said(play_out(against_cpus(False), random.Random(1)).events) == []
    table = against_cpus(False)
    assert said(table.do(commands.Say(ANN, "good_luck"))) == [(0, "good_luck"), (1, "thanks")]
    assert said(table.do(commands.Say(ANN, "hello"))) == [(0, "hello"), (2, "hello")]
    assert said(table.do(commands.Say(ANN, "ouch"))) == [(0, "ouch")]


def test_cpus_say_a_little_and_never_speak_for_a_person():
    rng, remarks, rounds = random.Random(1), [], 0
    for n in range(5):
        table = play_out(against_cpus(True, id=USERS[n]), rng)
        assert said(table.events)[0] == (1, "good_luck")
        assert table.events[-1].type == "game_finished"
        remarks += said(table.events)[1:]
        rounds += table.state.round.number
    assert {seat for seat, _ in remarks} == {1, 2, 3}
    assert rounds / 10 < len(remarks) < rounds / 2


def test_the_same_calls_bring_the_same_talk_whatever_the_dice():
    def talk_and_hands(secret):
        table = against_cpus(True, seats=6, secret=secret)
        for call in [make_call(q, face) for q in range(1, 21) for face in range(1, 7)]:
            if table.state.turn == 0:
                table.do(commands.Play(ANN, call))
            else:
                if next_due(table.state) is None:
                    table.do(commands.Continue(ANN))
                table.do(commands.CpuPlay(call))
        return [(e.version, e.data) for e in table.events[3:] if said([e])], table.state.round.hands

    (one, hands), (other, other_hands) = talk_and_hands(bytes(32)), talk_and_hands(b"x" * 32)
    assert hands != other_hands
    assert one == other
    assert len(one) > 2

import itertools
import json
import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine import (
    Event,
    Refusal,
    commands,
    decide,
    hand_for,
    initial_state,
    next_due,
    public_events,
    replay,
    seat_view,
)
from games.engine.integrity import check_history
from tests.engine import referee
from tests.engine.random_play import play_out, random_table
from tests.engine.table import USERS, VALID_RULES, Table, types

seeded = settings(derandomize=True, database=None, deadline=None)


@st.composite
def tables(draw):
    mode = draw(st.sampled_from(["online", "computer", "pass_and_play"]))
    paces = ["auto", "instant"] if mode == "online" else ["step", "auto", "instant"]
    choices = {
        "rules": draw(st.sampled_from(VALID_RULES)),
        "seats": draw(st.integers(2, 6)),
        "dice": draw(st.integers(1, 5)),
        "lives": draw(st.integers(1, 3)),
        "pace": draw(st.sampled_from(paces)),
        "quick": mode == "online" and draw(st.booleans()),
    }
    if mode == "online" and draw(st.booleans()):
        choices["held"] = draw(st.integers(1, choices["seats"] - 1))
    rng = random.Random(draw(st.integers(0, 2**32)))
    return random_table(rng, mode, **choices), rng


def not_a_float(text):
    raise AssertionError(f"an event holds the float {text}")


def check_record(table):
    stored = json.loads(json.dumps([e.as_dict() for e in table.events]), parse_float=not_a_float)
    referee.check_game(table.state.id, stored)
    events = [Event.from_dict(event) for event in stored]
    assert replay(initial_state(table.state.id), events) == table.state
    assert check_history(table.state.id, events) == table.state
    assert all(re.fullmatch(r"[\d-]{10}T[\d:]{8}\.\d{3}Z", event["at"]) for event in stored)


@pytest.mark.slow
def test_every_valid_set_of_options_plays_to_a_winner_by_the_rules():
    assert len(VALID_RULES) == 1032
    rng = random.Random(1)
    for number, rules in enumerate(VALID_RULES):
        table = random_table(
            rng, "pass_and_play", rules=rules, seats=2 + number % 5, dice=2, lives=2
        )
        play_out(table, rng)
        assert table.state.status == "finished"
        check_record(table)


def check_can_join(table, user):
    try:
        events = decide(table.state, commands.Join(user, has_code=False), table.now)
    except Refusal:
        events = []
    assert table.view(user)["can_join"] == ("player_joined" in types(events))


def check_seating(table):
    game = table.view()
    people = [seat["user"] for seat in game["seats"] if seat["user"]]
    if game["mode"] == "online":
        named = people + [seat["held_for"] for seat in game["seats"] if seat["held_for"]]
        assert len(named) == len(set(named))
        assert not table.state.kicked & set(named)
        for user in USERS[-2:] + named[len(people) :]:
            check_can_join(table, user)
        assert all(seat["held_for"] for seat in game["seats"] if seat["invited_by"])
    if people:
        assert game["seats"][game["host"]]["kind"] == "human"
    else:
        assert game["status"] != "lobby"
    if game["mode"] == "online" and not table.state.is_over and not game["paused"]:
        assert next_due(table.state), "an online game must never depend on a player to move on"


@settings(seeded, max_examples=80)
@given(tables())
def test_no_mix_of_commands_and_absence_sticks_a_game_or_spoils_its_record(drawn):
    table, rng = drawn
    play_out(table, rng, meddling=0.3, absence=rng.choice([0, 0.2, 0.6]), watch=check_seating)
    check_record(table)


@settings(seeded, max_examples=30)
@given(tables())
def test_legal_is_exactly_what_is_accepted(drawn):
    table, rng = drawn

    def compare(table):
        state = table.state
        mover = state.turn is not None and not state.paused and state.seats[state.turn].user
        if rng.random() > 0.1:
            return
        for user in [*state.users, USERS[-1]]:
            assert (table.view(user)["legal"] is not None) == (user == mover)
        for user in set(USERS) - {mover}:
            assert table.refusal(commands.Play(user, "challenge")).code != "no_call"
        if not mover:
            return
        game = table.view(mover)
        legal, calls = game["legal"], game["round"]["calls"]
        standing = referee.call_in(calls[-1]) if calls else None
        in_play = sum(seat["dice"] for seat in game["seats"])
        seats_in = sum(seat["dice"] > 0 for seat in game["seats"])
        for call in itertools.product(range(in_play + 2), range(8), (False, True)):
            if game["rules"]["wild_ones"] == "declared" and call[1:] == (1, False):
                assert "1" not in legal["min_quantity"]
                assert table.allows(call) == table.allows((call[0], 1, True))
                continue
            lowest = legal["min_pure_quantity" if call[2] else "min_quantity"].get(str(call[1]))
            offered = lowest is not None and lowest <= call[0] <= legal["max_quantity"]
            ruled = referee.may_call(
                game["rules"], standing, call, game["round"]["locked"], in_play, seats_in
            )
            assert offered == table.allows(call) == ruled, call
        assert legal["challenge"] == table.allows("challenge") == bool(calls)
        assert legal["exact"] == table.allows("exact")

    play_out(table, rng, meddling=0.1, watch=compare)


def with_other_secrets(table, keep, rng):
    """The same game, had the secret and every hand but `keep`'s in this round been different."""
    twin = Table(id=table.state.id)
    current = max(event.version for event in table.events if event.type == "round_started")
    twin.now, twin.events = table.now, []
    for event in table.events:
        data = dict(event.data)
        if event.type == "game_created":
            data["secret"] = rng.randbytes(32).hex()
        if event.version == current:
            data["hands"] = [
                hand if seat == keep else sorted(die % 6 + 1 for die in hand)
                for seat, hand in enumerate(data["hands"])
            ]
        twin.events.append(event._replace(data=data, hash=rng.randbytes(32).hex()))
    twin.state = replay(initial_state(table.state.id), twin.events)
    return twin


@settings(seeded, max_examples=30)
@given(tables())
def test_other_seats_dice_change_nothing_that_a_reader_gets(drawn):
    table, rng = drawn

    def compare(table):
        state = table.state
        if state.phase != "calling" or rng.random() > 0.1:
            return
        seat = state.turn if state.mode == "pass_and_play" else rng.randrange(len(state.seats))
        twin, user = with_other_secrets(table, seat, rng), state.seats[seat].user
        assert seat_view(twin.state, seat, twin.now) == seat_view(state, seat, table.now)
        assert twin.view(user) == table.view(user)
        if user:
            assert hand_for(twin.state, user) == hand_for(state, user)

        twin = with_other_secrets(table, None, rng)
        assert twin.view(None) == table.view(None)
        assert public_events(twin.state, twin.events) == public_events(state, table.events)
        assert next_due(twin.state) == next_due(state)  # Nor does a CPU's delay tell.
        if state.mode == "pass_and_play":
            assert twin.view(USERS[0]) == table.view(USERS[0])

    play_out(table, rng, meddling=0.1, absence=0.1, watch=compare)

"""A tournament's table in the game's engine, under any mix of commands and absence."""

import random

import pytest

from games.engine import LEVELS, initial_state, replay
from games.engine.integrity import check_history
from games.tournaments.core import commands
from games.tournaments.core.scoring import points_at, result_of
from tests.engine.random_play import play_out, random_table
from tests.engine.table import GAME_ID, USERS, types

HOST_POWERS = {"player_kicked", "seat_held", "invitation_withdrawn", "rematch_created"}


def only_moved_for(events):
    """The players whose every move was made by a clock, a stand-in or their successor."""
    state, moved_for, moved = initial_state(GAME_ID), set(), set()
    for event in events:
        if event.type in ("call_made", "challenge_made", "exact_called"):
            seat = event.data["seat"]
            is_own = state.seats[seat].user and not event.data.get("auto")
            (moved if is_own else moved_for).add(state.players[seat])
        state = replay(state, [event])
    return moved_for - moved


@pytest.mark.slow
def test_any_table_ends_with_no_filler_and_a_result_that_no_stand_in_earned():
    rng, endings = random.Random(1), set()
    for _ in range(250):
        size = rng.choice([2, 2, 2, 3, 4, 6])
        table = random_table(rng, "online", seats=size, dice=1, tournament=GAME_ID)
        play_out(table, rng, meddling=0.3, absence=rng.choice([0, 0.3, 0.9]))
        state = check_history(table.state.id, table.events)
        assert not set(state.players) & set(LEVELS)
        assert not set(types(table.events)) & HOST_POWERS
        endings.add(state.end_reason or state.status)

        result = result_of(state.id, table.events)
        assert isinstance(result, commands.VoidTable) == (state.status == "voided")
        if isinstance(result, commands.Score):
            points = dict(zip(USERS[:size], points_at(result.places), strict=True))
            assert all(result.places[seat] is None for seat in result.missing)
            assert not any(points[user] for user in only_moved_for(table.events))
    assert endings >= {"finished", "deserted", "left", "called_off", "operator"}

import re

import pytest
from django.db import connection

from games import appends, projections
from games.engine import Event, evolve, initial_state
from tests.histories.test_frozen import HISTORIES


def test_events_that_skip_the_summary_never_change_it():
    checked = set()
    for history in HISTORIES.values():
        state = initial_state(history["game"])
        for event in map(Event.from_dict, history["events"]):
            before, state = state, evolve(state, event)
            if event.type in projections.WITHIN_PLAY:
                assert projections.game_row(before) == projections.game_row(state)
                assert projections.player_rows(before) == projections.player_rows(state)
                assert projections.held_seats(before) == projections.held_seats(state)
                checked.add(event.type)
    assert checked == projections.WITHIN_PLAY


@pytest.mark.django_db
def test_an_append_leaves_the_planner_no_second_search_for_its_game():
    """It would scan a new site's small table, and keep that plan while the table grew."""
    with connection.cursor() as cursor:
        cursor.execute(f"EXPLAIN {appends._WRITE}", {"rows": "[]", "patience": None})
        plan = "\n".join(line for (line,) in cursor.fetchall())
    assert len(re.findall(r"Scan .*on games_game\b", plan)) == 1

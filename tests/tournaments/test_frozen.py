"""Stored tournaments must replay forever. If one fails, mend the code and leave the file alone."""

import json

import pytest

from games.engine import Event
from games.tournaments.core.events import DEFINITIONS
from games.tournaments.core.integrity import check_history
from tests.tournaments import freeze

HISTORIES = {path.stem: json.loads(path.read_text()) for path in sorted(freeze.FOLDER.iterdir())}


@pytest.mark.parametrize("history", HISTORIES.values(), ids=HISTORIES)
def test_a_history_is_dealt_and_scored_as_it_was(history):
    events = [Event.from_dict(event) for event in history["events"]]
    assert freeze.outcome(check_history(history["tournament"], events)) == history["outcome"]


def test_every_event_type_is_in_a_history():
    frozen = {event["type"] for history in HISTORIES.values() for event in history["events"]}
    assert frozen == set(DEFINITIONS), "python -m tests.tournaments.freeze NAME --with EVENT_TYPE"

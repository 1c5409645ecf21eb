"""Stored games must replay forever. If one fails here, mend the code and leave the file alone."""

import json

import pytest

from games.engine import EVENT_TYPES, PRESETS, Event
from games.engine.integrity import check_history
from tests.engine import referee
from tests.histories import add

HISTORIES = {path.stem: json.loads(path.read_text()) for path in sorted(add.FOLDER.glob("*.json"))}


def replayed(history):
    return check_history(history["game"], map(Event.from_dict, history["events"]))


@pytest.mark.parametrize("history", HISTORIES.values(), ids=HISTORIES)
def test_a_history_replays_to_its_recorded_outcomes(history):
    events = [Event.from_dict(event) for event in history["events"]]
    assert list(add.outcomes(history["game"], events)) == history["outcomes"]
    assert [event.as_dict() for event in events] == history["events"]
    assert replayed(history).is_over
    referee.check_game(history["game"], history["events"])


def test_every_preset_has_a_finished_history():
    states = map(replayed, HISTORIES.values())
    assert {state.rules.preset for state in states if state.status == "finished"} >= set(PRESETS)


def test_every_event_type_is_in_a_history():
    frozen = {event["type"] for history in HISTORIES.values() for event in history["events"]}
    assert frozen == set(EVENT_TYPES), "python -m tests.histories.add NAME --with EVENT_TYPE"


def test_the_script_adds_a_history_and_never_rewrites_one(tmp_path):
    add.main(["new", "--with", "game_paused"], tmp_path)
    written = (tmp_path / "new.json").read_text()
    assert "game_paused" in written
    assert replayed(json.loads(written)).is_over
    with pytest.raises(SystemExit, match="never changes"):
        add.main(["new", "--preset", "perudo"], tmp_path)
    assert (tmp_path / "new.json").read_text() == written

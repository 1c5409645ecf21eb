"""The schema describes what is sent, in the form that client authors need."""

import copy
import json
from dataclasses import dataclass
from datetime import timedelta
from typing import Annotated, Literal, NotRequired, TypedDict

import httpx
import pytest
import schemathesis
from schemathesis.core.failures import Failure, FailureGroup

from config.api.schema.components import Components, ref
from games.api.schema.events import add_events
from games.api.schema.names import ENUMS, RENAMED
from games.api.stream.frames import Update
from games.engine import EVENT_TYPES, Event
from games.engine.events.base import FORMS, EventData, Public
from games.engine.visibility import public_part
from games.store import load
from tests.histories.test_frozen import HISTORIES
from tests.support.openapi import closed_schema, is_open_enum, routes, schema

CALL_MADE = schema()["components"]["schemas"]["Event"]["example"]


def validator(component, document):
    """Makes a function that gives what is wrong with a list of the component, or None."""
    content = {"application/json": {"schema": {"type": "array", "items": ref(component)}}}
    paths = {"/": {"get": {"responses": {"200": {"description": "", "content": content}}}}}
    operation = schemathesis.openapi.from_dict(document | {"paths": paths})["/"]["GET"]

    def fault_in(*values):
        answer = httpx.Response(200, json=values, request=httpx.Request("GET", "http://localhost/"))
        answer.elapsed = timedelta()
        try:
            operation.validate_response(answer)
        except (Failure, FailureGroup) as failure:
            return failure
        return None

    return fault_in


def test_every_frozen_event_fits_during_play_and_after_it():
    stored = [event for history in HISTORIES.values() for event in history["events"]]
    public = [public_part(Event.from_dict(event)) for event in stored]
    assert {event["type"] for event in stored} == set(EVENT_TYPES)
    assert validator("Event", closed_schema())(*stored, *public) is None
    exported = validator("ExportedEvent", closed_schema())
    assert exported(*stored) is None
    assert exported(public[0])


def test_a_known_event_is_held_to_its_own_data_and_an_unknown_one_is_let_through():
    fault_in = validator("Event", schema())
    assert fault_in(CALL_MADE, CALL_MADE | {"type": "cup_shaken", "data": {"times": 1}}) is None
    assert fault_in(CALL_MADE | {"data": {"seat": 0}})
    assert fault_in(CALL_MADE | {"data": CALL_MADE["data"] | {"quantity": "two"}})


def test_an_event_with_a_second_schema_fits_in_both(monkeypatch):
    class CallMadeV2(EventData):
        call: Public[list[int]]

    CallMadeV2.type, CallMadeV2.schema = "call_made", 2
    monkeypatch.setitem(FORMS, ("call_made", 2), CallMadeV2)
    grown = copy.deepcopy(schema())
    add_events(Components(grown, RENAMED, ENUMS))
    fault_in = validator("Event", grown)
    assert fault_in(CALL_MADE, CALL_MADE | {"schema": 2, "data": {"call": [2, 3]}}) is None
    assert fault_in(CALL_MADE | {"data": {"seat": 0}})
    assert {"CallMadeData", "CallMadeV2Data"} <= grown["components"]["schemas"].keys()


def test_a_hidden_field_is_optional_and_says_why():
    data = schema()["components"]["schemas"]["RoundStartedData"]
    assert data["properties"].keys() - data["required"] == {"hands"}
    assert "until the game is over" in data["properties"]["hands"]["description"]


def test_an_unlisted_value_fits_the_schema_but_not_the_one_that_tests_use():
    seat = {
        "seat": 0,
        "kind": "cpu",
        "user": None,
        "name": "CPU 0",
        "stood_in_for": None,
        "level": "expert",
        "bot": False,
    }
    assert validator("Occupant", schema())(seat, seat | {"level": None}) is None
    strict = validator("Occupant", closed_schema())
    assert strict(seat | {"level": "hard"}, seat | {"level": None}) is None
    assert strict(seat)
    assert validator("Event", closed_schema())(CALL_MADE | {"type": "cup_shaken"})


def test_frames_and_pages_of_events_carry_each_reveals_outcome(ann):
    game = ann.finish(ann.started("pass_and_play", dice=2))
    page = ann.get(f"/games/{game['id']}/events")
    reveals = [event for event in page["results"] if event["type"] == "dice_revealed"]
    assert [each["round"] for each in page["outcomes"]] == [e["data"]["round"] for e in reveals]
    assert page["outcomes"][-1] == game["last_outcome"]
    assert game["last_outcome"]["out"] == [1 - game["winner"]]

    after = reveals[0]["version"]
    frame = Update(load(game["id"]), {}, {}).frame_for(ann.id, after)
    update = json.loads(frame.partition(b"data: ")[2])
    later = ann.get(f"/games/{game['id']}/events?after={after}")
    assert update["outcomes"] == later["outcomes"] == page["outcomes"][1:] != []
    assert validator("StreamUpdate", closed_schema())(update) is None


def nodes(node):
    if isinstance(node, dict):
        yield node
    if isinstance(node, dict | list):
        for inner in node.values() if isinstance(node, dict) else node:
            yield from nodes(inner)


def test_enums_are_named_once_closed_in_requests_and_open_in_answers():
    components = schema()["components"]["schemas"]
    enums = {name for name, each in components.items() if "enum" in each}
    references = [ref(name) for name in enums]
    assert {"Mode", "ErrorCode", "WildOnes"} <= enums
    inline = [[None], *([name] for name in EVENT_TYPES)]  # A null, and the union's tags.
    others = {name: each for name, each in components.items() if name not in enums}
    assert all(
        node["enum"] in inline for node in nodes([schema()["paths"], others]) if "enum" in node
    )
    for name, component in others.items():
        opened = sum(map(is_open_enum, nodes(component)))
        used = sum(node in references for node in nodes(component))
        assert opened == (0 if name.endswith("Request") or name == "UnknownEvent" else used), name


def test_every_operation_has_a_short_summary():
    for route in routes():
        assert 0 < len(route.operation["summary"]) <= 50, route


@dataclass
class Cup:
    dice: list[int]
    shaken: bool = False


class Sample(TypedDict):
    """A sample."""

    cup: Annotated[Cup, "Yours."]
    lock: Literal["off", "on"]
    wild: NotRequired[Literal["on", "off"]]


def converted(hint, **enums):
    document = {"components": {}}
    Components(document, {Cup: "DiceCup"}, enums).of(hint)
    return document["components"]["schemas"]


def test_annotations_become_named_components():
    made = converted(Sample, Lock=["off", "on"], Wild=["off", "on"])
    assert made["Sample"] == {
        "type": "object",
        "description": "A sample.",
        "properties": {
            "cup": {"allOf": [ref("DiceCup")], "description": "Yours."},
            "lock": {"type": "string", "anyOf": [ref("Lock"), {"type": "string"}]},
            "wild": {"type": "string", "anyOf": [ref("Wild"), {"type": "string"}]},
        },
        "required": ["cup", "lock"],
    }
    assert (made["DiceCup"]["required"], made["DiceCup"].get("description")) == (["dice"], None)


@pytest.mark.parametrize(
    ("hint", "complaint"),
    [
        (Sample, "The enum of lock, .* needs a name"),
        (int | str, "cannot describe"),
        (TypedDict("DiceCup", {"cup": Cup}), "Two components are called DiceCup"),
    ],
)
def test_what_cannot_be_described_is_refused(hint, complaint):
    with pytest.raises((LookupError, TypeError, ValueError), match=complaint):
        converted(hint)

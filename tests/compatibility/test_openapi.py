"""The API keeps every promise of its last release.

After a release: cp docs/openapi.yaml tests/compatibility/released.yaml
"""

import copy
import json
import re
from pathlib import Path

import pytest
import yaml
from drf_spectacular.generators import EndpointEnumerator

from tests.compatibility.contract import breaking_changes
from tests.support.openapi import PREFIX, routes, schema

HERE = Path(__file__).parent
CALL = "/api/v1/games/{id}/call"


def read(path):
    return yaml.load(path.read_text(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@pytest.fixture(scope="module")
def released():
    return read(HERE / "released.yaml")


def test_nothing_that_was_released_has_broken(released):
    assert breaking_changes(released, schema()) == []


def test_the_published_schema_is_current():
    is_current = read(HERE.parents[1] / "docs" / "openapi.yaml") == schema()
    assert is_current, "Run: ./run spectacular --file docs/openapi.yaml"


def test_every_url_is_in_the_schema():
    served = {
        (method, re.sub(r"{\w+}", "{}", path.removeprefix(PREFIX)))
        for path, _, method, _ in EndpointEnumerator().get_api_endpoints()
        if path.startswith(PREFIX)
    }
    assert served == {(method, re.sub(r"{\w+}", "{}", path)) for method, path in routes()}


def shape(document, name):
    return document["components"]["schemas"][name]


def field(document, name, key):
    return shape(document, name)["properties"][key]


def listing(document):
    return document["paths"]["/api/v1/games"]["get"]


BREAKS = {
    f"POST {CALL} is gone": lambda d: d["paths"].pop(CALL),
    f"POST {CALL} 409 is gone": lambda d: d["paths"][CALL]["post"]["responses"].pop("409"),
    f"POST {CALL} 200.hand is gone": lambda d: shape(d, "Game")["properties"].pop("hand"),
    f"POST {CALL} 200.seats[].away is gone": lambda d: shape(d, "Seat")["properties"].pop("away"),
    f"POST {CALL} 200.round.wild is gone": lambda d: shape(d, "Round")["properties"].pop("wild"),
    f"POST {CALL} 200.hand may now be absent": lambda d: shape(d, "Game").pop("required"),
    f"POST {CALL} 200.host may now be null": lambda d: field(d, "Game", "host").update(nullable=1),
    f"POST {CALL} 200.id has a new type": lambda d: field(d, "Game", "id").update(type="integer"),
    f"POST {CALL} 409.code: the value paused is gone": lambda d: shape(d, "ErrorCode")[
        "enum"
    ].remove("paused"),
    "POST /api/v1/games request.body.pace: the value step is gone": lambda d: shape(d, "Pace")[
        "enum"
    ].remove("step"),
    f"POST {CALL} request.body.face is gone": lambda d: shape(d, "CallRequest")["properties"].pop(
        "face"
    ),
    f"POST {CALL} request.body.face takes fewer values": lambda d: field(
        d, "CallRequest", "face"
    ).update(maximum=5),
    f"POST {CALL} request.body.expected_version is now required": lambda d: shape(d, "CallRequest")[
        "required"
    ].append("expected_version"),
    "GET /api/v1/games request.query.cursor is gone": lambda d: listing(d)["parameters"].pop(0),
    "GET /api/v1/games request.query.cursor is now required": lambda d: listing(d)["parameters"][
        0
    ].update(required=True),
    "GET /api/v1/presets now needs a token": lambda d: d["paths"]["/api/v1/presets"]["get"].update(
        security=[{"bearer": []}]
    ),
}


@pytest.mark.parametrize("complaint", BREAKS)
def test_a_break_is_named(released, complaint):
    broken = copy.deepcopy(released)
    BREAKS[complaint](broken)
    assert complaint in breaking_changes(released, broken)


EVENTS = "GET /api/v1/games/{id}/events 200.results[]<KnownEvent><CallMadeEvent>"
BREAKS_OF_NAMED_PARTS = {
    f"POST {CALL} 200.mode: the value online is gone": lambda d: shape(d, "Mode")["enum"].remove(
        "online"
    ),
    f"POST {CALL} 200.mode no longer lists its values": lambda d: field(d, "Game", "mode").pop(
        "anyOf"
    ),
    f"POST {CALL} 200.pace no longer lists its values": lambda d: field(d, "Game", "pace")[
        "anyOf"
    ].append({"type": "integer"}),
    f"POST {CALL} 200.mode may now be null": lambda d: field(d, "Game", "mode").update(nullable=1),
    f"{EVENTS}.data.face is gone": lambda d: shape(d, "CallMadeData")["properties"].pop("face"),
    f"{EVENTS} is gone": lambda d: shape(d, "KnownEvent")["oneOf"].remove(
        {"$ref": "#/components/schemas/CallMadeEvent"}
    ),
}


@pytest.mark.parametrize("complaint", BREAKS_OF_NAMED_PARTS)
def test_a_break_in_an_open_enum_or_an_event_is_named(complaint):
    broken = copy.deepcopy(schema())
    BREAKS_OF_NAMED_PARTS[complaint](broken)
    assert complaint in breaking_changes(schema(), broken)


def test_a_renamed_component_is_a_break(released):
    renamed = json.loads(json.dumps(released).replace('Hand"', 'Dice"'))
    assert breaking_changes(released, renamed) == ["the component Hand is gone"]


def test_additions_break_nothing(released):
    grown = copy.deepcopy(released)
    grown["paths"]["/api/v1/wagers"] = grown["paths"][CALL]
    shape(grown, "CallRequest")["properties"]["taunt"] = {"type": "string"}
    shape(grown, "Game")["properties"]["watchers"] = {"type": "integer"}
    shape(grown, "Game")["required"].append("watchers")
    shape(grown, "ErrorCode")["enum"].append("too_loud")
    field(grown, "CallRequest", "quantity")["maximum"] += 6
    assert breaking_changes(released, grown) == []

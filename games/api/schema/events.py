"""Events in the schema: a union that `type` tells apart, with room for types yet to come."""

from config.api.schema.components import Components, Schema, pascal_case, ref
from games.engine.events import DEFINITIONS, EventData
from games.engine.events.envelope import EventDict
from games.review.export import Export

_HIDDEN = "Absent until the game is over."
# Left to itself, Swagger UI shows an event with no type and made-up fields.
_EXAMPLE = {
    "version": 9,
    "type": "call_made",
    "schema": 1,
    "at": "2026-12-25T09:30:00.120Z",
    "data": {"seat": 0, "quantity": 2, "face": 3, "wild": True, "auto": False},
}


def add_events(components: Components) -> None:
    known = {name: _known(components, definition) for name, definition in DEFINITIONS.items()}
    mapping = {name: reference["$ref"] for name, reference in known.items()}
    components.add(
        "KnownEvent",
        {
            "oneOf": list(known.values()),
            "discriminator": {"propertyName": "type", "mapping": mapping},
        },
    )
    unknown = components.object_of(EventDict)
    unknown["description"] = "An event of a type that a later release added. Ignore it."
    types = components.add("EventType", {"type": "string", "enum": list(DEFINITIONS)})
    unknown["properties"]["type"] = {"type": "string", "not": types}
    components.add("UnknownEvent", unknown)
    event = components.object_of(EventDict) | {"anyOf": [ref("KnownEvent"), ref("UnknownEvent")]}
    components.add("Event", event | {"example": _EXAMPLE})
    # Only a game that is over is exported, so there every event has its hash.
    exported = components.add("ExportedEvent", event | {"required": sorted(event["properties"])})
    export = components.object_of(Export)
    export["properties"]["events"]["items"] = exported
    components.add("Export", export)


def _known(components: Components, definition: type[EventData]) -> Schema:
    name = pascal_case(definition.type)
    data = components.object_of(definition)
    hidden = data["properties"].keys() - definition.public_fields
    data["required"] = [field for field in data.get("required", ()) if field not in hidden]
    if not data["required"]:  # OpenAPI 3.0 forbids an empty list here.
        del data["required"]
    for field in hidden:
        described = data["properties"][field].get("description", "")
        data["properties"][field]["description"] = f"{described} {_HIDDEN}".strip()
    event = components.object_of(EventDict)
    event["description"] = data.pop("description")
    event["properties"]["type"] = {"type": "string", "enum": [definition.type]}
    event["properties"]["data"] = components.add(f"{name}Data", data)
    return components.add(f"{name}Event", event)

"""Events in the schema: a union that `type` tells apart, with room for types yet to come."""

from config.api.schema.components import Components, Schema, pascal_case, ref, with_keywords
from games.engine.events import DEFINITIONS, FORMS, EventData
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
    export = components.object_of(Export)  # First, since this adds a plain `Event`.
    event = components.object_of(EventDict) | {"anyOf": [ref("KnownEvent"), ref("UnknownEvent")]}
    components.add("Event", event | {"example": _EXAMPLE})
    # Only a game that is over is exported, so there every event has its hash.
    exported = components.add("ExportedEvent", event | {"required": sorted(event["properties"])})
    export["properties"]["events"]["items"] = exported
    components.add("Export", export)


def _known(components: Components, definition: type[EventData]) -> Schema:
    # A game that is over shows its events as stored, so older schemas are listed too.
    newest_first = sorted((key for key in FORMS if key[0] == definition.type), reverse=True)
    forms = [_data(components, FORMS[key]) for key in newest_first]
    event = components.object_of(EventDict)
    event["description"] = components.object_of(definition).get("description", "")
    event["properties"]["type"] = {"type": "string", "enum": [definition.type]}
    event["properties"]["data"] = {"anyOf": forms} if len(forms) > 1 else forms[0]
    return components.add(f"{pascal_case(definition.type)}Event", event)


def _data(components: Components, form: type[EventData]) -> Schema:
    data = components.object_of(form)
    data.pop("description", None)  # The event has it.
    hidden = data["properties"].keys() - form.public_fields
    if required := [field for field in data.pop("required", ()) if field not in hidden]:
        data["required"] = required
    for field in hidden:
        described = data["properties"][field].get("description", "")
        data["properties"][field] = with_keywords(
            data["properties"][field], {"description": f"{described} {_HIDDEN}".strip()}
        )
    number = f"V{form.schema}" if form.schema > 1 else ""
    return components.add(f"{pascal_case(form.type)}{number}Data", data)

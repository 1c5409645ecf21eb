"""What every type of event defines, and how a stored event becomes one."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields, is_dataclass
from datetime import datetime
from functools import cached_property
from typing import (
    Annotated,
    Any,
    ClassVar,
    Literal,
    TypeVar,
    dataclass_transform,
    get_args,
)

from games.engine.events.envelope import Event
from games.engine.parsing import Malformed, parse
from games.engine.rules.options import Rules
from games.engine.shapes import Data
from games.engine.state import State
from games.engine.table.setup import Setup

_PUBLIC, _SEAT = object(), object()
_Value = TypeVar("_Value")
_Data = TypeVar("_Data", bound="EventData")
# Marks a field that anyone may read during play. The others are hidden until the game is over.
Public = Annotated[_Value, _PUBLIC]
# Replay checks that such a seat exists, and the admin's timeline gives its name.
SeatNumber = Annotated[int, _SEAT]

# Each type's newest class, and every class by type and schema number.
DEFINITIONS: dict[str, type["EventData"]] = {}
FORMS: dict[tuple[str, int], type["EventData"]] = {}


class BadEvent(ValueError):
    """A stored event that is damaged, or that a later release wrote. It never quotes dice."""


@dataclass_transform(frozen_default=True)
class EventData:
    """The base of the event types, each of which becomes a frozen dataclass.

    A field with a default is stored only when it differs, so adding one needs no new schema. For
    any other change, keep the old class with an `upgraded` method, and give the new one the next
    schema number.
    """

    type: ClassVar[str]
    schema: ClassVar[int]
    public_fields: ClassVar[tuple[str, ...]]
    seat_fields: ClassVar[tuple[str, ...]]

    # How the admin's timeline tells it. Placeholders name public fields, and *this* is bold.
    sentence: ClassVar[str]
    tone: ClassVar[Literal["", "minor", "moderation"]] = ""
    # When in a game's life it can happen.
    statuses: ClassVar[tuple[str, ...]] = ("lobby", "playing")

    def __init_subclass__(cls, type: str | None = None, schema: int = 1) -> None:
        """A class with no `type` only holds what several types share."""
        made: Any = dataclass(cls, frozen=True, repr=False)
        cls.public_fields = tuple(f.name for f in fields(made) if _PUBLIC in get_args(f.type))
        cls.seat_fields = tuple(f.name for f in fields(made) if _SEAT in get_args(f.type))
        if type:
            cls.type, cls.schema = type, schema
            FORMS[type, schema] = cls
            if type not in DEFINITIONS or schema > DEFINITIONS[type].schema:
                DEFINITIONS[type] = cls

    def __repr__(self) -> str:
        return f"<{self.type}>"  # The fields may hold dice, and a repr ends up in logs.

    @cached_property
    def data(self) -> dict[str, Any]:
        """The stored form."""
        return fields_as_json(self)

    @classmethod
    def public_of(cls, data: Data) -> dict[str, Any]:
        """The part of this type's `data` that anyone may read during play."""
        return {field: data[field] for field in cls.public_fields if field in data}

    def upgraded(self) -> "EventData":
        """On an old schema's class: the same event in the next schema."""
        raise NotImplementedError

    def fits(self, state: State) -> bool:
        """Whether `apply` can make sense of it, as when a list has an item for each seat.

        It is asked on every replay.
        """
        return True

    def is_possible(self, state: State) -> bool:
        """Whether it could have happened here. Only `verify` and `audit` ask."""
        return True

    def apply(self, state: State, at: datetime) -> State:
        """The state after it. This judges nothing, so that no change of rules alters old games."""
        return state


class SeatEvent(EventData):
    seat: Public[SeatNumber]


def read(event: Event) -> EventData:
    """A stored event's data, parsed and upgraded to its newest schema, or `BadEvent`."""
    form = FORMS.get((event.type, event.schema))
    if form is None:
        raise BadEvent(f"unknown event type {event.type!r} with schema {event.schema!r}")
    try:
        data = parse(form, event.data)
    except Malformed as error:
        raise BadEvent(f"the data of {event.type} is malformed: {error}") from None
    vars(data)["data"] = event.data  # Fills the cached property, which would only make it again.
    while data.schema < DEFINITIONS[event.type].schema:
        data = data.upgraded()
    return data


def upgraded(event: Event) -> Event:
    """The event in its newest schema. If that is not its own, its hash no longer covers it."""
    if (newest := DEFINITIONS.get(event.type)) and event.schema == newest.schema:
        return event
    data = read(event)
    return event._replace(schema=data.schema, data=data.data)


def of_type(kind: type[_Data], events: Iterable[Event]) -> Iterator[tuple[int, _Data]]:
    """The version and the parsed data of each event of one type."""
    for event in events:
        if event.type == kind.type and isinstance(data := read(event), kind):
            yield event.version, data


def fields_as_json(record: Any) -> dict[str, Any]:
    """A dataclass as it is stored: without the fields that have their default."""
    return {
        field.name: _as_json(value)
        for field in fields(record)
        if (value := getattr(record, field.name)) != field.default
    }


def _as_json(value: object) -> object:
    if isinstance(value, int | str | None):
        return value
    if isinstance(value, list):
        return [_as_json(each) for each in value]
    if isinstance(value, Rules | Setup):
        return value.as_stored()
    return fields_as_json(value) if is_dataclass(value) else value

"""One class for each type of event. Importing the modules below registers them."""

from games.engine.events import lobby, play, table, talk
from games.engine.events.base import (
    DEFINITIONS,
    FORMS,
    BadEvent,
    EventData,
    of_type,
    read,
    upgraded,
)
from games.engine.events.envelope import Event, format_time

EVENT_TYPES = tuple(DEFINITIONS)

__all__ = [
    "DEFINITIONS",
    "EVENT_TYPES",
    "FORMS",
    "BadEvent",
    "Event",
    "EventData",
    "format_time",
    "lobby",
    "of_type",
    "play",
    "read",
    "table",
    "talk",
    "upgraded",
]

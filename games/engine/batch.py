"""The events of one command, as they are being decided."""

from datetime import datetime

from games.engine.events import Event, EventData
from games.engine.evolve import apply
from games.engine.state import State


class Batch:
    def __init__(self, state: State, now: datetime) -> None:
        self.state = state
        self.events: list[Event] = []
        # Times are stored in milliseconds, and never run backwards between two servers' clocks.
        self.now = max(now.replace(microsecond=now.microsecond // 1000 * 1000), state.updated_at)

    def add(self, data: EventData) -> None:
        event = Event(self.state.version + 1, data.type, data.schema, self.now, data.data, "")
        event = event._replace(hash=event.hash_after(self.state.head))
        self.events.append(event)
        self.state = apply(self.state, event, data)

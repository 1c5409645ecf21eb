"""The events of one command, as they are being decided."""

from datetime import datetime
from typing import Any

from games.engine.envelope import SCHEMA, Event
from games.engine.evolve import evolve
from games.engine.rules.rulings import Ruling
from games.engine.state import State


class Batch:
    def __init__(self, state: State, now: datetime) -> None:
        self.state = state
        self.events: list[Event] = []
        # Times are stored in milliseconds, and never run backwards between two servers' clocks.
        self.now = max(now.replace(microsecond=now.microsecond // 1000 * 1000), state.updated_at)

    def add(self, event_type: str, /, **data: Any) -> None:
        event = Event(self.state.version + 1, event_type, SCHEMA, self.now, data, "")
        event = event._replace(hash=event.hash_after(self.state.head))
        self.events.append(event)
        self.state = evolve(self.state, event)

    def add_ruling(self, ruling: Ruling) -> None:
        self.add(ruling.type, **ruling.data)

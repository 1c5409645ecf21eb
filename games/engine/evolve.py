"""Apply stored events to a state."""

from collections.abc import Iterable
from functools import reduce

from games.engine.events import BadEvent, Event, EventData, read
from games.engine.state import State


def evolve(state: State, event: Event) -> State:
    """The state after `event`. Damaged data raises `BadEvent`; any other exception is a bug."""
    return apply(state, event, read(event))


def replay(state: State, events: Iterable[Event]) -> State:
    return reduce(evolve, events, state)


def apply(state: State, event: Event, data: EventData) -> State:
    """As `evolve`, for a caller that has the event's parsed `data` already."""
    require_fit(state, data)
    state = state._replace(version=event.version, head=event.hash, updated_at=event.at)
    return data.apply(state, event.at)


def require_fit(state: State, data: EventData) -> None:
    seats = [getattr(data, field) for field in data.seat_fields]
    if not (state.has_seats(*seats) and data.fits(state)):
        raise BadEvent(f"{data.type} is impossible here, or with this data")

"""The names that a game's view shows."""

from collections.abc import Callable, Collection
from typing import overload

from accounts.lookalikes import told_apart_by_id
from games.engine import State, seat_name
from games.engine.visibility import Names


@overload
def table_names(state: State, read: Callable[[Collection[str]], Names]) -> Names: ...
@overload
def table_names(state: State, read: Callable[[Collection[str]], Names | None]) -> Names | None: ...
def table_names(state: State, read: Callable[[Collection[str]], Names | None]) -> Names | None:
    """Each person's name from `read`, numbered if it looks like a CPU's or an earlier seat's."""
    people = state.people
    if (names := read(people)) is None:
        return None
    cpus = [seat_name(n, None, seat.level, {}) for n, seat in enumerate(state.seats) if seat.level]
    return told_apart_by_id({user: names[user] for user in people}, cpus)

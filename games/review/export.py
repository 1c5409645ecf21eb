"""A game as a file: writing one, and reading one back."""

import json
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Annotated, Any, Literal, NamedTuple, NotRequired, TypedDict

from games.engine import LEVELS, Event, State, format_time, public_events, seat_name
from games.engine.events.envelope import EventDict
from games.engine.integrity import BadHistory
from games.engine.shapes import Id
from games.engine.table import guards
from games.engine.visibility import Names

Format = Literal["liarsdice-game"]
FORMAT: Format = "liarsdice-game"
FORMAT_VERSION = 1
MAX_MEGABYTES = 20
MAX_BYTES = MAX_MEGABYTES * 2**20

_EVENT_FIELDS = {"version": int, "type": str, "schema": int, "at": str, "data": dict, "hash": str}


class NotAnExport(Exception):
    """The file cannot be read as a game at all. The message continues "The file …"."""


class ExportedPlayer(TypedDict):
    seat: int
    name: Annotated[str | None, "Of whoever started there. Null if nobody did."]
    bot: NotRequired[Annotated[bool, "Only for a bot."]]


class Export(TypedDict):
    format: Format
    format_version: int
    game: Id
    players: list[ExportedPlayer]
    events: list[EventDict]


class UncheckedExport(NamedTuple):
    game_id: str
    raw_events: list[Any]

    def events(self) -> Iterator[Event]:
        """One by one, so that a malformed event hides no fault before it."""
        for version, raw in enumerate(self.raw_events, 1):
            yield _read_event(version, raw)


def starters(state: State) -> list[tuple[str | None, str | None]]:
    """The user and the CPU level that each seat started with, or has in the lobby."""
    if not state.players:
        return [(seat.user, seat.level) for seat in state.seats]
    return [(None, player) if player in LEVELS else (player, None) for player in state.players]


def write(state: State, events: Sequence[Event], names: Names) -> Export:
    guards.require_over(state)
    return {
        "format": FORMAT,
        "format_version": FORMAT_VERSION,
        "game": state.id,
        "players": [
            ExportedPlayer(seat=seat, name=seat_name(seat, user, level, names))
            | ({"bot": True} if user in state.bots else {})
            for seat, (user, level) in enumerate(starters(state))
        ],
        "events": public_events(state, events),
    }


def read(content: bytes) -> UncheckedExport:
    if len(content) > MAX_BYTES:
        raise NotAnExport(f"is too large: an export is never over {MAX_MEGABYTES} MB")
    document = _parse(content)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise NotAnExport(f'is JSON, but not a game export: its "format" is not "{FORMAT}"')
    version = document.get("format_version")
    if type(version) is not int or version != FORMAT_VERSION:
        raise NotAnExport(
            f'has a "format_version" that is not the number {FORMAT_VERSION}:'
            " it was altered, or a newer release wrote it"
        )
    if not isinstance(document.get("game"), str):
        raise NotAnExport('has no game id under "game"')
    if not isinstance(document.get("events"), list):
        raise NotAnExport('has no list under "events"')
    return UncheckedExport(document["game"], document["events"])


def _parse(content: bytes) -> Any:
    try:
        return json.loads(content, object_pairs_hook=_without_repeats, parse_float=_number)
    except json.JSONDecodeError as error:
        raise NotAnExport(
            f"is not valid JSON at line {error.lineno}, column {error.colno} ({error.msg}):"
            " it is empty, truncated or not a game export. Download it again"
        ) from None
    except UnicodeDecodeError:
        raise NotAnExport(
            "is not UTF-8 or UTF-16 text: it is truncated, in another encoding or not a game"
            " export. Download it again"
        ) from None
    except (RecursionError, ValueError):
        raise NotAnExport("is not a game export: its nesting or numbers are too large") from None


def _number(text: str) -> int | float:
    """JSON's 3.0 is 3, and tools that hold every number as a float write it so."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """With a key twice, a reader could be shown one value while the other is checked."""
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise NotAnExport(f"has the key {json.dumps(key[:40])} twice in one object")
        found[key] = value
    return found


def _read_event(version: int, raw: Any) -> Event:
    if not isinstance(raw, dict):
        raise BadHistory(version, "it is not a JSON object")
    for field, kind in _EVENT_FIELDS.items():
        if type(raw.get(field)) is not kind:
            raise BadHistory(version, f'its "{field}" is missing or of the wrong type')
    if raw.keys() - _EVENT_FIELDS.keys():
        raise BadHistory(version, "it has a field that no event has")
    try:
        event = Event.from_dict(raw)
        # Any time zone will do. The hash covers milliseconds, so a finer time would go unchecked.
        if event.at != datetime.fromisoformat(format_time(event.at)):
            raise ValueError
    except (OverflowError, ValueError):
        raise BadHistory(version, 'its "at" is not a time like 2026-12-25T09:30:00.120Z') from None
    return event

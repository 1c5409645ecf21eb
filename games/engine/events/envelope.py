"""The stored form of an event, and the hash that chains it to the one before."""

import hashlib
import json
from datetime import UTC, datetime
from functools import lru_cache
from typing import Annotated, NamedTuple, NotRequired, TypedDict

from games.engine.shapes import Data, Time

_canonical_json = json.JSONEncoder(sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode


@lru_cache(maxsize=256)  # Every reader of a move formats the same few times.
def format_time(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


class Envelope(TypedDict):
    version: int
    type: Annotated[str, "Ignore types that you do not know."]
    schema: int
    at: Time


class EventDict(Envelope):
    """An event as JSON. Its `type` and `schema` tell the shape of its `data`."""

    data: Data
    hash: NotRequired[Annotated[str, "Only once the game is over."]]


class Event(NamedTuple):
    version: int
    type: str
    schema: int
    at: datetime
    data: Data
    hash: str

    def __repr__(self) -> str:
        # Data and hash give live dice away, and a repr ends up in logs and error reports.
        return f"<Event {self.version} {self.type}>"

    @classmethod
    def from_dict(cls, stored: Data) -> "Event":
        at = datetime.fromisoformat(stored["at"])
        return cls(
            stored["version"], stored["type"], stored["schema"], at, stored["data"], stored["hash"]
        )

    def as_dict(self) -> EventDict:
        """The whole event, hidden fields included. Readers get theirs from `public_events`."""
        return {**self.envelope(), "data": self.data, "hash": self.hash}

    def envelope(self) -> Envelope:
        return {
            "version": self.version,
            "type": self.type,
            "schema": self.schema,
            "at": format_time(self.at),
        }

    def hash_after(self, previous: str) -> str:
        """What this event's hash must be, given the previous hash (or the game id)."""
        body = _canonical_json({**self.envelope(), "data": self.data})
        return hashlib.sha256(f"{previous}\n{body}".encode()).hexdigest()

"""The graded and the daily positions, which `python -m tests.coaching.make_positions` finds."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Literal, get_args
from uuid import UUID, uuid5

import msgspec

from games.coaching.puzzles import Puzzle

Theme = Literal["when_to_challenge", "wild_ones", "exact", "last_die"]
THEMES: tuple[Theme, ...] = get_args(Theme)
FILE = Path(__file__).with_name("positions.jsonl")
_DRILLS = UUID("6f1d0c52-8a47-4be3-9c25-d1ce0b5e7a90")


class Entry(msgspec.Struct):
    theme: Theme
    grade: int | None  # From 1, the easiest, to 3. None for a daily position.
    puzzle: Puzzle


def drill_id(name: str) -> UUID:
    """The same name always gets the same id, so progress outlasts a rebuild."""
    return uuid5(_DRILLS, name)


@cache
def graded() -> Mapping[UUID, Entry]:
    """In the order in which they are served."""
    entries = (entry for entry in _entries() if entry.grade)
    return {drill_id(msgspec.json.encode(entry.puzzle).decode()): entry for entry in entries}


@cache
def dailies() -> Sequence[Entry]:
    return [entry for entry in _entries() if not entry.grade]


@cache
def _entries() -> Sequence[Entry]:
    return msgspec.json.Decoder(Entry).decode_lines(FILE.read_bytes())

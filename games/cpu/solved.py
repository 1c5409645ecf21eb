"""Solved strategies for two seats, under the rules of each preset.

A table is Hard's whole strategy for one pair of hand sizes against one habit, or against none. It
lists contexts: the last few calls of a round, more of them where play often goes. The longest
context that fits gives the chance of each move.
"""

from collections.abc import Mapping
from dataclasses import fields
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZIP_LZMA, ZipFile

import numpy as np
from numpy.typing import NDArray

from games.cpu.arrays import Floats, Ints
from games.cpu.habits import HABITS
from games.cpu.hands import hand_numbers
from games.cpu.situations import (
    ACTIONS,
    CHALLENGE,
    DIFFERENCE,
    EXACT,
    EXACT_RULES,
    FACES,
    RANK_RULES,
    REGAIN,
    WILD_RULES,
    Situations,
)

# A symbol is one byte that names a call or a move. Calls come after these.
PADDING, OPENING, LOW_OPENING, CHALLENGED, SAID_EXACT = range(5)
SYMBOLS = 11 * 12


def symbol_of(quantity: Any, face: Any, pure: Any) -> Any:
    """Takes numbers or arrays."""
    return 12 * quantity + 2 * face + pure


def menu_symbols(situations: Situations, rows: int | slice = slice(None)) -> Ints:
    """(rows, ACTIONS): the symbol of each move on the menu."""
    raises = symbol_of(situations.menu[rows], FACES[:, None], situations.menu_pure[rows])
    symbols = np.empty((*raises.shape[:-2], ACTIONS), dtype=np.int64)
    symbols[..., :CHALLENGE] = raises.reshape(symbols[..., :CHALLENGE].shape)
    symbols[..., CHALLENGE], symbols[..., EXACT] = CHALLENGED, SAID_EXACT
    return symbols


class Table(NamedTuple):
    # (contexts, length): whether ones are wild, then the calls from the latest back. OPENING
    # stands before a round's first call.
    contexts: NDArray[np.uint8]
    move_counts: NDArray[np.uint8]  # how many rows of `moves` and `weights` each context has
    moves: NDArray[np.uint8]
    weights: NDArray[np.unsignedinteger]  # (moves, hands): zeros for a hand that never gets there
    low_openings: NDArray[np.uint8]  # openings that say so little that all count as LOW_OPENING


def table_name(position: Situations) -> tuple[str, str]:
    """For one decision between two seats: its file, and its table in that file."""
    own, other = position.dice[0, :2]
    rules = [
        WILD_RULES[position.wild_rule[0]],
        RANK_RULES[position.rank_rule[0]],
        EXACT_RULES[position.exact_rule[0]],
        # A life is worth as much as a die.
        "difference" if position.penalty_rule[0] == DIFFERENCE else "one",
        str(position.least_opening[0]),
    ]
    # A right exact is worth less to a seat that is too full to regain a die.
    is_full = position.exact_rule[0] == REGAIN and max(own, other) == position.start_dice[0]
    habit = ["sound", *HABITS][position.habits[0, 1]]
    return f"solved-{'-'.join(rules)}.npz", f"{own}v{other}{'-full' * int(is_full)}-{habit}"


def save(tables: Mapping[str, Table], path: Path) -> None:
    """As `numpy.savez`, but with LZMA, which packs these a fifth tighter."""
    with ZipFile(path, "w", ZIP_LZMA) as archive:
        for name, table in tables.items():
            for part, array in table._asdict().items():
                with archive.open(f"{name}/{part}.npy", "w") as member:
                    np.save(member, array)


def load_all(path: Path) -> dict[str, Table]:
    with np.load(path) as stored:
        names = dict.fromkeys(key.rpartition("/")[0] for key in stored)
        return {name: _read(stored, name) for name in names}


def _read(stored: Mapping[str, Any], name: str) -> Table:
    return Table._make(stored[f"{name}/{part}"] for part in Table._fields)


class _Index:
    """A table, ready for looking up."""

    def __init__(self, table: Table) -> None:
        self._table = table
        ends = table.move_counts.cumsum().tolist()
        self._rows = {
            context.tobytes().rstrip(b"\0"): slice(end - count, end)
            for context, count, end in zip(
                table.contexts, table.move_counts.tolist(), ends, strict=True
            )
        }

    def weights(self, history: list[int], menu: Ints, hands: Ints, sensible: Any) -> Floats:
        """(hands, ACTIONS), with zeros for a hand that no context covers."""
        if history[-1] == OPENING and history[-2] in self._table.low_openings:
            history = [*history[:-2], LOW_OPENING, OPENING]
        found = np.zeros((len(hands), ACTIONS), dtype=np.float32)
        for length in range(len(history), 1, -1):
            if rows := self._rows.get(bytes(history[:length])):
                placing = (self._table.moves[rows, None] == menu).astype(np.float32)
                missing = ~found.any(axis=1, keepdims=True)
                found += missing * sensible * (self._table.weights[rows, hands].T @ placing)
        return found


@cache
def _archive(path: Path) -> Mapping[str, Any]:
    """Kept open, since listing its parts takes longer than unpacking most tables."""
    return np.load(BytesIO(path.read_bytes())) if path.exists() else {}


@lru_cache(maxsize=128)  # Unpacked, a table takes 0.2 MB on average, and at most 3 MB.
def _load(path: Path, name: str) -> _Index | None:
    stored = _archive(path)
    return _Index(_read(stored, name)) if f"{name}/moves" in stored else None


def _by_position(situations: Situations) -> list[Ints]:
    """The rows with two seats, in runs that differ only in the hand."""
    rows = np.flatnonzero(situations.players == 2)
    public = [getattr(situations, part.name) for part in fields(situations) if part.name != "hand"]
    changes = np.diff(np.column_stack(public)[rows], axis=0).any(axis=1)
    return np.split(rows, np.flatnonzero(changes) + 1) if len(rows) else []


def look_up(situations: Situations, folder: Path) -> Floats:
    """(rows, ACTIONS): each move's weight. A decision that no table covers has only zeros."""
    weights = np.zeros((len(situations), ACTIONS), dtype=np.float32)
    for rows in _by_position(situations):
        position = situations.take(rows[:1])
        file, name = table_name(position)
        if index := _load(folder / file, name):
            calls = symbol_of(position.quantities, position.faces, position.pures)[0].tolist()
            history = [int(position.wild[0]), *[*calls[: position.calls[0]], OPENING][: len(calls)]]
            hands, menu = hand_numbers(situations.hand[rows]), menu_symbols(situations, rows[0])
            weights[rows] = index.weights(history, menu, hands, situations.sensible[rows])
    return weights

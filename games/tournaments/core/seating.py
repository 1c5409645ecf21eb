"""Dealing a round. It follows from the seed and the log alone, and `audit` deals it again.

So a change here must leave earlier tournaments as they were dealt, as the frozen histories check.
"""

import hashlib
import math
import uuid
from collections.abc import Sequence
from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from games.tournaments.core.events import DealtTable, RoundDealt
from games.tournaments.core.scoring import Standing, standings
from games.tournaments.core.state import State

Numbers = NDArray[np.int64]

_REPEAT = 1 << 36  # The cost of one repeat meeting: more than all gaps in points together.
_BARRED = 1 << 60
_SEARCH_STEPS = 200  # In a row without progress. Counted, not timed, so that all machines agree.


def deal(state: State) -> RoundDealt:
    number = len(state.rounds) + 1

    def lot(user: str) -> bytes:
        return hashlib.sha256(f"{state.seed}:{number}:{user}".encode()).digest()

    field = [row for row in standings(state) if state.status_of(row.user) == "active"]
    field.sort(key=lambda row: (-row.points, lot(row.user)))
    bye = None
    if state.setup.seats == 2 and len(field) % 2:
        # The lowest of those with the fewest byes, and not a newcomer, who came to play.
        bye = min(reversed(field), key=lambda row: (row.byes, not row.played))
        field.remove(bye)
    tables = [
        DealtTable(
            game=str(uuid.uuid5(uuid.UUID(state.id), f"{number}:{index}")),
            users=sorted((field[player].user for player in players), key=lot),
        )
        for index, players in enumerate(_group(_costs(state, field), state.setup.seats), 1)
    ]
    return RoundDealt(number, tables, bye.user if bye else None)


def _costs(state: State, field: Sequence[Standing]) -> Numbers:
    """How bad it is for each two to share a table: their meetings first, then their gap."""
    index = {row.user: position for position, row in enumerate(field)}
    meetings = np.zeros((len(field), len(field)), np.int64)
    for table in state.tables():
        for pair in permutations((index[user] for user in table.users if user in index), 2):
            meetings[pair] += 1
    halves = np.array([2 * row.points for row in field], np.int64)
    # Squared, so that two second meetings are better than one third.
    return _REPEAT * meetings**2 + (halves[:, None] - halves) ** 2


def _group(costs: Numbers, size: int) -> list[list[int]]:
    """Tables of players, who are numbered from the leader down. The leader's comes first."""
    count = math.ceil(len(costs) / size)
    in_order = np.arange(len(costs), dtype=np.int64) * count // len(costs)
    seating = _Seating(costs, _with_fewest_repeats(_Seating(costs, in_order)))
    seating.descend()
    return sorted(np.flatnonzero(seating.table == table).tolist() for table in range(count))


class _Seating:
    """Each player's table. Only swaps change it, so the tables keep their sizes."""

    def __init__(self, costs: Numbers, table: Numbers) -> None:
        self.costs, self.table = costs, table.copy()
        self.everyone = np.arange(len(table), dtype=np.int64)
        # What each player would cost at each table, with all who sit there now.
        self.at = np.stack([costs[:, table == t].sum(1) for t in range(table.max() + 1)], 1)

    @property
    def own(self) -> Numbers:
        return self.at[self.everyone, self.table]

    def changes(self, players: Numbers) -> Numbers:
        """What swapping each of `players` with each player would add to the cost."""
        own, tables = self.own, self.table[players]
        moved = self.at[players][:, self.table] + self.at[:, tables].T - 2 * self.costs[players]
        return np.where(tables[:, None] == self.table, _BARRED, moved - own[players, None] - own)

    def swap(self, one: int, other: int) -> None:
        difference = self.costs[other] - self.costs[one]
        self.at[:, self.table[one]] += difference
        self.at[:, self.table[other]] -= difference
        self.table[[one, other]] = self.table[[other, one]]

    def descend(self) -> None:
        """Make the best swap, until none helps."""
        while (changes := self.changes(self.everyone)).min() < 0:
            self.swap(*divmod(int(changes.argmin()), len(self.table)))


def _with_fewest_repeats(seating: _Seating) -> Numbers:
    """A tabu search: move someone who has a repeat, even at a loss, but not straight back."""
    best, least = seating.table.copy(), int(seating.own.sum())
    barred_until = np.zeros_like(seating.at)
    step = last_progress = 0
    while step < last_progress + _SEARCH_STEPS:
        step += 1
        players = np.flatnonzero(seating.own >= _REPEAT).astype(np.int64)
        barred = barred_until > step
        goes_back = barred[players][:, seating.table] | barred[:, seating.table[players]].T
        changes = seating.changes(players)
        if changes.min(initial=_BARRED) == _BARRED:
            break  # There is no repeat left, or only one table.
        row, other = divmod(int((changes + goes_back * (_BARRED // 2)).argmin()), len(best))
        for player in (players[row], other):
            barred_until[player, seating.table[player]] = step + 3 + step % 7  # Uneven: no cycles.
        seating.swap(int(players[row]), other)
        if (cost := int(seating.own.sum())) < least:
            last_progress = step if cost // _REPEAT < least // _REPEAT else last_progress
            best, least = seating.table.copy(), cost
    return best

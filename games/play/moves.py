"""Storing a call, a challenge, an exact or a continue."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import compress

from django.db import IntegrityError, transaction

from games import store
from games.engine import commands
from games.metrics import MOVES
from games.play import idempotency
from games.store import Key, Log, Order


def make_move(
    game_id: str,
    command: commands.Command,
    expected_version: int | None,
    key: Key | None = None,
) -> Log:
    """Store a person's or a CPU's move, at most once for its key, and count it in the metrics."""

    def counted(log: Log) -> Log:
        transaction.on_commit(lambda: _count(command))
        return log

    def play() -> Log:
        return counted(store.execute_locked(game_id, command, expected_version))

    with suppress(IntegrityError):  # Another request may take the key meanwhile.
        if log := store.execute_cached(game_id, command, expected_version, key):
            return counted(log)
    if key is None:
        return play()
    with transaction.atomic():
        store.lock(game_id)  # Before the key, as above, or two copies of a request could deadlock.
        return idempotency.once(key, play, game_id)


def make_together(orders: Sequence[Order]) -> list[Log | None]:
    """Store moves in one statement, and count them. None for each that must go by `make_move`."""
    logs = store.execute_together(orders)
    for order in compress(orders, logs):
        _count(order.command)
    return logs


def _count(command: commands.Command) -> None:
    """Note a stored command in the metrics, if it is a move."""
    if isinstance(command, commands.Play | commands.CpuPlay):
        MOVES.labels(by="human" if isinstance(command, commands.Play) else "cpu").inc()

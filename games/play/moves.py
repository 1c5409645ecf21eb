"""Storing a call, a challenge, an exact or a continue."""

from contextlib import suppress

from django.db import IntegrityError, transaction

from games import store
from games.engine import commands
from games.metrics import MOVES
from games.play import idempotency
from games.store import Key, Log

Step = commands.Play | commands.CpuPlay | commands.Continue


def make_move(
    game_id: str,
    command: Step,
    expected_version: int | None,
    key: Key | None = None,
) -> Log:
    """Store a person's or a CPU's move, at most once for its key, and count it in the metrics."""

    def counted(log: Log) -> Log:
        transaction.on_commit(lambda: count(command))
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


def count(command: commands.Command) -> None:
    """Note a stored command in the metrics, if it is a move."""
    if isinstance(command, commands.Play | commands.CpuPlay):
        MOVES.labels(by="human" if isinstance(command, commands.Play) else "cpu").inc()

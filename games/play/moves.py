"""Storing a call, a challenge or an exact."""

from django.db import transaction

from games import store
from games.engine import (
    commands,
)
from games.metrics import MOVES
from games.store import Log


def make_move(
    game_id: str, command: commands.Play | commands.CpuPlay, expected_version: int | None
) -> Log:
    """Store a person's or a CPU's move, and count it in the metrics."""
    log = store.execute(game_id, command, expected_version)
    by = "human" if isinstance(command, commands.Play) else "cpu"
    transaction.on_commit(MOVES.labels(by=by).inc)
    return log

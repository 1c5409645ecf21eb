"""What a tournament's events do to its games."""

import secrets
from collections.abc import Sequence
from contextlib import suppress

from games import store
from games.engine import Event, commands
from games.engine.rules.dice import SECRET_BYTES
from games.play import maintenance
from games.tournaments.core import events
from games.tournaments.core.state import State


def follow(before: State, new: Sequence[Event]) -> None:
    """Call it in the transaction that appends these events."""
    for data in map(events.read, new):
        match data:
            case events.RoundDealt(tables=tables):
                maintenance.require_accepting_games()
                for table in tables:
                    _open(before, table)
            case events.RoundCalledOff():
                for game in sorted(table.game for table in before.live_tables):
                    _interrupt(game, commands.CallOff())
            # A ban or an erasure goes on to free all of the user's seats by itself.
            case events.PlayerRemoved(user) | events.PlayerLeft(user, "left"):
                for game in (table.game for table in before.live_tables if user in table.users):
                    _interrupt(game, commands.Unseat(user, "left"))


def _open(tournament: State, table: events.DealtTable) -> None:
    first, *others = table.users
    command = commands.Create(
        first,
        "online",
        tournament.setup._replace(seats=len(table.users)),
        secrets.token_bytes(SECRET_BYTES),
        hold_for=tuple(others),
        closed=True,
        bots=frozenset(user for user in table.users if tournament.entrants[user].bot),
        tournament=tournament.id,
    )
    store.create(table.game, command)


def _interrupt(game_id: str, command: commands.CallOff | commands.Unseat) -> None:
    """A rated game is played out, so that no organiser sways a rating, and a frozen one waits."""
    store.lock(game_id)
    with suppress(store.DamagedGame):  # Nobody can play on in it anyway.
        game = store.load(game_id).state
        if not (game.rated_seats or game.frozen):
            store.execute(game_id, command)

"""Rematches: one room at a time for the players of a game that is over."""

import uuid

from accounts.models import User
from games import store
from games.engine import State, commands
from games.engine.table import guards
from games.people import blocks, directory
from games.play import admission, lobbies, rooms
from games.store import Log


def ask(user: User, game_id: str, expected_version: int | None) -> Log:
    """Join the game's rematch, or open one if there is none or the last is over."""
    asker, proposed = str(user.id), str(uuid.uuid4())
    with admission.seating(user):
        store.lock(game_id)  # So that players who ask together meet in one room.
        old = store.load(game_id).state
        guards.require_seat(old, asker)
        guards.require_current(old, expected_version)
        kicked = old.kicked
        if old.rematch:
            store.lock(
                old.rematch
            )  # Its last player must not leave between this look and the join.
            last = store.load(old.rematch).state
            if not last.is_over:
                return rooms.sit_down(user, last.id, commands.Join(asker))
            guards.require_not_kicked(last, asker)
            kicked |= last.kicked
        store.execute(game_id, commands.LinkRematch(asker, proposed, replaces=old.rematch))
        return lobbies.open_lobby(
            user,
            old.mode,
            old.setup._replace(listed=False),
            game_id=proposed,
            hold_for=tuple(other for other in _able_to_come(old, asker) if other not in kicked),
            closed=old.mode == "online",
            kicked=kicked,
        )


def _able_to_come(old: State, asker: str) -> list[str]:
    """The game's other players in turn order, without the banned, the erased and the blocked."""
    others = [old.seats[n].user for n in old.seats_after(old.seats_of(asker)[0])]
    able = directory.able_to_play().filter(id__in=old.users).exclude(id=asker)
    found = set(map(str, able.values_list("id", flat=True))) - blocks.kept_apart(asker, old.users)
    return [user for user in others if user in found]

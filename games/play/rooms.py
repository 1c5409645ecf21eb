"""Getting people into the same game: by code, by quick play, or for a rematch."""

import uuid
from contextlib import suppress

import pglock
from django.db import transaction

from accounts.models import User
from games import store
from games.engine import Refusal, apply_choices, commands, default_setup
from games.engine.refusals import gettext_noop
from games.play import lobbies
from games.play.directory import open_rooms
from games.store import Log

_QUICK_PLAY_CANDIDATES = 20


def join(
    user: User, game_id: str, seed: str | None = None, expected_version: int | None = None
) -> Log:
    with transaction.atomic():
        log = store.execute(game_id, commands.Join(str(user.id), seed), expected_version)
        if log.state.setup.listed and log.state.status == "lobby":
            lobbies.require_may_use_listed_rooms(user)
        return lobbies.start_if_full(log)


def quick_play(user: User, preset: str | None, rules_version: int = 1) -> Log:
    """Seat the user in the listed room that will start soonest, or in a new one."""
    lobbies.require_may_use_listed_rooms(user)
    setup = apply_choices("online", default_setup("online"), {"preset": preset, "listed": True})
    rooms = open_rooms(preset, rules_version)
    with transaction.atomic():
        # One at a time, or people arriving together would each open a room of their own.
        pglock.advisory("games.quick_play", xact=True, side_effect=pglock.Raise).acquire()
        candidates = rooms.order_by("-quick", "created_at").values_list("id", flat=True)
        own = candidates.filter(players__user=user)
        for game_id in [*own[:1], *candidates[:_QUICK_PLAY_CANDIDATES]]:
            with suppress(Refusal):  # Filled or started meanwhile, or this user was kicked.
                return join(user, str(game_id))
        return lobbies.open_lobby(user, "online", setup, quick=True)


def rematch(user: User, game_id: str, expected_version: int | None) -> Log:
    """Join the game's rematch, which the first player to ask creates."""
    proposed = str(uuid.uuid4())
    with transaction.atomic():
        command = commands.LinkRematch(str(user.id), proposed)
        old = store.execute(game_id, command, expected_version).state
        if old.rematch == proposed:
            return lobbies.open_lobby(user, old.mode, old.setup, game_id=proposed)
        assert old.rematch is not None
        try:
            return join(user, old.rematch)
        except Refusal as refusal:
            if refusal.code != "game_over":
                raise
            message = gettext_noop("This game's rematch is over too. Start a new game.")
            raise Refusal("game_over", message) from None

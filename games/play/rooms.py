"""Getting people into the same game: by its code or id, or by quick play."""

from contextlib import suppress
from dataclasses import replace

import pglock
from django.db import transaction

from accounts.models import User
from games import store
from games.engine import Refusal, apply_choices, commands, default_setup
from games.engine.refusals import gettext_noop
from games.people import blocks
from games.play import admission, lobbies, maintenance
from games.play.directory import open_rooms
from games.store import Log

_QUICK_PLAY_CANDIDATES = 20


def join(
    user: User,
    game_id: str,
    seed: str | None = None,
    expected_version: int | None = None,
    *,
    has_code: bool = True,
) -> Log:
    with admission.seating(user):
        return sit_down(
            user, game_id, commands.Join(str(user.id), seed, has_code), expected_version
        )


def sit_down(
    user: User, game_id: str, command: commands.Join, expected_version: int | None = None
) -> Log:
    """Call it in `admission.seating`. A refusal may follow a write, so it must roll back."""
    admission.require_below_game_limit(user, game_id)
    is_newcomer = command.user not in store.load(game_id).state.users
    log = store.execute(game_id, replace(command, bot=user.is_bot), expected_version)
    state = log.state
    if state.setup.listed and state.status == "lobby" and command.user not in state.invited:
        admission.require_may_use_listed_rooms(user)
    if state.quick and is_newcomer and blocks.kept_apart(command.user, state.users):
        raise Refusal("room_full", gettext_noop("This room has no seat for you. Try another."))
    return lobbies.start_if_full(log)


def quick_play(user: User, preset: str | None, rules_version: int = 1) -> Log:
    """Seat the user in the quick-play room that will start soonest, or in a new one."""
    maintenance.require_accepting_games()
    admission.require_may_use_listed_rooms(user)
    setup = apply_choices("online", default_setup("online"), {"preset": preset, "listed": True})
    rooms = open_rooms(preset, rules_version).filter(quick=True)
    with admission.seating(user):
        # One at a time, or people arriving together would each open a room of their own.
        pglock.advisory("games.quick_play", xact=True, side_effect=pglock.Raise).acquire()
        candidates = rooms.order_by("created_at").values_list("id", flat=True)
        own = candidates.filter(players__user=user)
        for game_id in [*own[:1], *candidates[:_QUICK_PLAY_CANDIDATES]]:
            # Filled or started meanwhile, or a block stands in the way.
            with suppress(Refusal), transaction.atomic():
                return sit_down(user, str(game_id), commands.Join(str(user.id)))
        return lobbies.open_lobby(user, "online", setup, quick=True)

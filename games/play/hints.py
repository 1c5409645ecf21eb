"""The move that a CPU would suggest to the player whose turn it is."""

from django.utils import timezone

from accounts.models import User
from games import cpu, store
from games.cpu.player import Hint
from games.engine import (
    Refusal,
    public_events,
    seat_view,
)
from games.engine.refusals import gettext_noop
from games.engine.table import guards


def hint(user: User, game_id: str, expected_version: int | None) -> Hint:
    state, events = store.load(game_id)
    guards.require_seat(state, str(user.id))
    if not state.setup.hints:
        raise Refusal("forbidden", gettext_noop("Hints are off in this game."))
    guards.require_current(state, expected_version)
    seat = guards.require_turn(state, str(user.id))
    return cpu.hint(seat_view(state, seat, timezone.now()), public_events(state, events))

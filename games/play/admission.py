"""Whether a user may take a seat, whatever the game."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import transaction

from accounts import services as accounts
from accounts.models import User
from config import sql
from games.engine import Refusal
from games.engine.refusals import gettext_noop
from games.engine.state import LIVE_STATUSES

MAX_UNFINISHED_GAMES = 100
_UNFINISHED = f"""
    SELECT game.id::text FROM games_player AS player JOIN games_game AS game ON game.id = game_id
    WHERE player.user_id = %s AND player.seated AND game.status IN {tuple(LIVE_STATUSES)}
"""


@contextmanager
def seating(user: User) -> Iterator[None]:
    """A transaction in which to seat the user. Enter it before locking any game.

    A ban or an erasure either refuses it, or waits for it and then finds the seat. One user's
    requests also wait for each other, so those sent together cannot all pass the limit on games.
    """
    with transaction.atomic():
        accounts.hold(user.id)
        yield


def require_below_game_limit(user: User, game_id: str) -> None:
    """Refuse a seat in one game too many. Someone who has a seat in this one keeps it."""
    if not settings.THROTTLE:
        return
    unfinished = [id_ for (id_,) in sql.rows(_UNFINISHED, user.id)]
    if len(unfinished) >= MAX_UNFINISHED_GAMES and game_id not in unfinished:
        message = gettext_noop("You have {most} unfinished games. Finish or leave one first.")
        raise Refusal("forbidden", message, most=MAX_UNFINISHED_GAMES)


def require_may_use_listed_rooms(user: User) -> None:
    if user.guest and settings.LISTED_ROOMS_NEED_ACCOUNT:
        raise Refusal("forbidden", gettext_noop("Listed rooms need an account. Register first."))

"""Whether a user may take a seat, whatever the game."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import transaction

from accounts import services as accounts
from accounts.models import User
from games.engine import Refusal
from games.engine.refusals import gettext_noop
from games.engine.state import LIVE_STATUSES
from games.models import Player

MAX_UNFINISHED_GAMES = 100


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
    seats = Player.objects.filter(user=user, seated=True, game__status__in=LIVE_STATUSES)
    if seats.count() >= MAX_UNFINISHED_GAMES and not seats.filter(game_id=game_id).exists():
        message = gettext_noop("You have {most} unfinished games. Finish or leave one first.")
        raise Refusal("forbidden", message, most=MAX_UNFINISHED_GAMES)


def require_may_use_listed_rooms(user: User) -> None:
    if user.guest and settings.LISTED_ROOMS_NEED_ACCOUNT:
        raise Refusal("forbidden", gettext_noop("Listed rooms need an account. Register first."))

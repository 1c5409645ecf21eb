"""Following and blocking."""

from typing import Any

from django.db import transaction
from django.db.models import Q

from accounts import services as accounts
from accounts.models import User
from games.engine import Refusal
from games.engine.refusals import gettext_noop
from games.models.people import Block, Follow, Privacy
from games.people import invitations

MAX_LISTED = 1000  # For each user, in each of the two lists.


@transaction.atomic
def follow(user: User, other: User) -> None:
    _add(Follow, user, other)
    invitations.require_not_blocking(user, other)


@transaction.atomic
def block(user: User, other: User) -> None:
    """This also ends following them, and declines their invitations."""
    _add(Block, user, other)
    Follow.objects.filter(user=user, other=other).delete()
    invitations.decline_from(user, other)


def on_erasing(user: User, **_: Any) -> None:
    """Receives `accounts.signals.erasing`."""
    for model in (Follow, Block):
        model.objects.filter(Q(user=user) | Q(other=user)).delete()
    Privacy.objects.filter(user=user).delete()


def _add(model: type[Follow | Block], user: User, other: User) -> None:
    if other == user:
        raise Refusal("invalid", gettext_noop("You cannot follow or block yourself."), field="user")
    accounts.hold(user.id)  # One change at a time, and none while someone is inviting the user.
    if model.objects.filter(user=user).exclude(other=other).count() >= MAX_LISTED:
        message = gettext_noop("This list already has {most} players. Remove one first.")
        raise Refusal("forbidden", message, most=MAX_LISTED)
    model.objects.get_or_create(user=user, other=other)

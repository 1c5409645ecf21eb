"""Inviting a player to a lobby, if they allow it."""

from django.db import transaction
from django.db.models import Q

from accounts.models import User
from games import store
from games.engine import Refusal, commands
from games.engine.refusals import gettext_noop
from games.models import HeldSeat
from games.models.people import Follow, Privacy
from games.people.blocks import blocks
from games.people.directory import able_to_play
from games.store import Log

MAX_UNANSWERED = 100  # For each invited player.
MAX_UNANSWERED_FROM_ONE = 10  # So that nobody can use up another's allowance alone.


@transaction.atomic
def invite(host: User, game_id: str, invitee: User, expected_version: int | None) -> Log:
    # Their account before the game, as in a block, a ban or an erasure. Each of those then either
    # comes first and is seen below, or waits and finds the held seat.
    User.objects.select_for_update(no_key=True).get(id=invitee.id)
    command = commands.Invite(str(host.id), str(invitee.id), bot=invitee.is_bot)
    log = store.execute(game_id, command, expected_version)
    if log.state.seat_held_for(str(invitee.id)) is not None:
        require_not_blocking(host, invitee)
        _require_welcome(host, invitee)
        _require_below_limits(host, invitee)
    return log


def cancel(user: User, game_id: str, invitee_id: str, expected_version: int | None) -> Log:
    """Decline one's own invitation, or withdraw another's."""
    asker = str(user.id)
    command = (
        commands.Decline(asker) if asker == invitee_id else commands.Withdraw(asker, invitee_id)
    )
    return store.execute(game_id, command, expected_version)


def decline_from(user: User, inviter: User) -> None:
    """Decline their invitations, and the rematches in which they sit."""
    theirs = Q(invited_by=inviter.id) | Q(invited_by=None, game__players__user=inviter)
    held = HeldSeat.objects.filter(theirs, user=user, game__tournament_id=None)
    for game_id in sorted(set(held.values_list("game_id", flat=True))):
        store.execute(str(game_id), commands.Decline(str(user.id)))


def only_followed_may_invite(user: User) -> bool:
    return Privacy.objects.filter(user=user, only_followed_may_invite=True).exists()


def require_not_blocking(user: User, other: User) -> None:
    if blocks(str(user.id), str(other.id)):
        raise Refusal(
            "forbidden", gettext_noop("You have blocked this player. Unblock them first.")
        )


def _require_welcome(host: User, invitee: User) -> None:
    """Every cause gets the same answer, so that it gives away neither a block nor a ban."""
    follows_host = Follow.objects.filter(user=invitee, other=host)
    if (
        blocks(str(invitee.id), str(host.id))
        or (only_followed_may_invite(invitee) and not follows_host.exists())
        or not able_to_play().filter(id=invitee.id).exists()
    ):
        raise Refusal("forbidden", gettext_noop("This player is not taking invitations from you."))


def _require_below_limits(host: User, invitee: User) -> None:
    """The counts include the invitation that is being made."""
    held = HeldSeat.objects.filter(user=invitee)
    if held.filter(invited_by=host.id).count() > MAX_UNANSWERED_FROM_ONE:
        message = gettext_noop("This player has yet to answer {most} invitations from you.")
        raise Refusal("forbidden", message, most=MAX_UNANSWERED_FROM_ONE)
    if held.count() > MAX_UNANSWERED:
        message = gettext_noop("This player has yet to answer {most} invitations.")
        raise Refusal("forbidden", message, most=MAX_UNANSWERED)

"""What moderators, bans, erasures and merged guests do to tournaments."""

from contextlib import suppress
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet

from accounts.holdings import Holding
from accounts.models import User
from accounts.validation import NAME_CODE_POINTS
from games.engine.state import LeaveReason
from games.models.tournaments import Member, Tournament
from games.moderation import conflicts, log, redaction
from games.moderation.permissions import Action, require
from games.tournaments import store
from games.tournaments.core import commands


@transaction.atomic
def cancel(moderator: User, tournament: Tournament, reason: str) -> None:
    _record(moderator, Action.CANCEL_TOURNAMENT, tournament, reason)
    store.execute(str(tournament.id), commands.Annul())


@transaction.atomic
def rename(moderator: User, tournament: Tournament, name: str, reason: str) -> None:
    _record(moderator, Action.RENAME_TOURNAMENT, tournament, reason)
    Tournament.objects.filter(id=tournament.id).update(name=name)
    store.execute(str(tournament.id), commands.Rename())


def on_unseating(user: User, reason: LeaveReason, **_: Any) -> None:
    """Receives `games.moderation.erasure.unseating`. The user's results stay."""
    owner = user.owner or user
    erased_organiser = Q(tournament__organiser=owner) if reason == "erased" else Q()
    members = Member.objects.filter(Q(in_inbox=True) | erased_organiser)
    # An owner and their bots go one by one in a single transaction, so the first locks for all.
    _lock(members.filter(user__in=conflicts.selves(owner)))
    for tournament in _lock(members.filter(user=user)):
        _execute(tournament, commands.Expel(str(user.id), reason))
        if reason == "erased" and tournament.organiser_id == user.id:
            name = redaction.without_names(tournament.name, redaction.known_names([str(user.id)]))
            if name != tournament.name:
                Tournament.objects.filter(id=tournament.id).update(name=name[:NAME_CODE_POINTS])
                _execute(tournament, commands.Rename())


def merge_members(members: Holding, guest: User, account: User) -> None:
    for tournament in _lock(members.of(guest)):
        _execute(tournament, commands.MergeGuest(str(guest.id), str(account.id)))


def _lock(members: QuerySet[Member]) -> list[Tournament]:
    """Their tournaments, always in this order, so that two of these cannot deadlock."""
    tournaments = Tournament.objects.filter(id__in=members.values("tournament_id"))
    return list(tournaments.order_by("id").select_for_update(no_key=True))


def _execute(tournament: Tournament, command: commands.Command) -> None:
    with suppress(store.DamagedTournament):  # It must not stop a ban, an erasure or a login.
        store.execute(str(tournament.id), command)


def _record(moderator: User, action: Action, tournament: Tournament, reason: str) -> None:
    require(moderator, action)
    conflicts.require_outside_tournament(moderator, tournament)
    members = Member.objects.filter(tournament=tournament)
    named = map(str, members.values_list("user_id", flat=True))
    log.record(moderator, action, reason, named, tournament_id=tournament.id)

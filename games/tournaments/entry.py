"""Making a tournament, finding one and entering it."""

import secrets
import uuid
from contextlib import suppress
from datetime import datetime
from typing import Any

from django.conf import settings
from django.db import IntegrityError

from accounts.models import User
from accounts.signals import name_chosen
from games.engine import Refusal, Setup
from games.engine.refusals import gettext_noop
from games.models.tournaments import Member, Tournament
from games.play import admission, codes, maintenance
from games.tournaments import store
from games.tournaments.core import commands
from games.tournaments.core.state import State

NAME_LENGTH = 60
CODE_LENGTH = 6  # Not a room's length, so that one box can take either.
MAX_UNFINISHED = 20  # For each user, organised or entered.
_CODE_ATTEMPTS = 20


def create(user: User, name: str, setup: Setup, rounds: int, starts_at: datetime | None) -> State:
    if user.guest:
        message = gettext_noop("Organising a tournament needs an account. Register first.")
        raise Refusal("forbidden", message)
    with admission.seating(user):
        plan = {"setup": setup, "rounds": rounds, "starts_at": starts_at}
        return _open(user, str(uuid.uuid4()), name, **plan)


def run_again(user: User, last_id: str, name: str | None, starts_at: datetime | None) -> State:
    """The season's next night, with the same set-up. It is made only once."""
    proposed = str(uuid.uuid4())
    with admission.seating(user):
        last = store.execute(last_id, commands.LinkNextNight(str(user.id), proposed))
        if last.next_night and last.next_night != proposed:
            return store.load(last.next_night)
        return _open(
            user,
            proposed,
            name or Tournament.objects.get(id=last_id).name,
            setup=last.setup,
            rounds=last.planned_rounds,
            starts_at=starts_at,
            season=last.season,
            night=last.night + 1,
        )


def find(typed_code: str) -> str:
    """The id of the tournament with this code."""
    found = Tournament.objects.filter(code=codes.clean_code(typed_code, CODE_LENGTH) or "")
    for tournament_id in found.values_list("id", flat=True):
        return str(tournament_id)
    raise Refusal("not_found", gettext_noop("No tournament has this code."))


def enter(user: User, tournament_id: str) -> State:
    with admission.seating(user):
        _require_below_limit(user, tournament_id)
        return store.execute(tournament_id, commands.Enter(str(user.id), user.is_bot))


def _open(user: User, tournament_id: str, name: str, **plan: Any) -> State:
    """`plan` has the other fields of `commands.Create`."""
    maintenance.require_accepting_games()
    _require_below_limit(user, tournament_id)
    name_chosen.send(Tournament, owner=user, name=name)  # For the operator's word list.
    for _ in range(_CODE_ATTEMPTS):
        code, seed = codes.random_code(CODE_LENGTH), secrets.token_hex(16)
        with suppress(IntegrityError):
            command = commands.Create(str(user.id), code, seed, **plan)
            return store.create(tournament_id, name, command)
    raise Refusal("unavailable", gettext_noop("No room code is free. Try again in a moment."))


def _require_below_limit(user: User, tournament_id: str) -> None:
    others = Member.objects.filter(user=user, in_inbox=True).exclude(tournament_id=tournament_id)
    if settings.THROTTLE and others.count() >= MAX_UNFINISHED:
        message = gettext_noop("You have {most} unfinished tournaments. Leave or cancel one first.")
        raise Refusal("forbidden", message, most=MAX_UNFINISHED)

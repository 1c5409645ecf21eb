"""Making a tournament, and the commands on one. Each answers with the whole tournament."""

import hashlib
from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import Any, ClassVar

import msgspec
from django.db import transaction
from django.utils import timezone
from drf_spectacular.utils import (
    extend_schema,
    extend_schema_view,
)
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.auth import caller
from accounts.api.idempotency import key_of, key_parameter
from accounts.api.throttles import MoveThrottle, WriteThrottle
from accounts.limits import Limit
from accounts.models import User
from config.api.fields import StrictSerializer
from config.api.inputs import Values, validated
from games.api.tournaments.inputs import (
    EndingSerializer,
    NewTournamentSerializer,
    NextNightSerializer,
    RemovalSerializer,
)
from games.engine import Refusal, apply_choices, default_setup
from games.engine.refusals import gettext_noop
from games.models import IdempotencyKey
from games.tournaments import documents, entry, store
from games.tournaments.core import commands
from games.tournaments.core.state import State
from games.tournaments.documents import TournamentDict

_KEY = key_parameter("A repeat with the same key writes nothing and gets the tournament as it is.")


class NewTournamentThrottle(WriteThrottle):
    limit = Limit("new_tournaments", gettext_noop("You have made too many tournaments."))


def _run_once(request: Request, values: Values, action: Callable[[], State]) -> TournamentDict:
    """Run `action`, unless the request's Idempotency-Key says that it has run already."""
    if not (key := key_of(request)):
        return documents.describe(action())
    cleaned = msgspec.json.encode([request.path.lower(), values], order="sorted")
    fingerprint = hashlib.sha256(cleaned).hexdigest()
    with transaction.atomic():  # A refusal leaves the key unused.
        claim, is_first = IdempotencyKey.objects.get_or_create(
            user_id=caller(request).id,
            key=key,
            defaults={"fingerprint": fingerprint, "created_at": timezone.now()},
        )
        if is_first:
            claim.game_id = action().id
            claim.save(update_fields=["game_id"])
    if claim.fingerprint != fingerprint:
        message = gettext_noop("This Idempotency-Key was already used for a different request.")
        raise Refusal("idempotency_mismatch", message)
    return documents.describe(store.load(str(claim.game_id)))


class NewTournamentView(APIView):
    throttle_classes = (NewTournamentThrottle,)

    @extend_schema(
        parameters=[_KEY], request=NewTournamentSerializer, responses={201: TournamentDict}
    )
    def post(self, request: Request) -> Response:
        """Make a tournament.

        It needs an account. You organise it, and are not entered.
        """
        values = validated(NewTournamentSerializer, request.data)
        choices = values.get("setup", {}) | {"seats": values["table_size"]}
        setup = apply_choices("online", default_setup("online"), choices)
        starts_at: datetime | None = values.get("starts_at")
        create = partial(
            entry.create, caller(request), values["name"], setup, values["rounds"], starts_at
        )
        return Response(_run_once(request, values, create), 201)


class ActionView(APIView):
    throttle_classes: tuple[type[WriteThrottle], ...] = (MoveThrottle,)
    body: ClassVar[type[StrictSerializer]] = StrictSerializer
    status: ClassVar[int] = 200

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        body = None if cls.body is StrictSerializer else cls.body
        responses = {cls.status: TournamentDict}
        described = extend_schema(parameters=[_KEY], request=body, responses=responses)
        extend_schema_view(post=described)(cls)

    def post(self, request: Request, id: str) -> Response:
        values = validated(self.body, request.data)
        action = partial(self.perform, caller(request), id, values)
        return Response(_run_once(request, values, action), self.status)

    def perform(self, user: User, tournament_id: str, values: Values) -> State:
        raise NotImplementedError


class JoinView(ActionView):
    """Enter a tournament.

    You play from the next round. This is also how to come back after leaving or being paused.
    """

    def perform(self, user: User, tournament_id: str, values: Values) -> State:
        return entry.enter(user, tournament_id)


class LeaveView(ActionView):
    """Leave a tournament.

    You keep your points, and give up your seat unless its game is rated.
    """

    def perform(self, user: User, tournament_id: str, values: Values) -> State:
        return store.execute(tournament_id, commands.Leave(str(user.id)))


class StartView(ActionView):
    """Start a tournament.

    For the organiser. It deals the first round, and the others follow by themselves.
    """

    def perform(self, user: User, tournament_id: str, values: Values) -> State:
        return store.execute(tournament_id, commands.Start(str(user.id)))


class RemoveView(ActionView):
    """Remove a player from a tournament.

    For the organiser. The player leaves the standings, and cannot enter again.
    """

    body = RemovalSerializer

    def perform(self, user: User, tournament_id: str, values: Values) -> State:
        return store.execute(tournament_id, commands.Remove(str(user.id), values["user"]))


class HoldView(ActionView):
    """Hold the next round.

    For the organiser. The tables in play go on.
    """

    def perform(self, user: User, tournament_id: str, values: Values) -> State:
        return store.execute(tournament_id, commands.Hold(str(user.id)))


class ResumeView(ActionView):
    """Let the next round start.

    For the organiser, after a hold.
    """

    def perform(self, user: User, tournament_id: str, values: Values) -> State:
        return store.execute(tournament_id, commands.Resume(str(user.id)))


class EndView(ActionView):
    """End a tournament early.

    For the organiser. It finishes when the round in play does, or at once in a break.
    """

    body = EndingSerializer

    def perform(self, user: User, tournament_id: str, values: Values) -> State:
        return store.execute(tournament_id, commands.End(str(user.id), values["now"]))


class CancelView(ActionView):
    """Cancel a tournament.

    For the organiser. It has no winner, and does not count in its season.
    """

    def perform(self, user: User, tournament_id: str, values: Values) -> State:
        return store.execute(tournament_id, commands.Cancel(str(user.id)))


class AgainView(ActionView):
    """Run a tournament again.

    For the organiser, once it is over. It answers with the season's next night, which has the
    same set-up and no players, and is made only once.
    """

    throttle_classes = (NewTournamentThrottle,)
    body = NextNightSerializer
    status = 201

    def perform(self, user: User, tournament_id: str, values: Values) -> State:
        return entry.run_again(user, tournament_id, values.get("name"), values.get("starts_at"))

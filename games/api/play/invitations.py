"""Inviting a player to a lobby, and ending an invitation."""

from typing import Any
from uuid import UUID

from django.utils.translation import gettext_lazy, gettext_noop
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.auth import caller
from accounts.api.throttles import MoveThrottle, WriteThrottle
from accounts.limits import Limit
from accounts.models import User
from config.api.fields import TextField, plain
from config.api.inputs import Values, read_query
from games.api.handling import IDEMPOTENCY_KEY, VersionedSerializer, game_response, run_once
from games.api.play.commands import CommandView
from games.engine.views import View
from games.people import invitations
from games.standings.profiles import find_player
from games.store import Log

# Withdrawing and inviting again would otherwise ring one player's phone for the whole budget.
TO_ONE_PLAYER = Limit("invitations_to_one", gettext_noop("You have invited this player too often."))


class InvitationThrottle(WriteThrottle):
    limit = Limit("invitations", gettext_noop("You have sent too many invitations."))


@extend_schema_field(UUID)
class UserIdField(TextField):
    default_error_messages = {"not_an_id": gettext_lazy("Give a player's id.")}

    def to_internal_value(self, data: Any) -> str:
        try:
            return str(UUID(plain(super().to_internal_value(data))))
        except ValueError:
            self.fail("not_an_id")


class InvitationSerializer(VersionedSerializer):
    user = UserIdField()


class InviteView(CommandView):
    """Invite a player.

    For the host of an online lobby, except in quick play. A free seat is held for them, which
    they take with `POST /games/{id}/join`.
    """

    throttle_classes = (InvitationThrottle,)
    body = InvitationSerializer

    def perform(self, user: User, game_id: str, values: Values, expected: int | None) -> Log:
        invitee = find_player(values["user"])
        TO_ONE_PLAYER.take(f"{user.id} {invitee.id}")
        return invitations.invite(user, game_id, invitee, expected)


class InvitationView(APIView):
    throttle_classes = (MoveThrottle,)

    @extend_schema(parameters=[IDEMPOTENCY_KEY, VersionedSerializer], responses={200: View})
    def delete(self, request: Request, id: str, user: str) -> Response:
        """Decline or withdraw an invitation.

        For the invited player or the host. It frees the held seat, a rematch's too. If none is
        held, as when they have joined, nothing changes.
        """
        expected = read_query(request, VersionedSerializer).get("expected_version")
        log = run_once(
            request,
            {"user": user, "expected_version": expected},
            lambda: invitations.cancel(caller(request), id, user, expected),
            id,
        )
        return game_response(request, log.state)

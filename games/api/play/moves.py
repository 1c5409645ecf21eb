"""Calls, challenges and exacts: most of all requests, so each takes only one SQL statement."""

from django.db import Error
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import tokens
from accounts.api.auth import BearerAuthentication
from accounts.errors import Banned, InvalidToken
from config.api.fields import LenientBoolean, LenientInteger
from config.api.inputs import Values
from games.api.handling import VersionedSerializer, game_response, key_for, read_body, user_id
from games.api.play.commands import GameWriteView
from games.engine import Move, commands, make_call
from games.engine.table.setup import MAX_DICE, MAX_SEATS
from games.play.moves import make_move

_FOUND_BY_A_CHECK = (InvalidToken, Banned, Error)


class CallSerializer(VersionedSerializer):
    quantity = LenientInteger(min_value=1, max_value=MAX_SEATS * MAX_DICE)
    face = LenientInteger(min_value=1, max_value=6)
    pure = LenientBoolean(
        required=False,
        allow_null=True,
        help_text="Under `wild_ones: declared`: ones do not count. A call of ones is always pure.",
    )


class MoveView(GameWriteView):
    def get_authenticators(self) -> list[BaseAuthentication]:
        """The token is checked as the move is stored."""
        return [BearerAuthentication(tokens.presume)]

    def post(self, request: Request, id: str) -> Response:
        values = read_body(request, self.body)
        command = commands.Play(user_id(request), self.move(values))
        key, token = key_for(request, values, id), str(request.auth)
        log = make_move(id, command, values.get("expected_version"), key, token)
        return game_response(request, log.state)

    def move(self, values: Values) -> Move:
        raise NotImplementedError

    def handle_exception(self, exc: Exception) -> Response:
        """An ended token comes before any other fault, as on every other route."""
        if not isinstance(exc, _FOUND_BY_A_CHECK) and self.request.auth:
            try:
                tokens.authenticate(str(self.request.auth))
            except _FOUND_BY_A_CHECK as first:
                exc = first
        return super().handle_exception(exc)


class CallView(MoveView):
    """Make a call.

    Open the round, or raise the standing call.
    """

    body = CallSerializer

    def move(self, values: Values) -> Move:
        return make_call(values["quantity"], values["face"], values.get("pure"))


class ChallengeView(MoveView):
    """Challenge the call.

    Say that the standing call is too high, and reveal the dice.
    """

    def move(self, values: Values) -> Move:
        return "challenge"


class ExactView(MoveView):
    """Say exact.

    Say that the standing call is exactly right, and reveal the dice.
    """

    def move(self, values: Values) -> Move:
        return "exact"

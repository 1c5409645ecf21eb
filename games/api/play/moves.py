"""Calls, challenges, exacts and continues. Each answers with the caller's view."""

from django.http import HttpRequest
from rest_framework.request import Request
from rest_framework.response import Response

from config.api.fields import LenientBoolean, LenientInteger
from config.api.inputs import Values
from games.api.handling import VersionedSerializer, game_response, key_for, read_data, user_id
from games.api.play.commands import GameWriteView
from games.engine import commands, make_call
from games.engine.table.setup import MAX_DICE, MAX_SEATS
from games.play.moves import make_move
from games.store import Key

Step = commands.Play | commands.Continue


class CallSerializer(VersionedSerializer):
    quantity = LenientInteger(min_value=1, max_value=MAX_SEATS * MAX_DICE)
    face = LenientInteger(min_value=1, max_value=6)
    pure = LenientBoolean(
        required=False,
        allow_null=True,
        help_text="Under `wild_ones: declared`: ones do not count. A call of ones is always pure.",
    )


class MoveView(GameWriteView):
    """Most requests are moves, so each is stored with its key in one statement."""

    def post(self, request: Request, id: str) -> Response:
        move = self.read(request, request.data, user_id(request), id)
        return game_response(request, make_move(id, *move).state)

    def read(
        self, request: HttpRequest, data: Values, user: str, game_id: str
    ) -> tuple[Step, int | None, Key | None]:
        """The command, the version that it expects, and its key."""
        values = read_data(request, data, self.body)
        key = key_for(request, user, values, game_id)
        return self.command(user, values), values.get("expected_version"), key

    def command(self, user: str, values: Values) -> Step:
        raise NotImplementedError


class CallView(MoveView):
    """Make a call.

    Open the round, or raise the standing call.
    """

    body = CallSerializer

    def command(self, user: str, values: Values) -> Step:
        call = make_call(values["quantity"], values["face"], values.get("pure"))
        return commands.Play(user, call)


class ChallengeView(MoveView):
    """Challenge the call.

    Say that the standing call is too high, and reveal the dice.
    """

    def command(self, user: str, values: Values) -> Step:
        return commands.Play(user, "challenge")


class ExactView(MoveView):
    """Say exact.

    Say that the standing call is exactly right, and reveal the dice.
    """

    def command(self, user: str, values: Values) -> Step:
        return commands.Play(user, "exact")


class ContinueView(MoveView):
    """Continue.

    Go on to the next round, or let the next CPU move. Online, this marks you ready.
    """

    def command(self, user: str, values: Values) -> Step:
        return commands.Continue(user)

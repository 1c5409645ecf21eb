"""The commands on one game. Each answers with the caller's view."""

from typing import Any, ClassVar

from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.auth import caller
from accounts.api.throttles import MoveThrottle, WriteThrottle
from accounts.models import User
from config.api.fields import LenientBoolean, LenientInteger
from config.api.inputs import Values
from games import store
from games.api.handling import (
    IDEMPOTENCY_KEY,
    VersionedSerializer,
    game_response,
    key_for,
    read_body,
    run_once,
    user_id,
)
from games.api.play.seeds import SeedSerializer
from games.api.play.throttles import NewGameThrottle
from games.engine import Move, commands, make_call
from games.engine.table.setup import MAX_DICE, MAX_SEATS
from games.engine.views import View
from games.play import lobbies, moves, rematches, rooms
from games.store import Log


class CallSerializer(VersionedSerializer):
    quantity = LenientInteger(min_value=1, max_value=MAX_SEATS * MAX_DICE)
    face = LenientInteger(min_value=1, max_value=6)
    pure = LenientBoolean(
        required=False,
        allow_null=True,
        help_text="Under `wild_ones: declared`: ones do not count. A call of ones is always pure.",
    )


class KickSerializer(VersionedSerializer):
    seat = LenientInteger(min_value=0, max_value=MAX_SEATS - 1)


class StartSerializer(SeedSerializer):
    talk = LenientBoolean(
        required=False, help_text="The CPUs talk from the start, and not only once a player has."
    )


class CommandView(APIView):
    throttle_classes: tuple[type[WriteThrottle], ...] = (MoveThrottle,)
    body: ClassVar[type[VersionedSerializer]] = VersionedSerializer

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        described = extend_schema(parameters=[IDEMPOTENCY_KEY], request=cls.body, responses=View)
        extend_schema_view(post=described)(cls)

    def post(self, request: Request, id: str) -> Response:
        values = read_body(request, self.body)
        user, expected = caller(request), values.get("expected_version")
        log = run_once(request, values, lambda: self.perform(user, id, values, expected), id)
        return game_response(request, log.state)

    def perform(self, user: User, game_id: str, values: Values, expected: int | None) -> Log:
        raise NotImplementedError


class MoveView(CommandView):
    """Most requests are moves, so each is stored with its key in one statement."""

    def post(self, request: Request, id: str) -> Response:
        values = read_body(request, self.body)
        command = commands.Play(user_id(request), self.move(values))
        key = key_for(request, values, id)
        log = moves.make_move(id, command, values.get("expected_version"), key)
        return game_response(request, log.state)

    def move(self, values: Values) -> Move:
        raise NotImplementedError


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


class ContinueView(CommandView):
    """Continue.

    Go on to the next round, or let the next CPU move. Online, this marks you ready.
    """

    def perform(self, user: User, game_id: str, values: Values, expected: int | None) -> Log:
        return store.execute(game_id, commands.Continue(str(user.id)), expected)


class RejoinView(CommandView):
    """Take your seat.

    Come back after being away; in the lobby, set your seed. If the view has `can_join`, sit down.
    """

    body = SeedSerializer

    def perform(self, user: User, game_id: str, values: Values, expected: int | None) -> Log:
        return rooms.join(user, game_id, values.get("client_seed"), expected, has_code=False)


class StartView(CommandView):
    """Start the game.

    For the host, or any player once a slow game is full. CPUs fill the empty seats.
    """

    body = StartSerializer

    def perform(self, user: User, game_id: str, values: Values, expected: int | None) -> Log:
        seed, talk = values.get("client_seed"), values.get("talk", False)
        return lobbies.start(user, game_id, seed, expected, talk)


class PauseView(CommandView):
    """Pause the game.

    Stop the CPUs and refuse moves until you resume. Not online.
    """

    def perform(self, user: User, game_id: str, values: Values, expected: int | None) -> Log:
        return store.execute(game_id, commands.Pause(str(user.id)), expected)


class ResumeView(CommandView):
    """Resume the game.

    End your own pause. A moderator's freeze cannot be lifted this way.
    """

    def perform(self, user: User, game_id: str, values: Values, expected: int | None) -> Log:
        return store.execute(game_id, commands.Resume(str(user.id)), expected)


class LeaveView(CommandView):
    """Leave the game.

    Online, free your lobby seat or give your seat to a CPU for good. Otherwise, abandon.
    This also declines a seat that is held for you.
    """

    def perform(self, user: User, game_id: str, values: Values, expected: int | None) -> Log:
        return store.execute(game_id, commands.Leave(str(user.id)), expected)


class KickView(CommandView):
    """Remove a player from the lobby.

    For the host, except in quick play. The player cannot join again, unless invited. For a seat
    that is only held, it just withdraws the invitation.
    """

    body = KickSerializer

    def perform(self, user: User, game_id: str, values: Values, expected: int | None) -> Log:
        return store.execute(game_id, commands.Kick(str(user.id), values["seat"]), expected)


class RematchView(CommandView):
    """Ask for a rematch.

    Sit down in the game's follow-up: an unlisted lobby with the same setup, a new secret and
    a seat held for each player. If the last one is over, this opens another.
    """

    throttle_classes = (NewGameThrottle,)

    def perform(self, user: User, game_id: str, values: Values, expected: int | None) -> Log:
        return rematches.ask(user, game_id, expected)

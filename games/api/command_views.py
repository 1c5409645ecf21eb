"""The commands on one game. Each answers with the caller's view; its docstring is its manual."""

from typing import Any, ClassVar

from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.auth import caller
from accounts.models import User
from games import store
from games.api import inputs, outputs
from games.api.handling import IDEMPOTENCY_KEY, Values, game_response, read_body, run_once
from games.api.throttles import MoveThrottle, NewGameThrottle, WriteThrottle
from games.engine import Call, commands
from games.play import lobbies, moves, rooms
from games.store import Log


class CommandView(APIView):
    throttle_classes: tuple[type[WriteThrottle], ...] = (MoveThrottle,)
    body: ClassVar[type[inputs.VersionedSerializer]] = inputs.VersionedSerializer

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        described = extend_schema(
            parameters=[IDEMPOTENCY_KEY], request=cls.body, responses=outputs.GameSerializer
        )
        extend_schema_view(post=described)(cls)

    def post(self, request: Request, id: str) -> Response:
        values = read_body(request, self.body)
        user, expected = caller(request), values.get("expected_version")
        log = run_once(request, values, lambda: self.perform(user, id, values, expected), id)
        return game_response(request, log.state)

    def perform(self, user: User, game_id: str, values: Values, expected: int | None) -> Log:
        raise NotImplementedError


class CallView(CommandView):
    """Open the round, or raise the standing call."""

    body = inputs.CallSerializer

    def perform(self, user: User, game_id: str, values: Values, expected: int | None) -> Log:
        call = Call(values["quantity"], values["face"])
        return moves.make_move(game_id, commands.Play(str(user.id), call), expected)


class ChallengeView(CommandView):
    """Say that the standing call is too high, and reveal the dice."""

    def perform(self, user: User, game_id: str, values: Values, expected: int | None) -> Log:
        return moves.make_move(game_id, commands.Play(str(user.id), "challenge"), expected)


class ExactView(CommandView):
    """Say that the standing call is exactly right, and reveal the dice."""

    def perform(self, user: User, game_id: str, values: Values, expected: int | None) -> Log:
        return moves.make_move(game_id, commands.Play(str(user.id), "exact"), expected)


class ContinueView(CommandView):
    """Go on to the next round, or let the next CPU move. Online, this marks you ready."""

    def perform(self, user: User, game_id: str, values: Values, expected: int | None) -> Log:
        return store.execute(game_id, commands.Continue(str(user.id)), expected)


class RejoinView(CommandView):
    """Take your seat back after being away; in the lobby, set your seed."""

    body = inputs.SeedSerializer

    def perform(self, user: User, game_id: str, values: Values, expected: int | None) -> Log:
        command = commands.Rejoin(str(user.id), values.get("client_seed"))
        return store.execute(game_id, command, expected)


class StartView(CommandView):
    """Start the game, as host. CPUs fill the empty seats."""

    body = inputs.SeedSerializer

    def perform(self, user: User, game_id: str, values: Values, expected: int | None) -> Log:
        return lobbies.start(user, game_id, values.get("client_seed"), expected)


class PauseView(CommandView):
    """Stop the CPUs and refuse moves until you resume. Not online."""

    def perform(self, user: User, game_id: str, values: Values, expected: int | None) -> Log:
        return store.execute(game_id, commands.Pause(str(user.id)), expected)


class ResumeView(CommandView):
    """End your own pause. A moderator's freeze cannot be lifted this way."""

    def perform(self, user: User, game_id: str, values: Values, expected: int | None) -> Log:
        return store.execute(game_id, commands.Resume(str(user.id)), expected)


class LeaveView(CommandView):
    """Online, free your lobby seat or give your seat to a CPU for good. Otherwise, abandon."""

    def perform(self, user: User, game_id: str, values: Values, expected: int | None) -> Log:
        return store.execute(game_id, commands.Leave(str(user.id)), expected)


class KickView(CommandView):
    """Remove a player from the lobby, as host. They cannot join again."""

    body = inputs.KickSerializer

    def perform(self, user: User, game_id: str, values: Values, expected: int | None) -> Log:
        return store.execute(game_id, commands.Kick(str(user.id), values["seat"]), expected)


class RematchView(CommandView):
    """Sit down in the game's one follow-up: a lobby with the same setup and a new secret."""

    throttle_classes = (NewGameThrottle,)

    def perform(self, user: User, game_id: str, values: Values, expected: int | None) -> Log:
        return rooms.rematch(user, game_id, expected)

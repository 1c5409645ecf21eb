"""The commands on one game, other than those of `moves`. Each answers with the caller's view."""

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
    read_body,
    run_once,
)
from games.api.play.seeds import SeedSerializer
from games.api.play.throttles import NewGameThrottle
from games.engine import commands
from games.engine.table.setup import MAX_SEATS
from games.engine.views import View
from games.play import lobbies, rematches, rooms
from games.store import Log


class KickSerializer(VersionedSerializer):
    seat = LenientInteger(min_value=0, max_value=MAX_SEATS - 1)


class StartSerializer(SeedSerializer):
    talk = LenientBoolean(
        required=False, help_text="The CPUs talk from the start, and not only once a player has."
    )


class GameWriteView(APIView):
    """A POST to one game, described in the schema by its `body`."""

    throttle_classes: tuple[type[WriteThrottle], ...] = (MoveThrottle,)
    body: ClassVar[type[VersionedSerializer]] = VersionedSerializer

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        described = extend_schema(parameters=[IDEMPOTENCY_KEY], request=cls.body, responses=View)
        extend_schema_view(post=described)(cls)


class CommandView(GameWriteView):
    def post(self, request: Request, id: str) -> Response:
        values = read_body(request, self.body)
        user, expected = caller(request), values.get("expected_version")
        log = run_once(request, values, lambda: self.perform(user, id, values, expected), id)
        return game_response(request, log.state)

    def perform(self, user: User, game_id: str, values: Values, expected: int | None) -> Log:
        raise NotImplementedError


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

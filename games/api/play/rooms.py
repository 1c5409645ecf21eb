"""Finding and joining online rooms."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.auth import caller
from accounts.api.throttles import MoveThrottle
from config.api.fields import LenientChoice
from config.api.inputs import read_query
from config.api.paging import Page, PageQuery, paginate
from games import store
from games.api.handling import IDEMPOTENCY_KEY, game_response, read_body, run_once
from games.api.play.presets import RulesVersionSerializer
from games.api.play.seeds import SeedSerializer
from games.api.play.throttles import NewGameThrottle, WrongCodeThrottle, note_wrong_code
from games.engine import PRESETS, Refusal
from games.engine.views import View
from games.history import summaries
from games.moderation import names
from games.play import directory, rooms
from games.play.codes import clean_code
from games.store import Log


class QuickPlaySerializer(RulesVersionSerializer):
    preset = LenientChoice(tuple(PRESETS), required=False, allow_null=True)


class RoomsQuery(PageQuery, RulesVersionSerializer):
    preset = LenientChoice(tuple(PRESETS), required=False)


class RoomPage(Page):
    results: list[summaries.RoomSummary]


def _find(request: Request, code: str) -> str:
    try:
        return directory.find(code)
    except Refusal:
        note_wrong_code(request)
        raise


class RoomsView(APIView):
    @extend_schema(
        operation_id="rooms_list",
        parameters=[RoomsQuery],
        responses=RoomPage,
    )
    def get(self, request: Request) -> Response:
        """List open rooms.

        Listed rooms with a free seat, newest first.
        """
        query = read_query(request, RoomsQuery)
        found = directory.open_rooms(query.get("preset"), query.get("rules_version", 1))
        page, next_url = paginate(request, found, ("-created_at", "-id"), query["limit"])
        results = summaries.of_games(page)
        names.withhold(seat for room in results for seat in room["seats"])
        return Response(RoomPage(results=results, next=next_url))


class RoomView(APIView):
    throttle_classes = (WrongCodeThrottle,)

    @extend_schema(responses=View)
    def get(self, request: Request, code: str) -> Response:
        """Find a room by its code.

        Among the games that are not over.
        """
        return game_response(request, store.load(_find(request, code)).state)


class JoinRoomView(APIView):
    throttle_classes = (WrongCodeThrottle, MoveThrottle)

    @extend_schema(
        parameters=[IDEMPOTENCY_KEY],
        request=SeedSerializer,
        responses=View,
    )
    def post(self, request: Request, code: str) -> Response:
        """Join a room.

        Take a free seat. If you have one already, you get that one.
        """
        values = read_body(request, SeedSerializer)

        def join() -> Log:
            seed, expected = values.get("client_seed"), values.get("expected_version")
            return rooms.join(caller(request), _find(request, code), seed, expected)

        log = run_once(request, {**values, "code": clean_code(code)}, join)
        return game_response(request, log.state)


class QuickPlayView(APIView):
    throttle_classes = (NewGameThrottle,)

    @extend_schema(
        parameters=[IDEMPOTENCY_KEY],
        request=QuickPlaySerializer,
        responses=View,
    )
    def post(self, request: Request) -> Response:
        """Quick play.

        Sit down in a room that starts by itself: when it is full, or after 20 seconds.
        """
        values = read_body(request, QuickPlaySerializer)
        preset, version = values.get("preset"), values.get("rules_version", 1)
        log = run_once(request, values, lambda: rooms.quick_play(caller(request), preset, version))
        return game_response(request, log.state)

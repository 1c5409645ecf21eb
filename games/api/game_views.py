"""Making, changing and reading games."""

from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import ValidationError
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from accounts.api.auth import caller
from accounts.names import names_of
from config.api.paging import paginate
from games import store
from games.api import inputs, outputs
from games.api.handling import (
    IDEMPOTENCY_KEY,
    game_response,
    note_presence,
    read_body,
    read_query,
    run_once,
    user_id,
)
from games.api.throttles import MoveThrottle, NewGameThrottle
from games.engine import PRESETS, hand_for, public_events, view
from games.engine.table import guards
from games.history import summaries
from games.play import hints, lobbies


class PresetsView(APIView):
    authentication_classes = ()
    permission_classes = (AllowAny,)

    @extend_schema(operation_id="presets_list", responses=outputs.PresetListSerializer)
    def get(self, request: Request) -> Response:
        """The named sets of rules."""
        presets = [{"name": name, "rules": rules.as_dict()} for name, rules in PRESETS.items()]
        return Response({"results": presets})


class GamesView(APIView):
    throttle_classes = (NewGameThrottle,)

    @extend_schema(
        operation_id="games_list",
        parameters=[inputs.HistoryQuery],
        responses=outputs.GamePageSerializer,
    )
    def get(self, request: Request) -> Response:
        """Your games, newest first."""
        query = read_query(request, inputs.HistoryQuery)
        rows = summaries.history(caller(request), query)
        page, next_url = paginate(request, rows, summaries.NEWEST_FIRST, query["limit"])
        return Response({"results": summaries.of_players(page), "next": next_url})

    @extend_schema(
        parameters=[IDEMPOTENCY_KEY],
        request=inputs.NewGameSerializer,
        responses={201: outputs.GameSerializer},
    )
    def post(self, request: Request) -> Response:
        """Make a game. It waits in the lobby, with you in seat 0 as host."""
        values = read_body(request, inputs.NewGameSerializer)
        choices = {name: value for name, value in values.items() if name != "mode"}
        log = run_once(
            request, values, lambda: lobbies.create(caller(request), values["mode"], choices)
        )
        return game_response(request, log.state, 201)


class GameView(APIView):
    throttle_classes = (MoveThrottle,)

    @extend_schema(parameters=[inputs.PastQuery], responses=outputs.GameSerializer)
    def get(self, request: Request, id: str) -> Response:
        """The game as you may know it. Anyone with its id may watch."""
        at = read_query(request, inputs.PastQuery).get("at")
        log = store.load(id)
        if at is None:
            return game_response(request, log.state)
        if at > log.state.version:
            message = _("This game has only reached version {version}.")
            raise ValidationError({"at": [message.format(version=log.state.version)]})
        then = log.state_at(at)
        names = names_of(then.users)
        return Response(view(then, user_id(request), timezone.now(), names, past=True))

    @extend_schema(request=inputs.SetupChangeSerializer, responses=outputs.GameSerializer)
    def patch(self, request: Request, id: str) -> Response:
        """Change the setup, as host in the lobby. Outside online games, `pace` at any time."""
        choices = read_body(request, inputs.SetupChangeSerializer)
        expected_version = choices.pop("expected_version", None)
        log = lobbies.change_setup(caller(request), id, choices, expected_version)
        return game_response(request, log.state)


class EventsView(APIView):
    @extend_schema(parameters=[inputs.EventsQuery], responses=outputs.EventPageSerializer)
    def get(self, request: Request, id: str) -> Response:
        """The game's events. Hands, the secret and hashes are added once it is over."""
        query = read_query(request, inputs.EventsQuery)
        state, events = store.load(id)
        note_presence(request, state)
        last = query["after"] + query["limit"]
        next_url = replace_query_param(request.build_absolute_uri(), "after", last)
        return Response(
            {
                "results": public_events(state, events[query["after"] : last]),
                "next": next_url if last < state.version else None,
            }
        )


class HandView(APIView):
    @extend_schema(parameters=[inputs.VersionedSerializer], responses=outputs.HandSerializer)
    def get(self, request: Request, id: str) -> Response:
        """Your dice. In pass-and-play, those of the seat whose turn it is."""
        query = read_query(request, inputs.VersionedSerializer)
        state = store.load(id).state
        guards.require_seat(state, user_id(request))
        guards.require_current(state, query.get("expected_version"))
        return Response(hand_for(state, user_id(request)))


class HintView(APIView):
    @extend_schema(parameters=[inputs.VersionedSerializer], responses=outputs.HintSerializer)
    def get(self, request: Request, id: str) -> Response:
        """The odds and a suggestion for your turn, from your seat's knowledge alone."""
        query = read_query(request, inputs.VersionedSerializer)
        return Response(hints.hint(caller(request), id, query.get("expected_version")))

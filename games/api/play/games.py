"""Making, changing and reading games."""

from typing import Annotated

from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from accounts.api.auth import caller
from accounts.api.throttles import MoveThrottle
from accounts.names import names_of
from config.api.fields import LenientInteger, StrictSerializer
from config.api.inputs import read_query
from config.api.paging import MAX_PAGE, Page
from games import store
from games.api.handling import (
    IDEMPOTENCY_KEY,
    VersionedSerializer,
    game_response,
    note_presence,
    read_body,
    run_once,
    user_id,
)
from games.api.names import table_names
from games.api.play.setup import NewGameSerializer, SetupChangeSerializer
from games.api.play.throttles import NewGameThrottle
from games.cpu.player import Hint
from games.engine import hand_for, public_events, view
from games.engine.events.envelope import EventDict
from games.engine.rules.outcomes import Outcome
from games.engine.table import guards
from games.engine.views import Hand, View
from games.engine.visibility import outcomes_of
from games.play import hearing, hints, lobbies


class PastQuery(StrictSerializer):
    at = LenientInteger(required=False, min_value=1, help_text="The game as it was at a version.")


class EventsQuery(StrictSerializer):
    after = LenientInteger(default=0, min_value=0)
    limit = LenientInteger(default=500, min_value=1, max_value=MAX_PAGE)


class EventPage(Page):
    results: list[EventDict]
    outcomes: Annotated[list[Outcome], "One for each `dice_revealed` in `results`."]


class NewGameView(APIView):
    throttle_classes = (NewGameThrottle,)

    @extend_schema(
        parameters=[IDEMPOTENCY_KEY],
        request=NewGameSerializer,
        responses={201: View},
    )
    def post(self, request: Request) -> Response:
        """Make a game.

        It waits in the lobby, with you in seat 0 as host.
        """
        values = read_body(request, NewGameSerializer)
        choices = {name: value for name, value in values.items() if name != "mode"}
        log = run_once(
            request, values, lambda: lobbies.create(caller(request), values["mode"], choices)
        )
        return game_response(request, log.state, 201)


class GameView(APIView):
    throttle_classes = (MoveThrottle,)

    @extend_schema(parameters=[PastQuery], responses=View)
    def get(self, request: Request, id: str) -> Response:
        """Read a game.

        The game as you may know it. Anyone with its id may watch.
        """
        at = read_query(request, PastQuery).get("at")
        log = store.load(id)
        if at is None:
            return game_response(request, log.state)
        if at > log.state.version:
            message = _("This game has only reached version {version}.")
            raise ValidationError({"at": [message.format(version=log.state.version)]})
        then = log.state_at(at)
        names = table_names(then, names_of)
        return Response(view(then, user_id(request), timezone.now(), names, past=True))

    @extend_schema(request=SetupChangeSerializer, responses=View)
    def patch(self, request: Request, id: str) -> Response:
        """Change the setup.

        For the host, in the lobby, except in quick play. Outside online games, `pace` may change
        at any time.
        """
        choices = read_body(request, SetupChangeSerializer)
        expected_version = choices.pop("expected_version", None)
        log = lobbies.change_setup(caller(request), id, choices, expected_version)
        return game_response(request, log.state)


class EventsView(APIView):
    @extend_schema(parameters=[EventsQuery], responses=EventPage)
    def get(self, request: Request, id: str) -> Response:
        """List a game's events.

        Hands, the secret and hashes are added once it is over.
        """
        query = read_query(request, EventsQuery)
        state, events = store.load(id)
        note_presence(request, state)
        last = query["after"] + query["limit"]
        next_url = replace_query_param(request.build_absolute_uri(), "after", last)
        shown = events[query["after"] : last]
        unheard = hearing.unheard(state).get(user_id(request))
        page: EventPage = {
            "results": hearing.without_talk(public_events(state, shown), unheard),
            "outcomes": outcomes_of(shown),
            "next": next_url if last < state.version else None,
        }
        return Response(page)


class HandView(APIView):
    @extend_schema(parameters=[VersionedSerializer], responses=Hand)
    def get(self, request: Request, id: str) -> Response:
        """Read your dice.

        In pass-and-play, those of the seat whose turn it is.
        """
        query = read_query(request, VersionedSerializer)
        state = store.load(id).state
        guards.require_seat(state, user_id(request))
        guards.require_current(state, query.get("expected_version"))
        return Response(hand_for(state, user_id(request)))


class HintView(APIView):
    @extend_schema(parameters=[VersionedSerializer], responses=Hint)
    def get(self, request: Request, id: str) -> Response:
        """Get a hint.

        The odds and a suggestion for your turn, from your seat's knowledge alone.
        """
        query = read_query(request, VersionedSerializer)
        return Response(hints.hint(caller(request), id, query.get("expected_version")))

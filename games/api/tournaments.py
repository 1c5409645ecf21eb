"""Tournaments: making, entering, running and following one."""

import hashlib
from collections.abc import Callable, Collection
from datetime import datetime
from functools import cache, partial
from typing import Any, ClassVar

import msgspec
from django.db import transaction
from django.db.models import F
from django.http import HttpResponse
from django.utils import timezone, translation
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import (
    OpenApiResponse,
    extend_schema,
    extend_schema_field,
    extend_schema_view,
)
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.auth import caller
from accounts.api.idempotency import key_of, key_parameter
from accounts.api.throttles import MoveThrottle, WriteThrottle
from accounts.limits import Limit
from accounts.models import User
from accounts.validation import NAME_CODE_POINTS, clean_name
from config.api.fields import LenientBoolean, LenientInteger, StrictSerializer, TextField
from config.api.inputs import Values, read_query, validated
from config.api.paging import Page, PageQuery, paginate
from games.api.history import MomentField
from games.api.play.invitations import UserIdField
from games.api.play.setup import SetupSerializer
from games.api.play.throttles import WrongCodeThrottle, note_wrong_code
from games.api.stream.snapshots import Source
from games.api.stream.views import BackgroundQuery, StreamOpening, open_snapshots
from games.engine import Refusal, apply_choices, default_setup
from games.engine.refusals import gettext_noop
from games.engine.table.setup import MAX_SEATS, MIN_SEATS
from games.models import IdempotencyKey
from games.models.tournaments import Member
from games.tournaments import documents, entry, exports, store, summaries
from games.tournaments.core import commands
from games.tournaments.core.decide import MAX_ROUNDS
from games.tournaments.core.state import State
from games.tournaments.documents import TournamentDict

_KEY = key_parameter("A repeat with the same key writes nothing and gets the tournament as it is.")


class NewTournamentThrottle(WriteThrottle):
    limit = Limit("new_tournaments", gettext_noop("You have made too many tournaments."))


class TitleField(TextField):
    def __init__(self, **kwargs: Any) -> None:
        help_text = f"Any script; trimmed. At most {entry.NAME_LENGTH} characters."
        super().__init__(max_length=NAME_CODE_POINTS, help_text=help_text, **kwargs)

    def to_internal_value(self, data: Any) -> str:
        return clean_name(super().to_internal_value(data), entry.NAME_LENGTH)


@extend_schema_field(OpenApiTypes.DATETIME)
class StartField(MomentField):
    def validate_empty_values(self, data: Any) -> tuple[bool, Any]:
        return super().validate_empty_values(None if data == "" else data)  # A form's empty box.


class NextNightSerializer(StrictSerializer):
    name = TitleField(required=False)
    starts_at = StartField(
        required=False,
        allow_null=True,
        help_text="It starts by itself then; otherwise the organiser starts it. UTC by default.",
    )


class NewTournamentSerializer(NextNightSerializer):
    name = TitleField()
    rounds = LenientInteger(min_value=1, max_value=MAX_ROUNDS)
    table_size = LenientInteger(
        min_value=MIN_SEATS, max_value=MAX_SEATS, help_text="The most players at one table."
    )
    setup = SetupSerializer(
        required=False, help_text="As for an online game, but neither listed nor slow."
    )

    def validate(self, attrs: Values) -> Values:
        if attrs.get("setup", {}).get("seats", attrs["table_size"]) != attrs["table_size"]:
            raise ValidationError({"setup": [_("Leave seats out: table_size says how many.")]})
        return attrs


class RemovalSerializer(StrictSerializer):
    user = UserIdField()


class EndingSerializer(StrictSerializer):
    now = LenientBoolean(default=False, help_text="Call off the round in play, which then is void.")


class LatestQuery(StrictSerializer):
    latest = LenientBoolean(default=False, help_text="Of `tables`, give only the latest round's.")


class FollowQuery(LatestQuery, BackgroundQuery):
    pass


class SeasonQuery(StrictSerializer):
    season = LenientBoolean(default=False, help_text="The season's table instead.")


class TournamentPage(Page):
    results: list[summaries.OwnTournament]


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


class TournamentsView(APIView):
    throttle_classes = (NewTournamentThrottle,)

    @extend_schema(
        operation_id="tournaments_list", parameters=[PageQuery], responses=TournamentPage
    )
    def get(self, request: Request) -> Response:
        """List your tournaments.

        Those that you organise or have entered, newest first.
        """
        own = Member.objects.filter(user=caller(request)).select_related("tournament")
        rows = own.annotate(created_at=F("tournament__created_at"))
        limit = read_query(request, PageQuery)["limit"]
        page, next_url = paginate(request, rows, ("-created_at", "-tournament_id"), limit)
        return Response(TournamentPage(results=summaries.of_members(page), next=next_url))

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


class TournamentView(APIView):
    @extend_schema(parameters=[LatestQuery], responses=TournamentDict)
    def get(self, request: Request, id: str) -> Response:
        """Read a tournament.

        Anyone with its id may read it, and enter.
        """
        latest = read_query(request, LatestQuery)["latest"]
        return Response(documents.describe(store.load(id), latest=latest))


class CodeView(APIView):
    throttle_classes = (WrongCodeThrottle,)

    @extend_schema(parameters=[LatestQuery], responses=TournamentDict)
    def get(self, request: Request, code: str) -> Response:
        """Find a tournament by its code."""
        latest = read_query(request, LatestQuery)["latest"]
        try:
            found = entry.find(code)
        except Refusal:
            note_wrong_code(request)
            raise
        return Response(documents.describe(store.load(found), latest=latest))


@cache  # Readers of one source share each frame.
def _source(latest: bool, language: str) -> Source:
    def read(tournament_ids: Collection[str]) -> dict[str, TournamentDict]:
        with translation.override(language):  # An erased player's name is translated.
            return documents.read(tournament_ids, latest=latest)

    return Source("tournament", documents.stamps, read)


class TournamentStreamView(APIView):
    @extend_schema(
        parameters=[FollowQuery],
        responses={
            (200, "text/event-stream"): OpenApiResponse(
                {"type": "string", "x-data": {"$ref": TournamentDict}},
                "Frames of `event: tournament` and `data: <Tournament as JSON>`.",
            )
        },
    )
    def get(self, request: Request, id: str) -> StreamOpening:
        """Follow a tournament live.

        Each frame holds the whole tournament: at once, and within a second or so of a change.
        """
        query = read_query(request, FollowQuery)
        store.load(id)  # Or `not_found`.
        source = _source(query["latest"], translation.get_language())
        return open_snapshots(request, source, id, query["background"])


class SeasonView(APIView):
    @extend_schema(responses=summaries.Season)
    def get(self, request: Request, id: str) -> Response:
        """Read a season's table.

        The sum of the finished nights in this tournament's season.
        """
        return Response(summaries.season(store.load(id).season))


class StandingsExportView(APIView):
    @extend_schema(parameters=[SeasonQuery], responses={(200, "text/csv"): OpenApiTypes.STR})
    def get(self, request: Request, id: str) -> HttpResponse:
        """Export the standings as CSV.

        As they are now, with each round's points.
        """
        of_season, state = read_query(request, SeasonQuery)["season"], store.load(id)
        if of_season:
            kind, content = "season", exports.of_season(summaries.season(state.season))
        else:
            kind, content = "tournament", exports.of_tournament(documents.describe(state))
        disposition = content_disposition_header(True, f"liarsdice-{kind}-{state.code}.csv")
        headers = {"Content-Disposition": disposition}
        return HttpResponse(content, content_type="text/csv; charset=utf-8", headers=headers)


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

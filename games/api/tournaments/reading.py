"""Listing, finding, following and exporting tournaments."""

from collections.abc import Collection
from functools import cache

from django.db.models import F
from django.http import HttpResponse
from django.utils import translation
from django.utils.http import content_disposition_header
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import (
    OpenApiResponse,
    extend_schema,
)
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.auth import caller
from config.api.fields import LenientBoolean, StrictSerializer
from config.api.inputs import read_query
from config.api.paging import Page, PageQuery, paginate
from games.api.play.throttles import WrongCodeThrottle, note_wrong_code
from games.api.stream.snapshots import Source
from games.api.stream.views import BackgroundQuery, StreamOpening, open_snapshots
from games.engine import Refusal
from games.models.tournaments import Member
from games.tournaments import documents, entry, exports, store, summaries
from games.tournaments.documents import TournamentDict


class LatestQuery(StrictSerializer):
    latest = LenientBoolean(default=False, help_text="Of `tables`, give only the latest round's.")


class FollowQuery(LatestQuery, BackgroundQuery):
    pass


class SeasonQuery(StrictSerializer):
    season = LenientBoolean(default=False, help_text="The season's table instead.")


class TournamentPage(Page):
    results: list[summaries.OwnTournament]


class TournamentListView(APIView):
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

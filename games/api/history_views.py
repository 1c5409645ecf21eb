"""Routes for looking back: review, export, profiles and the leaderboard."""

from contextlib import ExitStack
from tempfile import SpooledTemporaryFile

import msgspec
from django.http import FileResponse
from django.urls import path
from django.utils.http import content_disposition_header
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from accounts.api.auth import caller
from config.api.fields import LenientInteger, StrictSerializer
from games.api import history_outputs as outputs
from games.api import inputs
from games.api.handling import read_query
from games.history import exports, reviews
from games.standings import leaderboard, profiles

_CSV_BYTES_IN_MEMORY = 2**20


class LeaderboardQuery(StrictSerializer):
    cursor = LenientInteger(
        default=0, min_value=0, max_value=10**9, help_text="From the last page's `next`."
    )
    limit = LenientInteger(default=50, min_value=1, max_value=inputs.MAX_PAGE)


class ReviewView(APIView):
    @extend_schema(responses=outputs.ReviewSerializer)
    def get(self, request: Request, id: str) -> Response:
        """Every move judged, and luck set apart from decisions. Only once the game is over."""
        return Response(msgspec.Raw(reviews.review_json(id)))


class ExportView(APIView):
    @extend_schema(responses=outputs.ExportSerializer)
    def get(self, request: Request, id: str) -> Response:
        """The whole game, for `liarsdice verify`. Only once it is over."""
        disposition = content_disposition_header(True, exports.file_name(id)) or ""
        return Response(exports.export_game(id), headers={"Content-Disposition": disposition})


class HistoryExportView(APIView):
    @extend_schema(
        operation_id="games_export_list",
        parameters=[inputs.HistoryFilter],
        responses={(200, "text/csv"): OpenApiTypes.STR},
    )
    def get(self, request: Request) -> FileResponse:
        """Your games as a spreadsheet, newest first."""
        filters = read_query(request, inputs.HistoryFilter)
        # Written whole first: a failure is then an error answer, not a file that looks complete.
        with ExitStack() as on_failure:
            file = on_failure.enter_context(SpooledTemporaryFile(_CSV_BYTES_IN_MEMORY))
            exports.write_history(caller(request), filters, file)
            file.seek(0)
            on_failure.pop_all()
        return FileResponse(
            file,
            as_attachment=True,
            filename=exports.HISTORY_FILE_NAME,
            content_type="text/csv; charset=utf-8",
        )


class ProfileView(APIView):
    @extend_schema(responses=outputs.ProfileSerializer)
    def get(self, request: Request, id: str) -> Response:
        """A player's public statistics and rating. They follow a game by a second or two."""
        return Response(profiles.profile(profiles.find_player(id)))


class LeaderboardView(APIView):
    @extend_schema(
        operation_id="leaderboard_list",
        parameters=[LeaderboardQuery],
        responses=outputs.LeaderboardSerializer,
    )
    def get(self, request: Request) -> Response:
        """Rated players, best first."""
        query = read_query(request, LeaderboardQuery)
        skip, limit = query["cursor"], query["limit"]
        rows = leaderboard.page(skip, limit + 1)
        next_url = replace_query_param(request.build_absolute_uri(), "cursor", skip + limit)
        return Response({"results": rows[:limit], "next": next_url if rows[limit:] else None})


urlpatterns = [
    path("games/export", HistoryExportView.as_view()),
    path("games/<id:id>/review", ReviewView.as_view()),
    path("games/<id:id>/export", ExportView.as_view()),
    path("users/<id:id>", ProfileView.as_view()),
    path("leaderboard", LeaderboardView.as_view()),
]

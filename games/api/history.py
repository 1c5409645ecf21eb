"""Looking back: the caller's games, reviews and exports."""

import re
from contextlib import ExitStack
from datetime import UTC, datetime, time
from tempfile import SpooledTemporaryFile
from typing import Any

import msgspec
from django.http import FileResponse
from django.utils.dateparse import parse_date
from django.utils.http import content_disposition_header
from django.utils.translation import gettext_lazy as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.auth import caller
from config.api.fields import LenientBoolean, LenientChoice, StrictSerializer, plain
from config.api.inputs import read_query
from config.api.paging import Page, PageQuery, paginate
from games.api.play.setup import PRESET_NAMES
from games.engine.state import STATUSES
from games.engine.table.setup import MODES
from games.history import exports, reviews, summaries
from games.models.summaries import RESULTS
from games.review.export import Export
from games.review.shapes import MoveDetail, Review

_CSV_BYTES_IN_MEMORY = 2**20
# A date, then perhaps a time. Python would take any character between the two, even a digit, and
# so read a Unix time such as 1901011200 as a moment in 1901.
_MOMENT = re.compile(r"(\d{4}-\d\d?-\d\d?|\d{4}-?W\d\d(-?\d)?|(19|20)\d{6})([Tt_ ].+)?")


@extend_schema_field({"type": "string", "example": "2026-12-25"})
class MomentField(serializers.DateTimeField):
    """A time, or a whole day in UTC: its first moment, or with `end_of_day` its last."""

    default_error_messages = {
        "invalid": _("Give a date or a time such as 2026-12-25 or 2026-12-25T09:30:00Z.")
    }

    def __init__(self, *, end_of_day: bool = False, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.end_of_day = end_of_day

    def to_internal_value(self, value: Any) -> datetime:
        # The + of a time zone arrives as a space when nobody escaped it.
        text = re.sub(r"(?<=\d:\d\d)([\d:.]*) (\d\d:?\d\d)$", r"\1+\2", plain(str(value)))
        text = text.replace("/", "-")
        if not _MOMENT.fullmatch(text):
            self.fail("invalid")
        try:
            day = parse_date(text)
        except ValueError:
            self.fail("invalid")
        if day:
            return datetime.combine(day, time.max if self.end_of_day else time.min, UTC)
        return super().to_internal_value(text)


class HistoryFilter(StrictSerializer):
    status = LenientChoice(STATUSES, required=False)
    mode = LenientChoice(MODES, required=False)
    preset = LenientChoice(PRESET_NAMES, required=False)
    result = LenientChoice(RESULTS, required=False)
    since = MomentField(required=False, help_text="Created at or after this time or day (UTC).")
    until = MomentField(
        required=False, end_of_day=True, help_text="Created at or before this time or day (UTC)."
    )


class HistoryQuery(HistoryFilter, PageQuery):
    resumable = LenientBoolean(
        default=False,
        help_text="Only lobbies and live games in which you still sit, the last active first.",
    )
    my_turn = LenientBoolean(required=False, help_text="Whether you may move in the game now.")


class GamePage(Page):
    results: list[summaries.GameSummary]


class GameListView(APIView):
    @extend_schema(
        operation_id="games_list",
        parameters=[HistoryQuery],
        responses=GamePage,
    )
    def get(self, request: Request) -> Response:
        """List your games.

        Newest first.
        """
        query = read_query(request, HistoryQuery)
        rows = summaries.with_last_activity(summaries.history(caller(request), query))
        order = summaries.NEWEST_FIRST
        if query["resumable"]:
            rows, order = summaries.resumable(rows), summaries.LAST_ACTIVE_FIRST
        page, next_url = paginate(request, rows, order, query["limit"])
        return Response(GamePage(results=summaries.of_players(page), next=next_url))


class ReviewView(APIView):
    @extend_schema(responses=Review)
    def get(self, request: Request, id: str) -> Response:
        """Review a game.

        Every move judged, and luck set apart from decisions. Only once the game is over.
        """
        return Response(msgspec.Raw(reviews.review_json(id)))


class MoveDetailView(APIView):
    @extend_schema(operation_id="games_review_move", responses=MoveDetail)
    def get(self, request: Request, id: str, version: int) -> Response:
        """Look closer at one move.

        What the calls had said about each opponent's dice, and what Hard does with other hands.
        Only once the game is over.
        """
        return Response(reviews.move_detail(id, version))


class ExportView(APIView):
    @extend_schema(responses=Export)
    def get(self, request: Request, id: str) -> Response:
        """Export a game.

        The whole game, for `liarsdice verify`. Only once it is over.
        """
        disposition = content_disposition_header(True, exports.file_name(id)) or ""
        return Response(exports.export_game(id), headers={"Content-Disposition": disposition})


class HistoryExportView(APIView):
    @extend_schema(
        operation_id="games_export_list",
        parameters=[HistoryFilter],
        responses={(200, "text/csv"): OpenApiTypes.STR},
    )
    def get(self, request: Request) -> FileResponse:
        """Export your games as CSV.

        For a spreadsheet, newest first.
        """
        filters = read_query(request, HistoryFilter)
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

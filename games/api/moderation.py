"""Reporting a player to the moderators."""

from django.utils.translation import gettext_noop as _
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.auth import caller
from accounts.api.throttles import WriteThrottle
from accounts.limits import Limit
from config.api.fields import LenientChoice, LenientInteger, TextField
from games.api.handling import (
    IDEMPOTENCY_KEY,
    VersionedSerializer,
    game_response,
    read_body,
    run_once,
)
from games.engine.table.setup import MAX_SEATS
from games.engine.views import View
from games.models.moderation import TEXT_LENGTH, Report
from games.moderation import reports


class ReportThrottle(WriteThrottle):
    limit = Limit("reports", _("You have sent too many reports."))


class ReportSerializer(VersionedSerializer):
    seat = LenientInteger(min_value=0, max_value=MAX_SEATS - 1)
    reason = LenientChoice(Report.Reason.values)
    text = TextField(required=False, allow_blank=True, allow_null=True, max_length=TEXT_LENGTH)


class ReportsView(APIView):
    """Report a player.

    Name the seat that they played. Only the moderators see a report.
    You can report a player once for each reason in a game. The same report again writes nothing.
    """

    throttle_classes = (ReportThrottle,)

    @extend_schema(
        parameters=[IDEMPOTENCY_KEY],
        request=ReportSerializer,
        responses={201: View},
    )
    def post(self, request: Request, id: str) -> Response:
        values = read_body(request, ReportSerializer)
        log = run_once(request, values, lambda: reports.file(caller(request), id, **values), id)
        return game_response(request, log.state, 201)

"""The coach: insights, drills and the daily position."""

from typing import Any, cast
from uuid import UUID

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.auth import caller
from accounts.api.throttles import MoveThrottle
from config.api.fields import LenientBoolean, LenientChoice, LenientInteger, StrictSerializer
from config.api.inputs import Values, read_query, validated
from games.coaching import daily, drills, insights, library, retries, shapes
from games.engine.rules.moves import MoveDict
from games.engine.table.setup import MAX_DICE, MAX_SEATS
from games.review.shapes import JudgedMove

_OPTIONAL: dict[str, Any] = {"required": False, "allow_null": True}


class DrillMoveSerializer(StrictSerializer):
    move = LenientChoice(("call", "challenge", "exact"), default="call")
    quantity = LenientInteger(**_OPTIONAL, min_value=1, max_value=MAX_SEATS * MAX_DICE)
    face = LenientInteger(**_OPTIONAL, min_value=1, max_value=6)
    pure = LenientBoolean(**_OPTIONAL, help_text="As in a game's call.")

    def validate(self, values: Values) -> Values:
        if values["move"] == "call":
            wrong = [name for name in ("quantity", "face") if not values.get(name)]
            message = _("A call needs a quantity and a face.")
        else:
            wrong = [name for name in ("quantity", "face", "pure") if values.get(name)]
            message = _("Only a call takes this.")
        if wrong:
            raise ValidationError(dict.fromkeys(wrong, message))
        return values


class ThemeQuery(StrictSerializer):
    theme = LenientChoice(
        library.THEMES, required=False, help_text="Only graded positions on this theme."
    )


def _move_in(request: Request) -> MoveDict:
    return cast(MoveDict, validated(DrillMoveSerializer, request.data))


class InsightsView(APIView):
    @extend_schema(operation_id="me_insights", responses=insights.Insights)
    def get(self, request: Request) -> Response:
        """Read your insights.

        Your costliest habits, your tells and your results, from the reviews of your latest games.
        Workers make those in their spare time.
        """
        return Response(insights.insights(caller(request)))


class DrillProgressView(APIView):
    @extend_schema(operation_id="me_drills", responses=shapes.DrillProgress)
    def get(self, request: Request) -> Response:
        """Count your drills.

        How many are due, and how far you are in each theme.
        """
        return Response(drills.progress(caller(request)))


class NextDrillView(APIView):
    @extend_schema(
        operation_id="me_drills_next", parameters=[ThemeQuery], responses=shapes.DrillDict
    )
    def get(self, request: Request) -> Response:
        """Get your next drill.

        One of your own mistakes if any is due, or else a graded position. It stays the same until
        you answer it.
        """
        return Response(drills.next_drill(caller(request), **read_query(request, ThemeQuery)))


class DailyView(APIView):
    @extend_schema(operation_id="drills_daily", responses=shapes.Daily)
    def get(self, request: Request) -> Response:
        """Get the daily position.

        The same for everyone until midnight in UTC. Answer it as any drill.
        """
        return Response(daily.read(caller(request), daily.today()))


class DrillView(APIView):
    @extend_schema(operation_id="drills_retrieve", responses=shapes.DrillDict)
    def get(self, request: Request, id: str) -> Response:
        """Read a drill.

        One of your mistakes, or a graded position.
        """
        return Response(drills.read(caller(request), UUID(id)))


class AnswerView(APIView):
    throttle_classes = (MoveThrottle,)

    @extend_schema(
        operation_id="drills_answer", request=DrillMoveSerializer, responses=shapes.DrillAnswer
    )
    def post(self, request: Request, id: str) -> Response:
        """Answer a drill.

        The move is judged as in a review. Only your first answer since the drill fell due counts,
        so this is safe to repeat.
        """
        user, move, day = caller(request), _move_in(request), daily.day_of(UUID(id))
        return Response(
            daily.answer(user, day, move) if day else drills.answer(user, UUID(id), move)
        )


class RetryView(APIView):
    throttle_classes = (MoveThrottle,)

    @extend_schema(operation_id="games_retry_position", responses=shapes.Question)
    def get(self, request: Request, id: str, version: int) -> Response:
        """Go back to a move.

        The position before it, as its seat saw it. Only once the game is over.
        """
        return Response(retries.question(caller(request), id, version))

    @extend_schema(operation_id="games_retry", request=DrillMoveSerializer, responses=JudgedMove)
    def post(self, request: Request, id: str, version: int) -> Response:
        """Try another move.

        It is judged as the review would have judged it. Nothing is stored.
        """
        return Response(retries.answer(id, version, _move_in(request)))

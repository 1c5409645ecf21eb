from functools import partial

from django.http import StreamingHttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts import tokens
from accounts.names import recent_names
from config.api.fields import LenientInteger, StrictSerializer
from config.api.inputs import read_query
from config.api.problems import Problem
from games import store
from games.api.handling import note_presence, user_id
from games.api.names import table_names
from games.api.stream.frames import StreamUpdate, frame
from games.api.stream.hub import MAX_STREAMS_PER_USER, hub
from games.api.stream.reader import Subscription
from games.play import hearing

_RESUME_HEADER = "Last-Event-ID"


class StreamQuery(StrictSerializer):
    after = LenientInteger(
        required=False, min_value=0, help_text="As `Last-Event-ID`, which wins over it."
    )


class StreamOpening(StreamingHttpResponse):
    """The first frame. Our ASGI application hands the connection to the hub after it; any other
    server closes it, and a client that reconnects is then simply polling."""

    def __init__(self, first_frame: bytes, subscription: Subscription) -> None:
        headers = {"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"}
        super().__init__([first_frame], content_type="text/event-stream", headers=headers)
        self.subscribe = partial(hub.subscribe, subscription)


class StreamView(APIView):
    @extend_schema(
        parameters=[
            StreamQuery,
            OpenApiParameter(
                _RESUME_HEADER,
                {"type": "integer", "minimum": 0},
                OpenApiParameter.HEADER,
                description="The last version you have. The first frame holds the events after it.",
            ),
        ],
        responses={
            (200, "text/event-stream"): OpenApiResponse(
                {"type": "string", "x-data": {"$ref": StreamUpdate}},
                "Frames of `event: update`, `id: <version>` and `data: <StreamUpdate as JSON>`.",
            )
        },
    )
    def get(self, request: Request, id: str) -> StreamOpening:
        """Follow a game live.

        The first frame comes at once; none is skipped or repeated.
        """
        after, user = _resume_point(request), user_id(request)
        log = store.load(id)
        if hub.is_at_limit(user):
            detail = _("You have {most} streams open already. Close one first.")
            raise Problem("throttled", detail.format(most=MAX_STREAMS_PER_USER), retry_after=5)
        state = log.state
        note_presence(request, state)
        names = table_names(state, recent_names)
        after = state.version if after is None else after
        # A client that is ahead of the log saw events that a restored backup lacks.
        first = frame(
            log, user, None if after > state.version else after, names, hearing.unheard(state)
        )
        return StreamOpening(
            first, Subscription(user, tokens.digest(str(request.auth)), state, names)
        )


def _resume_point(request: Request) -> int | None:
    after: int | None = read_query(request, StreamQuery).get("after")
    if header := request.headers.get(_RESUME_HEADER):
        try:
            after = LenientInteger(min_value=0).run_validation(header)
        except ValidationError as error:
            raise ValidationError({_RESUME_HEADER: error.detail}) from None
    return after

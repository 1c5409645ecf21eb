from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial

from django.http import StreamingHttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts import tokens
from accounts.names import recent_names
from config.api.fields import LenientBoolean, LenientInteger, StrictSerializer
from config.api.inputs import read_query
from config.api.problems import Problem
from games import store
from games.api.handling import note_presence, user_id
from games.api.names import table_names
from games.api.stream.base import Stream
from games.api.stream.frames import StreamUpdate, Update
from games.api.stream.hub import MAX_STREAMS_PER_USER, hub
from games.api.stream.reader import Subscription
from games.api.stream.snapshots import SnapshotReader, Source
from games.play import hearing

_RESUME_HEADER = "Last-Event-ID"


class BackgroundQuery(StrictSerializer):
    background = LenientBoolean(
        default=False, help_text="Nobody is looking at this stream, so it holds back no push."
    )


class StreamQuery(BackgroundQuery):
    after = LenientInteger(
        required=False, min_value=0, help_text="As `Last-Event-ID`, which wins over it."
    )


class StreamOpening(StreamingHttpResponse):
    """The first frame. Our ASGI application hands the connection to the hub after it; any other
    server closes it, and a client that reconnects is then simply polling."""

    def __init__(
        self, first_frame: bytes, subscribe: Callable[[], AbstractContextManager[Stream]]
    ) -> None:
        headers = {"Cache-Control": "no-store, no-transform", "X-Accel-Buffering": "no"}
        super().__init__([first_frame], content_type="text/event-stream", headers=headers)
        self.subscribe = subscribe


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
        query, user = read_query(request, StreamQuery), user_id(request)
        after = _resume_point(request, query.get("after"))
        log = store.load(id)
        _require_below_limit(user)
        state = log.state
        note_presence(request, state)
        names = table_names(state, recent_names)
        after = state.version if after is None else after
        # A client that is ahead of the log saw events that a restored backup lacks.
        since = None if after > state.version else after
        first = Update(log, names, hearing.unheard(state)).frame_for(user, since)
        digest = tokens.digest(str(request.auth))
        subscription = Subscription(user, digest, state, names, query["background"])
        return StreamOpening(first, partial(hub.subscribe, subscription))


def open_snapshots(request: Request, source: Source, key: str, background: bool) -> StreamOpening:
    """Start a stream that sends one of the source's documents, at once and on every change."""
    user = user_id(request)
    _require_below_limit(user)
    reader = SnapshotReader(user, tokens.digest(str(request.auth)), background, source, key)
    return StreamOpening(reader.read_first_frame(), partial(hub.follow, reader))


def _require_below_limit(user: str) -> None:
    if hub.is_at_limit(user):
        detail = _("You have {most} streams open already. Close one first.")
        raise Problem("throttled", detail.format(most=MAX_STREAMS_PER_USER), retry_after=5)


def _resume_point(request: Request, after: int | None) -> int | None:
    if header := request.headers.get(_RESUME_HEADER):
        try:
            after = LenientInteger(min_value=0).run_validation(header)
        except ValidationError as error:
            raise ValidationError({_RESUME_HEADER: error.detail}) from None
    return after

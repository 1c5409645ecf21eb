"""The caller's inbox."""

from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from config.api.inputs import read_query
from games.api.handling import user_id
from games.api.stream.snapshots import Source
from games.api.stream.views import BackgroundQuery, StreamOpening, open_snapshots
from games.notifications import inbox

INBOXES = Source("inbox", inbox.stamps, inbox.read)


class InboxView(APIView):
    @extend_schema(operation_id="inbox", responses=inbox.Inbox)
    def get(self, request: Request) -> Response:
        """See what waits for you.

        Where it is your turn, who has invited you, who wants a rematch, and your tournaments.
        """
        user = user_id(request)
        return Response(inbox.read([user])[user])


class InboxStreamView(APIView):
    @extend_schema(
        operation_id="inbox_stream",
        parameters=[BackgroundQuery],
        responses={
            (200, "text/event-stream"): OpenApiResponse(
                {"type": "string", "x-data": {"$ref": inbox.Inbox}},
                "Frames of `event: inbox` and `data: <Inbox as JSON>`.",
            )
        },
    )
    def get(self, request: Request) -> StreamOpening:
        """Follow your inbox live.

        Each frame holds the whole inbox: at once, and on every change.
        """
        background = read_query(request, BackgroundQuery)["background"]
        return open_snapshots(request, INBOXES, user_id(request), background)

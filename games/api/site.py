"""What the operator tells everyone."""

from typing import Annotated, TypedDict

from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.models.site import Site


class SiteStatus(TypedDict):
    announcement: Annotated[str | None, "Plain text to show to every player, or null."]
    accepting_games: Annotated[bool, "If not, making or starting a game gets `unavailable`."]


class Operator(TypedDict):
    """Plain text, or null where the operator has given none."""

    name: str | None
    contact: str | None
    terms: str | None


class StatusView(APIView):
    authentication_classes = ()
    permission_classes = (AllowAny,)

    @extend_schema(operation_id="get_status", responses=SiteStatus)
    def get(self, request: Request) -> Response:
        """Read the site's status.

        The operator's announcement, and whether new games can start.
        """
        site = Site.read("announcement", "accepting_games")
        return Response(
            SiteStatus(announcement=site.announcement or None, accepting_games=site.accepting_games)
        )


class OperatorView(APIView):
    authentication_classes = ()
    permission_classes = (AllowAny,)

    @extend_schema(operation_id="get_operator", responses=Operator)
    def get(self, request: Request) -> Response:
        """Read who runs the site.

        Their name, how to reach them, and their terms.
        """
        site = Site.read("operator_name", "operator_contact", "terms")
        return Response(
            Operator(
                name=site.operator_name or None,
                contact=site.operator_contact or None,
                terms=site.terms or None,
            )
        )

"""Profiles and the leaderboard."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from config.api.fields import LenientInteger, StrictSerializer
from config.api.inputs import read_query
from config.api.paging import MAX_PAGE, Page
from games.standings import leaderboard, profiles


class LeaderboardQuery(StrictSerializer):
    cursor = LenientInteger(
        default=0, min_value=0, max_value=10**9, help_text="From the last page's `next`."
    )
    limit = LenientInteger(default=50, min_value=1, max_value=MAX_PAGE)


class Leaderboard(Page):
    results: list[leaderboard.Leader]


class ProfileView(APIView):
    @extend_schema(responses=profiles.Profile)
    def get(self, request: Request, id: str) -> Response:
        """Read a player's profile.

        Public statistics and the rating. They follow a game by a second or two.
        """
        return Response(profiles.profile(profiles.find_player(id)))


class LeaderboardView(APIView):
    @extend_schema(
        operation_id="leaderboard_list",
        parameters=[LeaderboardQuery],
        responses=Leaderboard,
    )
    def get(self, request: Request) -> Response:
        """Read the leaderboard.

        Rated players, best first.
        """
        query = read_query(request, LeaderboardQuery)
        skip, limit = query["cursor"], query["limit"]
        rows = leaderboard.page(skip, limit + 1)
        next_url = replace_query_param(request.build_absolute_uri(), "cursor", skip + limit)
        return Response(Leaderboard(results=rows[:limit], next=next_url if rows[limit:] else None))

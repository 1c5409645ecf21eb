"""Profiles and the leaderboards."""

import re
from typing import Annotated, Any, TypedDict
from uuid import UUID

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from config.api.fields import LenientBoolean, LenientInteger, StrictSerializer, TextField
from config.api.inputs import read_query, validated
from config.api.paging import MAX_PAGE, Page
from games import feed, store
from games.api.play.presets import RulesVersionSerializer
from games.coaching import updates as coaching
from games.engine.rules.options import RULES_VERSION
from games.moderation import names
from games.standings import leaderboard, profiles, solo_board

_BOOKMARK = re.compile(r"([0-9]{1,18})_([01])_(-?[0-9]{1,9})_([0-9a-f]{32})")


class BookmarkField(TextField):
    def to_internal_value(self, data: Any) -> Any:
        if not (found := _BOOKMARK.fullmatch(super().to_internal_value(data))):
            raise ValidationError(
                _("This cursor is not one of ours. Follow `next` from the last page.")
            )
        as_of, provisional, rating, user = found.groups()
        return leaderboard.Bookmark(int(as_of), provisional == "1", int(rating), UUID(user))

    @staticmethod
    def write(mark: leaderboard.Bookmark) -> str:
        return f"{mark.as_of}_{mark.provisional:d}_{mark.rating}_{mark.user_id.hex}"


class LeaderboardQuery(StrictSerializer):
    cursor = LenientInteger(
        default=0, min_value=0, max_value=10**9, help_text="How many to skip, without `after`."
    )
    after = BookmarkField(
        default=None, help_text="From the last page's `next`. With it, no player is met twice."
    )
    limit = LenientInteger(default=50, min_value=1, max_value=MAX_PAGE)
    bots = LenientBoolean(default=False, help_text="The bots' leaderboard, in place of people's.")


class Leaderboard(Page):
    results: list[leaderboard.Leader]


class SoloLeaderboardQuery(StrictSerializer):
    cursor = LenientInteger(default=0, min_value=0, max_value=10**9, help_text="How many to skip.")
    limit = LenientInteger(default=50, min_value=1, max_value=MAX_PAGE)


class SoloLeaderboard(Page):
    results: list[solo_board.SoloLeader]
    anchors: Annotated[list[solo_board.Anchor], "The levels' own ratings, which never move."]


class SoloOutcome(TypedDict):
    change: Annotated[solo_board.SoloChange | None, "Null unless the game has been rated."]
    pending: Annotated[bool, "The game has ended, and a worker has yet to look at it."]
    rating: Annotated[int | None, "Its player's solo rating now. Null if `change` is."]


class ProfileView(APIView):
    @extend_schema(parameters=[RulesVersionSerializer], responses=profiles.Profile)
    def get(self, request: Request, id: str) -> Response:
        """Read a player's profile.

        Public statistics and the rating. They follow a game by a second or two. In another
        player's profile, presets newer than `rules_version` count as `custom`.
        """
        player = profiles.find_player(id)
        # Whoever played a newer preset has a client that knows it. Others may not.
        usual = RULES_VERSION if player == request.user else 1
        given = {"rules_version": request.query_params.get("rules_version") or usual}
        profile = profiles.profile(player, **validated(RulesVersionSerializer, given))
        if player != request.user:
            names.withhold([profile], owner="id")
        return Response(profile)


class LeaderboardView(APIView):
    @extend_schema(
        operation_id="leaderboard_list",
        parameters=[LeaderboardQuery],
        responses=Leaderboard,
    )
    def get(self, request: Request) -> Response:
        """Read the leaderboard.

        Established players first, then provisional ones, each best first. Follow `next` whole.
        """
        query = read_query(request, LeaderboardQuery)
        cursor, after, limit = query["cursor"], query["after"], query["limit"]
        skip = 0 if after else cursor
        rows, bookmark = leaderboard.page(limit, after=after, skip=skip, bots=query["bots"])
        names.withhold(rows)
        next_url = None
        if bookmark:
            # `cursor` is for clients that copy only that from `next`.
            next_url = replace_query_param(request.build_absolute_uri(), "cursor", cursor + limit)
            next_url = replace_query_param(next_url, "after", BookmarkField.write(bookmark))
        return Response(Leaderboard(results=rows, next=next_url))


class SoloLeaderboardView(APIView):
    @extend_schema(
        operation_id="leaderboard_solo",
        parameters=[SoloLeaderboardQuery],
        responses=SoloLeaderboard,
    )
    def get(self, request: Request) -> Response:
        """Read the solo leaderboard.

        Ratings from games against the computer, guests' included. Established players come first.
        """
        query = read_query(request, SoloLeaderboardQuery)
        cursor, limit = query["cursor"], query["limit"]
        found = solo_board.page(cursor, limit + 1)
        rows, next_url = found[:limit], None
        names.withhold(rows)
        if found[limit:]:
            next_url = replace_query_param(request.build_absolute_uri(), "cursor", cursor + limit)
        return Response(SoloLeaderboard(results=rows, next=next_url, anchors=solo_board.anchors()))


class SoloChangeView(APIView):
    @extend_schema(operation_id="games_solo_rating", responses=SoloOutcome)
    def get(self, request: Request, id: str) -> Response:
        """Read what a game did to a solo rating.

        It follows the game's end by a second or two.
        """
        game_id = store.load(id).state.id
        pending = feed.is_unread(coaching.CONSUMER, game_id)  # First, so that no change is missed.
        change, rating = solo_board.change_in(game_id)
        return Response(SoloOutcome(change=change, pending=pending, rating=rating))

"""Finding, following and blocking players, and choosing who may invite you."""

from collections.abc import Sequence
from typing import Annotated, TypedDict
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext_noop
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from accounts import services as accounts
from accounts.api.auth import caller
from accounts.api.throttles import MoveThrottle, WriteThrottle
from accounts.limits import Limit
from accounts.models import User
from accounts.validation import NAME_CODE_POINTS
from config.api.fields import LenientBoolean, LenientInteger, StrictSerializer, TextField, plain
from config.api.inputs import read_query, validated
from config.api.paging import Page, PageQuery, paginate
from games.models.people import Block, Follow, Privacy
from games.moderation import names
from games.people import directory, invitations, relations
from games.people.directory import Person
from games.standings.profiles import find_player

MAX_FOUND = 100


class RelationThrottle(WriteThrottle):
    limit = Limit("relations", gettext_noop("You have followed or blocked too many players."))


class SearchQuery(StrictSerializer):
    search = TextField(
        default="",
        allow_blank=True,
        max_length=NAME_CODE_POINTS,
        help_text="Part of a name. Case, width and accents do not matter.",
    )
    cursor = LenientInteger(default=0, min_value=0, max_value=10**6, help_text="How many to skip.")
    limit = LenientInteger(default=20, min_value=1, max_value=MAX_FOUND)


class PrivacySerializer(StrictSerializer):
    only_followed_may_invite = LenientBoolean(required=False)


class PersonPage(Page):
    results: list[Person]


class PrivacySettings(TypedDict):
    only_followed_may_invite: Annotated[bool, "Rematches are offered whatever this says."]


def _described(request: Request, users: Sequence[User]) -> list[Person]:
    people = directory.described(caller(request), users)
    names.withhold(people, owner="id")
    return people


def _listed(request: Request, model: type[Follow | Block]) -> Response:
    limit = read_query(request, PageQuery)["limit"]
    rows = model.objects.filter(user=caller(request), other__erased_at=None).select_related("other")
    page, next_url = paginate(request, rows, ("-created_at", "-other_id"), limit)
    people = _described(request, [row.other for row in page])
    return Response(PersonPage(results=people, next=next_url))


class SearchView(APIView):
    @extend_schema(operation_id="users_list", parameters=[SearchQuery], responses=PersonPage)
    def get(self, request: Request) -> Response:
        """Find players by name.

        Registered players and bots, closest match first. An empty search finds nobody.
        """
        query = read_query(request, SearchQuery)
        text, end = plain(query["search"]), query["cursor"] + query["limit"]
        found = list(directory.search(text)[query["cursor"] : end + 1]) if text else []
        next_url = None
        if found[query["limit"] :]:
            next_url = replace_query_param(request.build_absolute_uri(), "cursor", end)
        people = _described(request, found[: query["limit"]])
        return Response(PersonPage(results=people, next=next_url))


class OpponentsView(APIView):
    @extend_schema(operation_id="me_opponents_list", responses=PersonPage)
    def get(self, request: Request) -> Response:
        """List your recent opponents.

        Up to 20 from your last 50 online games, newest first, without those whom you block.
        """
        people = _described(request, directory.recent_opponents(caller(request)))
        return Response(PersonPage(results=people, next=None))


class RelationView(APIView):
    @extend_schema(responses=Person)
    def get(self, request: Request, user: str) -> Response:
        """Read whether you follow or block a player."""
        return Response(_described(request, [find_player(user)])[0])


class FollowingView(APIView):
    @extend_schema(operation_id="me_following_list", parameters=[PageQuery], responses=PersonPage)
    def get(self, request: Request) -> Response:
        """List the players whom you follow.

        The latest first.
        """
        return _listed(request, Follow)


class FollowView(APIView):
    throttle_classes = (RelationThrottle,)

    @extend_schema(request=None, responses={204: None})
    def put(self, request: Request, user: str) -> Response:
        """Follow a player.

        They are not told.
        """
        relations.follow(caller(request), find_player(user))
        return Response(status=204)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, user: str) -> Response:
        """Stop following a player."""
        Follow.objects.filter(user=caller(request), other_id=UUID(user)).delete()
        return Response(status=204)


class BlocksView(APIView):
    @extend_schema(operation_id="me_blocks_list", parameters=[PageQuery], responses=PersonPage)
    def get(self, request: Request) -> Response:
        """List the players whom you block.

        The latest first.
        """
        return _listed(request, Block)


class BlockView(APIView):
    throttle_classes = (RelationThrottle,)

    @extend_schema(request=None, responses={204: None})
    def put(self, request: Request, user: str) -> Response:
        """Block a player.

        This stops their invitations, rematches and talk, and keeps you apart in quick play.
        They are not told.
        """
        relations.block(caller(request), find_player(user))
        return Response(status=204)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, user: str) -> Response:
        """Unblock a player."""
        Block.objects.filter(user=caller(request), other_id=UUID(user)).delete()
        return Response(status=204)


class PrivacyView(APIView):
    throttle_classes = (MoveThrottle,)

    @extend_schema(responses=PrivacySettings)
    def get(self, request: Request) -> Response:
        """Read who may invite you."""
        only_followed = invitations.only_followed_may_invite(caller(request))
        return Response(PrivacySettings(only_followed_may_invite=only_followed))

    @extend_schema(request=PrivacySerializer, responses=PrivacySettings)
    def patch(self, request: Request) -> Response:
        """Choose who may invite you.

        Invitations that you already have stay.
        """
        choices, user = validated(PrivacySerializer, request.data), caller(request)
        with transaction.atomic():
            accounts.hold(user.id)
            Privacy.objects.update_or_create(user=user, defaults=choices)
        return self.get(request)

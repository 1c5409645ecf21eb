"""/me/bots, for owners, and /bots, for anyone who wants one to play."""

from collections.abc import Iterable
from typing import Annotated, Any, TypedDict

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import bots, services
from accounts.api import idempotency
from accounts.api.auth import caller
from accounts.api.fields import NameField
from accounts.api.throttles import MoveThrottle, WriteThrottle
from accounts.api.views import SessionDict, session_dict
from accounts.limits import Limit
from accounts.models import User
from config.api.fields import StrictSerializer
from config.api.inputs import read_query, validated
from config.api.paging import Page, PageQuery, paginate
from config.api.problems import Problem, as_problem
from games.engine import format_time
from games.engine.shapes import Id, Time
from games.moderation import names

_NEWEST_FIRST = ("-created_at", "-id")
_KEY = idempotency.key_parameter("A repeat with the same key gives the same bot a new token.")


class NewBotThrottle(WriteThrottle):
    limit = Limit("new_bots", gettext_noop("You have made too many bots."))


class BotNameSerializer(StrictSerializer):
    name = NameField()


class Bot(TypedDict):
    id: Id
    name: str
    bot: Annotated[bool, "Always true, as wherever else a bot is named."]
    owner: Id
    online: Annotated[bool, "Its token was in use in the last minute and a half."]
    rating: Annotated[int | None, "Among bots. Null until a rated game."]
    created_at: Time


class BotPage(Page):
    results: list[Bot]


@as_problem.register
def _bot_problem(error: bots.BotRefused) -> Problem:
    return Problem("forbidden", error.explain())


def _detailed(rows: QuerySet[User]) -> QuerySet[Any]:
    return bots.with_presence(rows).select_related("rating")


def _shown(rows: Iterable[Any]) -> list[Bot]:
    return [
        {
            "id": str(bot.id),
            "name": bot.name,
            "bot": True,
            "owner": str(bot.owner_id),
            "online": bot.online,
            "rating": bot.rating.rating if hasattr(bot, "rating") else None,
            "created_at": format_time(bot.created_at),
        }
        for bot in rows
    ]


def _own(request: Request, id: str) -> Any:
    if bot := _detailed(bots.of(caller(request))).filter(id=id).first():
        return bot
    raise Problem("not_found", _("You have no bot with this id."))


class OnlineBotsView(APIView):
    @extend_schema(operation_id="bots_list", parameters=[PageQuery], responses=BotPage)
    def get(self, request: Request) -> Response:
        """List the bots that are online.

        Newest first. Invite one to a room as you would a person.
        """
        limit = read_query(request, PageQuery)["limit"]
        online = _detailed(User.objects.filter(owner__isnull=False)).filter(online=True)
        page, next_url = paginate(request, online, _NEWEST_FIRST, limit)
        results = _shown(page)
        names.withhold(results, owner="id")
        return Response(BotPage(results=results, next=next_url))


class OwnBotsView(APIView):
    throttle_classes = (NewBotThrottle,)

    @extend_schema(operation_id="my_bots_list", responses=BotPage)
    def get(self, request: Request) -> Response:
        """List your bots."""
        own = _detailed(bots.of(caller(request))).order_by(*_NEWEST_FIRST)
        return Response(BotPage(results=_shown(own), next=None))

    @extend_schema(
        operation_id="create_bot",
        parameters=[_KEY],
        request=BotNameSerializer,
        responses={201: SessionDict},
    )
    def post(self, request: Request) -> Response:
        """Make a bot.

        For a registered player, who may have ten. Its token can only play, and is shown once.
        """
        owner, key = caller(request), idempotency.key_of(request)
        name = validated(BotNameSerializer, request.data)["name"]
        if (made := bots.made_with(owner, key)) and made.name != name:
            message = _("This Idempotency-Key was already used for a different request.")
            raise Problem("idempotency_mismatch", message)
        return Response(session_dict(bots.create(owner, name, key)), status=201)


class OwnBotView(APIView):
    throttle_classes = (MoveThrottle,)

    @extend_schema(operation_id="rename_bot", request=BotNameSerializer, responses=Bot)
    def patch(self, request: Request, id: str) -> Response:
        """Rename a bot of yours."""
        bot = _own(request, id)
        services.rename(bot, validated(BotNameSerializer, request.data)["name"])
        return Response(_shown([bot])[0])

    @extend_schema(operation_id="delete_bot", responses={204: None})
    def delete(self, request: Request, id: str) -> Response:
        """Delete a bot of yours.

        It is erased as an account is: CPUs take its seats, and its games stay, without the name.
        """
        bots.delete(_own(request, id))
        return Response(status=204)


class BotTokenView(APIView):
    throttle_classes = (MoveThrottle,)

    @extend_schema(operation_id="replace_bot_token", request=None, responses={201: SessionDict})
    def post(self, request: Request, id: str) -> Response:
        """Replace a bot's token.

        The old one ends at once.
        """
        validated(StrictSerializer, request.data)
        return Response(session_dict(bots.replace_token(_own(request, id))), status=201)

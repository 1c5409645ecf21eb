"""Table talk: the phrases, and saying one."""

from typing import Annotated, TypedDict

from django.utils.translation import gettext, gettext_noop
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.throttles import WriteThrottle
from accounts.limits import Limit
from accounts.models import User
from config.api.fields import LenientChoice
from config.api.inputs import Values
from config.api.paging import Page
from games import store
from games.api.handling import VersionedSerializer
from games.api.play.commands import CommandView
from games.engine import commands
from games.engine.phrases import PHRASES, Phrase, PhraseKind
from games.store import Log


class TalkThrottle(WriteThrottle):
    """Apart from the budget for moves, so that talk never costs its speaker a turn."""

    limit = Limit("talk", gettext_noop("You are talking too fast."))


class SaySerializer(VersionedSerializer):
    phrase = LenientChoice(list(PHRASES))


class PhraseWording(TypedDict):
    phrase: Phrase
    text: Annotated[str, "In the language of `Accept-Language`."]
    kind: PhraseKind
    emoji: Annotated[str | None, "Only a reaction has one."]


class PhraseList(Page):
    results: list[PhraseWording]


class PhrasesView(APIView):
    authentication_classes = ()
    permission_classes = (AllowAny,)

    @extend_schema(operation_id="phrases_list", responses=PhraseList)
    def get(self, request: Request) -> Response:
        """List the phrases.

        All that can be said at a table.
        """
        results = [
            PhraseWording(phrase=phrase, text=gettext(text), kind=kind, emoji=emoji)
            for phrase, (kind, text, emoji) in PHRASES.items()
        ]
        return Response(PhraseList(results=results, next=None))


class SayView(CommandView):
    """Say a phrase.

    From a seat, during play and for five minutes after the finish. It makes no move stale.
    """

    throttle_classes = (TalkThrottle,)
    body = SaySerializer

    def perform(self, user: User, game_id: str, values: Values, expected: int | None) -> Log:
        return store.execute(game_id, commands.Say(str(user.id), values["phrase"]), expected)

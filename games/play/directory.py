"""Finding online rooms: the listed ones, or one by its code."""

from django.db.models import QuerySet

from games.engine import Refusal
from games.engine.refusals import gettext_noop
from games.engine.state import LIVE_STATUSES
from games.models import Game
from games.play.codes import clean_code


def open_rooms() -> QuerySet[Game]:
    return Game.objects.filter(listed=True, joinable=True)


def find(typed_code: str) -> str:
    """The id of the live game with this code."""
    if code := clean_code(typed_code):
        # The exclusion repeats the condition of the unique index, so that PostgreSQL uses it.
        live = Game.objects.filter(code=code, status__in=LIVE_STATUSES).exclude(code="")
        for game_id in live.values_list("id", flat=True):
            return str(game_id)
    raise Refusal("not_found", gettext_noop("No open room has this code."))

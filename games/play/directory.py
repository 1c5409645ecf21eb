"""Finding online rooms: the listed ones, or one by its code."""

from django.db.models import QuerySet

from config import sql
from games.engine import Refusal
from games.engine.refusals import gettext_noop
from games.engine.rules.options import REGISTRY
from games.engine.state import LIVE_STATUSES
from games.models import Game
from games.play.codes import clean_code

# It repeats the condition of the unique index, so that PostgreSQL uses it.
_WITH_CODE = f"""
    SELECT id FROM games_game WHERE code = %s AND code <> '' AND status IN {tuple(LIVE_STATUSES)}
"""


def open_rooms(preset: str | None = None, rules_version: int = 1) -> QuerySet[Game]:
    """Listed rooms with a free seat: of `preset`, or else with rules no newer than the version."""
    rooms = Game.objects.filter(listed=True, joinable=True)
    if preset:
        return rooms.filter(preset=preset)
    for option in REGISTRY:
        for value in option.versions.keys() - option.values_in(rules_version):
            rooms = rooms.exclude(rules__contains={option.name: value})
    return rooms


def find(typed_code: str) -> str:
    """The id of the live game with this code."""
    if (code := clean_code(typed_code)) and (row := sql.first_row(_WITH_CODE, code)):
        return str(row[0])
    raise Refusal("not_found", gettext_noop("No open room has this code."))

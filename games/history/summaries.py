"""Lists of games, read from the projections."""

from collections.abc import Sequence
from typing import Annotated, Literal, cast

from django.db.models import QuerySet

from accounts.models import User
from accounts.names import names_of
from games.engine import format_time, seat_name
from games.engine.shapes import Data, Time
from games.engine.state import Status
from games.engine.table.setup import Mode
from games.engine.views import Occupant, Table
from games.engine.visibility import Names
from games.models import Game, Player
from games.models.summaries import RESULTS

_LOOKUPS = {
    "status": "game__status",
    "mode": "game__mode",
    "preset": "game__preset",
    "result": "result",
    "since": "created_at__gte",
    "until": "created_at__lte",
}
NEWEST_FIRST = ("-created_at", "-game_id")


class RoomSummary(Table):
    seats: Annotated[list[Occupant], "A seat that someone left still names them."]
    rated: bool
    created_at: Time
    finished_at: Time | None


class GameSummary(RoomSummary):
    my_seats: Annotated[list[int], "Empty once you have left."]
    result: Annotated[str, Literal[RESULTS]] | None


def history(user: User, filters: Data) -> QuerySet[Player]:
    """The user's part in each of their games that passes the API's `filters`."""
    lookups = {lookup: filters[name] for name, lookup in _LOOKUPS.items() if name in filters}
    rows = Player.objects.filter(user=user, **lookups)
    return rows.select_related("game").order_by(*NEWEST_FIRST)


def seats_of(games: Sequence[Game]) -> list[list[Occupant]]:
    """Who sat at each table. A seat that someone left shows them, not the CPU that took it."""
    users = {seat["left_by"] or seat["user"] for game in games for seat in game.seats}
    names = names_of(users - {None})
    return [[_occupant(n, seat, names) for n, seat in enumerate(game.seats)] for game in games]


def _occupant(number: int, seat: Data, names: Names) -> Occupant:
    user = seat["left_by"] or seat["user"]
    level = None if user else seat["level"]
    return {
        "seat": number,
        "kind": "human" if user else "cpu" if level else "empty",
        "user": user,
        "name": seat_name(number, user, level, names),
        "level": level,
    }


def of_games(games: Sequence[Game]) -> list[RoomSummary]:
    """Summaries for the API. They hold the room code, so are only for players or listed rooms."""
    return [
        {
            "id": str(game.id),
            "version": game.version,
            "mode": cast(Mode, game.mode),
            "code": game.code or None,
            "status": cast(Status, game.status),
            "preset": game.preset,
            "rules": game.all_rules,
            "dice": game.dice,
            "seats": seats,
            "winner": game.winner,
            "rated": game.rated,
            "created_at": format_time(game.created_at),
            "finished_at": format_time(game.finished_at) if game.finished_at else None,
        }
        for game, seats in zip(games, seats_of(games), strict=True)
    ]


def of_players(players: Sequence[Player]) -> list[GameSummary]:
    """Summaries as each of these players sees their game."""
    summaries = of_games([player.game for player in players])
    return [
        {**summary, "my_seats": _own_seats(player), "result": player.result or None}
        for summary, player in zip(summaries, players, strict=True)
    ]


def _own_seats(player: Player) -> list[int]:
    return [n for n, seat in enumerate(player.game.seats) if seat["user"] == str(player.user_id)]

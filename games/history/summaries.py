"""Lists of games, read from the projections."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal, TypeVar, cast

from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from accounts.lookalikes import told_apart_by_id
from accounts.models import User
from accounts.names import names_of
from games.engine import format_time, seat_name, views
from games.engine.shapes import Data, Time
from games.engine.state import LIVE_STATUSES, Status
from games.engine.table.setup import Mode
from games.engine.views import Table
from games.engine.visibility import Names
from games.models import Game, HeldSeat, Player, StoredEvent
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
LAST_ACTIVE_FIRST = ("-updated_at", "-game_id")

Row = TypeVar("Row", Player, HeldSeat)


class Occupant(views.Occupant):
    stood_in_for: Annotated[
        str | None, "On a CPU that won: the name of the player who left the seat, or stayed away."
    ]


class RoomSummary(Table):
    seats: Annotated[list[Occupant], "A seat that someone left names them, unless it won."]
    lives: Annotated[int | None, "How many each seat starts with. Null unless `penalty` is `life`."]
    rated: Annotated[bool, "It counts toward online ratings."]
    solo_rated: Annotated[bool, "It counts toward a solo rating."]
    turn_seconds: int | None
    turn: int | None
    deadline: Annotated[Time | None, "When a CPU moves for the seat in turn."]
    created_at: Time
    finished_at: Time | None


class GameSummary(RoomSummary):
    my_seats: Annotated[list[int], "Empty once you have left."]
    my_turn: Annotated[bool, "You may move now."]
    result: Annotated[str, Literal[RESULTS]] | None
    updated_at: Annotated[Time, "When anything last happened in the game."]


def history(user: User, filters: Data) -> QuerySet[Player]:
    """The user's part in each of their games that passes the API's `filters`."""
    lookups = {lookup: filters[name] for name, lookup in _LOOKUPS.items() if name in filters}
    rows = Player.objects.filter(user=user, **lookups)
    if "my_turn" in filters:
        mine = Q(game__turn_user=user.id)
        rows = rows.filter(mine if filters["my_turn"] else ~mine)
    return rows.select_related("game").order_by(*NEWEST_FIRST)


def with_last_activity(rows: QuerySet[Row]) -> QuerySet[Row]:
    """Adds `updated_at`, from the game's last event, which no summary column has to follow."""
    last = StoredEvent.objects.filter(game=OuterRef("game_id"), version=OuterRef("game__version"))
    return rows.annotate(updated_at=Coalesce(Subquery(last.values("at")), "game__created_at"))


def resumable(players: QuerySet[Player]) -> QuerySet[Player]:
    return players.filter(seated=True, game__status__in=LIVE_STATUSES)


def seats_of(games: Sequence[Game]) -> list[list[Occupant]]:
    """Who sat at each table. A seat that someone gave up shows them, unless a CPU won with it."""
    names = names_of({user for game in games for seat in game.seats if (user := _person(seat))})
    return [list(_seats(game, names)) for game in games]


def _person(seat: Data) -> str | None:
    return cast(str | None, seat["left_by"] or seat["user"])


def _seats(game: Game, names: Names) -> Iterator[Occupant]:
    people = [_person(seat) for seat in game.seats]
    cpus = [seat_name(n, None, seat["level"], {}) for n, seat in enumerate(game.seats)]
    shown = told_apart_by_id({user: names[user] for user in people if user}, cpus)
    for number, (seat, person) in enumerate(zip(game.seats, people, strict=True)):
        level = seat["level"] if number == game.winner or not person else None
        user = None if level else person
        yield {
            "seat": number,
            "kind": "human" if user else "cpu" if level else "empty",
            "user": user,
            "name": seat_name(number, user, level, shown),
            "level": level,
            "bot": bool(user) and "bot" in seat,
            "stood_in_for": shown[person] if level and person else None,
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
            "lives": game.lives,
            "seats": seats,
            "winner": game.winner,
            "tournament": str(game.tournament_id) if game.tournament_id else None,
            "rated": game.rated,
            "solo_rated": game.solo_rated,
            "turn_seconds": game.turn_seconds,
            "turn": game.turn,
            "deadline": format_time(game.deadline) if game.deadline else None,
            "created_at": format_time(game.created_at),
            "finished_at": format_time(game.finished_at) if game.finished_at else None,
        }
        for game, seats in zip(games, seats_of(games), strict=True)
    ]


def of_players(players: Sequence[Any]) -> list[GameSummary]:
    """Summaries as each of these players sees their game. They need `with_last_activity`."""
    summaries = of_games([player.game for player in players])
    return [
        {
            **summary,
            "my_seats": _own_seats(player),
            "my_turn": player.game.turn_user == player.user_id,
            "result": player.result or None,
            "updated_at": format_time(player.updated_at),
        }
        for summary, player in zip(summaries, players, strict=True)
    ]


def _own_seats(player: Player) -> list[int]:
    return [n for n, seat in enumerate(player.game.seats) if seat["user"] == str(player.user_id)]

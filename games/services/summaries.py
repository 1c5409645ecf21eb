"""Lists of games, read from the projections."""

from collections.abc import Sequence
from typing import Any

from django.db.models import QuerySet

from accounts.models import User
from games.engine import format_time, seat_name
from games.engine.events import Data
from games.models import Game, Player
from games.services import people

_LOOKUPS = {
    "status": "game__status",
    "mode": "game__mode",
    "preset": "game__preset",
    "result": "result",
    "since": "created_at__gte",
    "until": "created_at__lte",
}
NEWEST_FIRST = ("-created_at", "-game_id")


def history(user: User, filters: Data) -> QuerySet[Player]:
    """The user's part in each of their games that passes the API's `filters`."""
    lookups = {lookup: filters[name] for name, lookup in _LOOKUPS.items() if name in filters}
    rows = Player.objects.filter(user=user, **lookups)
    return rows.select_related("game").order_by(*NEWEST_FIRST)


def of_games(games: Sequence[Game]) -> list[dict[str, Any]]:
    """Summaries with the room code in them: for players, or for listed rooms."""
    names = people.names({seat["user"] for game in games for seat in game.seats if seat["user"]})
    return [
        {
            "id": str(game.id),
            "version": game.version,
            "mode": game.mode,
            "code": game.code or None,
            "status": game.status,
            "preset": game.preset,
            "rules": game.rules,
            "dice": game.dice,
            "seats": [
                {
                    "seat": number,
                    "kind": "human" if seat["user"] else "cpu" if seat["level"] else "empty",
                    "user": seat["user"],
                    "name": seat_name(number, seat["user"], seat["level"], names),
                    "level": seat["level"],
                }
                for number, seat in enumerate(game.seats)
            ],
            "winner": game.winner,
            "rated": game.rated,
            "created_at": format_time(game.created_at),
            "finished_at": format_time(game.finished_at) if game.finished_at else None,
        }
        for game in games
    ]


def of_players(players: Sequence[Player]) -> list[dict[str, Any]]:
    """Summaries as each of these players sees their game."""
    summaries = of_games([player.game for player in players])
    for summary, player in zip(summaries, players, strict=True):
        own = [seat["seat"] for seat in summary["seats"] if seat["user"] == str(player.user_id)]
        summary.update(my_seats=own, result=player.result or None)
    return summaries

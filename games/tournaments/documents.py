"""A tournament as anyone with its id may read it. Of a game it shows only counts, never a die."""

import threading
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from typing import Annotated, TypedDict

from cachetools import TTLCache, cached

from config import sql
from games import store as games
from games.engine import Refusal, Setup, format_time
from games.engine.shapes import Data, Id, Time
from games.engine.state import LIVE_STATUSES
from games.engine.views import Preset
from games.models import Game
from games.models.tournaments import Tournament
from games.tournaments import names, store
from games.tournaments.core import scoring
from games.tournaments.core.clock import next_due
from games.tournaments.core.state import (
    EndReason,
    EntrantStatus,
    State,
    Status,
    Table,
    TableStatus,
)

# A rename is no event, and a table moves on without the tournament.
_STAMPS = f"""
    SELECT id::text, concat_ws(' ', version, (
        SELECT sum(version) FROM games_game
        WHERE tournament_id = tournament.id AND status IN {LIVE_STATUSES}
    ), (
        SELECT md5(string_agg(name, ' ' ORDER BY user_id))
        FROM games_member JOIN accounts_user ON accounts_user.id = user_id
        WHERE tournament_id = tournament.id
    ))
    FROM games_tournament AS tournament WHERE id = ANY(string_to_array(%s, ',')::uuid[])
"""


class TableProgress(TypedDict):
    round: Annotated[int, "Of the game. 0 while it waits for its players."]
    dice: Annotated[list[int], "How many each of `users` has left."]
    lives: Annotated[list[int] | None, "Null unless `penalty` is `life`."]
    present: Annotated[list[bool], "Whether each of `users` has sat down, and is not away."]
    frozen: bool


class TournamentTable(TypedDict):
    round: int
    number: Annotated[int, "Within its round, from 1. The leader sits at the first."]
    game: Id
    users: list[Id]
    status: TableStatus
    places: Annotated[list[int | None] | None, "For each of `users`. Null for one who was absent."]
    points: list[float] | None
    progress: Annotated[TableProgress | None, "Only while its game is live."]


class TournamentStanding(TypedDict):
    user: Id
    name: str
    bot: bool
    status: EntrantStatus
    rank: Annotated[int, "Shared by players whom no tie-break parts."]
    points: float
    wins: Annotated[int, "Tables won: the first tie-break."]
    opposition: Annotated[float, "The mean points of the opponents met: the second tie-break."]
    played: Annotated[int, "Tables at which they got a place."]
    byes: int


class Bye(TypedDict):
    round: int
    user: Id


class TournamentDict(TypedDict):
    id: Id
    version: Annotated[int, "Of its log. Names and `progress` change without it."]
    name: str
    code: str
    organiser: Id
    organiser_name: str
    status: Status
    round: Annotated[int, "The latest that was dealt, or 0."]
    rounds: int
    table_size: int
    preset: Preset
    setup: Annotated[Data, Setup]
    seed: Annotated[str, "With the results, it fixes the seating."]
    starts_at: Time | None
    next_round_at: Annotated[Time | None, "Null in play, when held, and with under two players."]
    held: bool
    ended: EndReason | None
    night: Annotated[int, "Its place in its season, from 1."]
    next_night: Id | None
    tables: list[TournamentTable]
    byes: list[Bye]
    standings: list[TournamentStanding]
    removed: Annotated[list[Id], "By the organiser. They are not in `standings`."]
    created_at: Time
    finished_at: Time | None


def describe(state: State, *, latest: bool = False) -> TournamentDict:
    """With `latest`, it has only the latest round's tables."""
    shown = names.told_apart([*state.entrants, state.organiser])
    due = next_due(state)
    return {
        "id": state.id,
        "version": state.version,
        "name": Tournament.objects.values_list("name", flat=True).get(id=state.id),
        "code": state.code,
        "organiser": state.organiser,
        "organiser_name": shown[state.organiser],
        "status": state.status,
        "round": len(state.rounds),
        "rounds": state.last_round,
        "table_size": state.setup.seats,
        "preset": state.setup.rules.preset,
        "setup": state.setup.as_dict(),
        "seed": state.seed,
        "starts_at": time_or_none(state.starts_at),
        "next_round_at": format_time(due.at) if due and due.work == "deal" else None,
        "held": state.held,
        "ended": state.end_reason,
        "night": state.night,
        "next_night": state.next_night,
        "tables": list(_tables(state, first_round=len(state.rounds) if latest else 1)),
        "byes": [{"round": n, "user": r.bye} for n, r in enumerate(state.rounds, 1) if r.bye],
        "standings": [_standing(state, row, shown) for row in scoring.standings(state)],
        "removed": state.users("removed"),
        "created_at": format_time(state.created_at),
        "finished_at": time_or_none(state.ended_at),
    }


def read(tournament_ids: Collection[str], *, latest: bool) -> dict[str, TournamentDict]:
    """Without those that are damaged, or that a restore has removed."""
    found = {}
    for each in tournament_ids:
        with suppress(Refusal, store.DamagedTournament, Tournament.DoesNotExist):
            found[each] = describe(store.load(each), latest=latest)
    return found


def stamps(tournament_ids: Collection[str]) -> dict[str, str]:
    """For each tournament, a text that changes whenever its document does."""
    return dict(sql.rows(_STAMPS, ",".join(tournament_ids)))


def time_or_none(moment: datetime | None) -> str | None:
    return format_time(moment) if moment else None


def _standing(state: State, row: scoring.Standing, shown: Mapping[str, str]) -> TournamentStanding:
    entrant = state.entrants[row.user]
    return {
        "user": row.user,
        "name": shown[row.user],
        "bot": entrant.bot,
        "status": entrant.status,
        "rank": row.rank,
        "points": row.points,
        "wins": row.wins,
        "opposition": round(float(row.opposition), 2),
        "played": row.played,
        "byes": row.byes,
    }


def _tables(state: State, first_round: int) -> Iterator[TournamentTable]:
    live = Game.objects.filter(id__in=[table.game for table in state.live_tables])
    rows = live.filter(status__in=LIVE_STATUSES).values_list("id", "version")
    versions = {str(game): version for game, version in rows}
    for round_number, round_ in enumerate(state.rounds, 1):
        for number, table in enumerate(round_.tables if round_number >= first_round else (), 1):
            version = versions.get(table.game)
            yield {
                "round": round_number,
                "number": number,
                "game": table.game,
                "users": list(table.users),
                "status": table.status,
                "places": list(table.places) if table.places else None,
                "points": scoring.points_at(table.places) if table.places else None,
                "progress": _progress(table, version) if version else None,
            }


@cached(TTLCache(2000, ttl=60), lock=threading.Lock())
def _progress(table: Table, _version: int) -> TableProgress | None:
    """Kept for each version, since most tables have not moved between two reads."""
    with suppress(games.DamagedGame):
        game = games.load(table.game).state
        setup, started = game.setup, bool(game.started_at)
        by_user = {seat.user or seat.held_for: seat for seat in game.seats}
        seats = [by_user.get(user) for user in table.users]  # None for one who has left.
        lives = [(seat.lives if started else setup.lives) if seat else 0 for seat in seats]
        return {
            "round": game.round.number,
            "dice": [(seat.dice if started else setup.dice) if seat else 0 for seat in seats],
            "lives": lives if setup.starting_lives else None,
            "present": [bool(seat and seat.user and not seat.away) for seat in seats],
            "frozen": game.frozen,
        }
    return None

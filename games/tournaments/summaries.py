"""Lists of tournaments and a season's table, read from the projections."""

from collections.abc import Sequence
from typing import Annotated, TypedDict, cast

from django.db.models import Count, Min, Q, Sum

from games.engine import format_time
from games.engine.shapes import Id, Time
from games.models.tournaments import Member, Tournament
from games.tournaments import names
from games.tournaments.core.state import EntrantStatus, Status
from games.tournaments.documents import time_or_none

MOST_IN_A_SEASON = 1000


class TournamentSummary(TypedDict):
    id: Id
    name: str
    code: str
    status: Status
    round: int
    rounds: int
    night: int
    starts_at: Time | None
    created_at: Time


class OwnTournament(TournamentSummary):
    """A tournament that you organise, or have entered."""

    organising: bool
    my_status: Annotated[EntrantStatus | None, "Null unless you have entered."]
    my_rank: Annotated[int | None, "Only once it is finished."]
    game: Annotated[Id | None, "Your table, until it has a result. Join it to sit down."]


class SeasonStanding(TypedDict):
    user: Id
    name: str
    bot: bool
    rank: int
    points: float
    nights_won: Annotated[int, "The first tie-break."]
    wins: Annotated[int, "Tables won: the second tie-break."]
    nights: int


class Season(TypedDict):
    nights: Annotated[list[TournamentSummary], "In order. Only the finished ones count."]
    standings: Annotated[list[SeasonStanding], "The first 1,000."]


def of_tournament(row: Tournament) -> TournamentSummary:
    return {
        "id": str(row.id),
        "name": row.name,
        "code": row.code,
        "status": cast(Status, row.status),
        "round": row.round,
        "rounds": row.rounds,
        "night": row.night,
        "starts_at": time_or_none(row.starts_at),
        "created_at": format_time(row.created_at),
    }


def of_members(members: Sequence[Member]) -> list[OwnTournament]:
    return [
        {
            **of_tournament(member.tournament),
            "organising": member.tournament.organiser_id == member.user_id,
            "my_status": cast(EntrantStatus, member.status) or None,
            "my_rank": member.rank,
            "game": str(member.game_id) if member.game_id else None,
        }
        for member in members
    ]


def season(season_id: str) -> Season:
    totals = (
        Member.objects.filter(tournament__season=season_id, rank__isnull=False)
        .values_list("user_id", "user__owner")
        .annotate(
            total=Sum("points"),
            won=Count("id", filter=Q(rank=1, points__gt=0)),
            tables=Sum("wins"),
            nights=Count("id"),
            arrival=Min("id"),
        )
        .order_by("-total", "-won", "-tables", "arrival")[:MOST_IN_A_SEASON]
    )
    shown = names.told_apart([str(row[0]) for row in sorted(totals, key=lambda row: row[-1])])
    ranks: dict[tuple[float, int, int], int] = {}
    nights = Tournament.objects.filter(season=season_id).order_by("night")
    return {
        "nights": [of_tournament(night) for night in nights],
        "standings": [
            {
                "user": str(user),
                "name": shown[str(user)],
                "bot": owner is not None,
                "rank": ranks.setdefault((points, won, wins), position),
                "points": points,
                "nights_won": won,
                "wins": wins,
                "nights": played,
            }
            for position, (user, owner, points, won, wins, played, _) in enumerate(totals, 1)
        ],
    }

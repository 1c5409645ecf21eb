"""Reading solo ratings: their leaderboard, and one player's rank and changes."""

from typing import Annotated, Any, TypedDict, cast

from django.db.models import QuerySet, Window
from django.db.models.functions import Rank

from accounts.models import User
from games.engine import LEVELS, format_time
from games.engine.shapes import Id, Time
from games.engine.table.setup import Level
from games.models.solo import SoloGame, SoloRating
from games.standings import leaderboard, solo_skill


class SoloSkill(TypedDict):
    rating: int
    deviation: Annotated[int, "The rating's standard error."]
    games: Annotated[int, "Rated games against the computer."]
    provisional: Annotated[bool, "Fewer than ten of them, or more than two left unfinished."]


class SoloRatingDict(SoloSkill):
    rank: Annotated[int | None, "Null while off the solo leaderboard."]


class SoloLeader(SoloSkill):
    rank: Annotated[int, "Established players come first. Equal ratings share a rank."]
    user: Id
    name: str


class SoloChange(TypedDict):
    game: Id
    at: Annotated[Time, "When the game was created. Games count in that order."]
    rating: Annotated[int, "After the game."]
    change: int
    level: Level
    won: bool


class Anchor(TypedDict):
    level: Level
    rating: int


def anchors() -> list[Anchor]:
    return [{"level": level, "rating": solo_skill.anchors()[level]} for level in LEVELS]


def page(skip: int, limit: int) -> list[SoloLeader]:
    order = ("provisional", "-rating")
    rows = _board().select_related("user").annotate(rank=Window(Rank(), order_by=order))
    return [
        {"rank": row.rank, "user": str(row.user_id), "name": row.user.name, **_figures(row)}
        for row in rows.order_by(*order, "user_id")[skip : skip + limit]
    ]


def standing_of(user: User) -> SoloRatingDict | None:
    rating = SoloRating.objects.filter(user=user).first()
    return {**_figures(rating), "rank": leaderboard.rank_of(rating, _board())} if rating else None


def history_of(user: User) -> list[SoloChange]:
    """The latest rated games, oldest first."""
    games = SoloGame.objects.filter(user_id=user.id).order_by("-created_at", "-game_id")
    return [_change(game) for game in games[: leaderboard.HISTORY_LENGTH]][::-1]


def change_in(game_id: str) -> tuple[SoloChange | None, int | None]:
    """What the game did to its player's rating, and that rating now."""
    if (game := SoloGame.objects.filter(game_id=game_id).first()) is None:
        return None, None
    ratings = SoloRating.objects.filter(user_id=game.user_id).values_list("rating", flat=True)
    return _change(game), ratings.first()


def _board() -> QuerySet[Any]:
    return leaderboard.listed(SoloRating.objects.all(), bots=False)


def _figures(row: SoloRating) -> SoloSkill:
    return {
        "rating": row.rating,
        "deviation": round(row.deviation),
        "games": row.games,
        "provisional": row.provisional,
    }


def _change(game: SoloGame) -> SoloChange:
    return {
        "game": str(game.game_id),
        "at": format_time(game.created_at),
        "rating": round(game.mean),
        "change": game.change,
        "level": cast(Level, game.level),
        "won": game.won,
    }

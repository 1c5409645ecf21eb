"""Reading ratings: the leaderboard, and one player's rank and rating history."""

from typing import Annotated, TypedDict

from django.db.models import Exists, F, OuterRef, QuerySet, Window
from django.db.models.functions import Rank

from accounts.models import Ban, User
from games.engine import format_time
from games.engine.shapes import Id, Time
from games.models.ratings import Rating, RatingChange

PROVISIONAL_GAMES = 10
HISTORY_LENGTH = 200


class Skill(TypedDict):
    rating: Annotated[int, "1000 + 40 × (mu − 3 sigma)."]
    mu: float
    sigma: float
    games: Annotated[int, "Rated games."]
    provisional: Annotated[bool, "Fewer than ten rated games."]


class Leader(Skill):
    rank: Annotated[int, "Equal ratings share a rank."]
    user: Id
    name: str


class RatingDict(Skill):
    rank: Annotated[int | None, "Null while off the leaderboard."]


class RatingChangeDict(TypedDict):
    game: Id
    at: Time
    rating: Annotated[int, "After the game."]
    change: int
    place: Annotated[int, "Among the rated players."]
    players: Annotated[int, "How many were rated."]


def page(skip: int, limit: int) -> list[Leader]:
    """Best first. Equal ratings share a rank."""
    ranked = (
        _listed()
        .annotate(rank=Window(Rank(), order_by="-rating"), name=F("user__name"))
        .order_by("-rating", "user_id")
    )
    return [
        {"rank": row.rank, "user": str(row.user_id), "name": row.name, **_figures(row)}
        for row in ranked[skip : skip + limit]
    ]


def standing_of(user: User) -> RatingDict | None:
    rating = Rating.objects.filter(user=user).first()
    if rating is None:
        return None
    is_listed = _listed().filter(user=user).exists()
    rank = 1 + _listed().filter(rating__gt=rating.rating).count() if is_listed else None
    return {**_figures(rating), "rank": rank}


def history_of(user: User) -> list[RatingChangeDict]:
    """The latest rated games, oldest first."""
    latest = RatingChange.objects.filter(user_id=user.id).order_by("-games")[:HISTORY_LENGTH]
    return [
        {
            "game": str(change.game_id),
            "at": format_time(change.finished_at),
            "rating": change.rating,
            "change": change.change,
            "place": change.place,
            "players": change.players,
        }
        for change in reversed(list(latest))
    ]


def _listed() -> QuerySet[Rating]:
    banned = Ban.objects.in_force().filter(user=OuterRef("user_id"))
    return Rating.objects.filter(~Exists(banned), user__is_active=True)  # The erased are inactive.


def _figures(rating: Rating) -> Skill:
    return {
        "rating": rating.rating,
        "mu": rating.mu,
        "sigma": rating.sigma,
        "games": rating.games,
        "provisional": rating.games < PROVISIONAL_GAMES,
    }

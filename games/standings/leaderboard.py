"""Reading ratings: the leaderboard, and one player's rank and rating history."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Annotated, Any, NamedTuple, TypedDict
from uuid import UUID

from django.db.models import Exists, Max, Min, OuterRef, Q, QuerySet

from accounts.models import Ban, User
from games.engine import format_time
from games.engine.shapes import Id, Time
from games.models.ratings import FormerRating, Rating, RatingChange

HISTORY_LENGTH = 200
_ORDER = ("provisional", "-rating", "user_id")
_COLUMNS = ("user_id", "user__name", "rating", "mu", "sigma", "games", "opponents", "provisional")


class Skill(TypedDict):
    rating: Annotated[int, "1000 + 40 × (mu − 3 sigma)."]
    mu: float
    sigma: float
    games: Annotated[int, "Rated games."]
    opponents: Annotated[int, "Different players met in them."]
    provisional: Annotated[bool, "Fewer than ten rated games, or than three opponents."]


class Leader(Skill):
    rank: Annotated[int, "Established players come first. Equal ratings share a rank."]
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


class Bookmark(NamedTuple):
    """The last row of a page, and the moment at which the first page was read."""

    as_of: int  # The newest `FormerRating` then.
    provisional: bool
    rating: int
    user_id: UUID


def page(
    limit: int, *, after: Bookmark | None = None, skip: int = 0, bots: bool = False
) -> tuple[list[Leader], Bookmark | None]:
    """Established players first, then by rating; and where the next page starts, if there is one.

    Later pages show the ratings as they were for the first, so nobody is met twice or missed.
    Bots are rated only against each other, and have a leaderboard of their own.
    """
    if after:
        as_of, wanted = after.as_of, ~_above(after) & ~(_tied(after) & Q(user__lte=after.user_id))
    else:
        as_of, wanted = FormerRating.objects.aggregate(id=Max("id", default=0))["id"], Q()
    end = skip + limit + 1
    current, former = (
        part.filter(wanted).values_list(*_COLUMNS, named=True).order_by(*_ORDER)[:end]
        for part in _as_of(as_of, bots)
    )
    rows = list(current.union(former, all=True).order_by(*_ORDER)[skip:end])
    shown = rows[:limit]
    ranks = _ranks(as_of, bots, shown, from_top=not (after or skip))
    leaders: list[Leader] = [
        {"rank": rank, "user": str(row.user_id), "name": row.user__name, **_figures(row)}
        for rank, row in zip(ranks, shown, strict=True)
    ]
    if not rows[limit:]:
        return leaders, None
    return leaders, Bookmark(as_of, shown[-1].provisional, shown[-1].rating, shown[-1].user_id)


def standing_of(user: User) -> RatingDict | None:
    rating = Rating.objects.filter(user=user).first()
    if rating is None:
        return None
    return {**_figures(rating), "rank": rank_of(rating, listed(Rating.objects.all(), user.is_bot))}


def rank_of(rating: Any, board: QuerySet[Any]) -> int | None:
    is_listed = board.filter(user=rating.user_id).exists()
    return 1 + board.filter(_above(rating)).count() if is_listed else None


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


def listed(ratings: QuerySet[Any], bots: bool) -> QuerySet[Any]:
    """The ratings that a leaderboard shows."""
    bans = Ban.objects.in_force()
    banned = bans.filter(user=OuterRef("user_id"))
    ratings = ratings.filter(user__owner__isnull=not bots)
    if bots:
        banned = bans.covering(OuterRef("user_id"), OuterRef("user__owner"))
    return ratings.filter(~Exists(banned), user__is_active=True)  # The erased are inactive.


def _as_of(former_id: int, bots: bool) -> tuple[QuerySet[Any], QuerySet[Any]]:
    """The leaderboard at that moment: the ratings that still stand, and those since replaced."""
    since = FormerRating.objects.filter(id__gt=former_id)
    current = Rating.objects.filter(~Exists(since.filter(user=OuterRef("user_id"))))
    former = FormerRating.objects.filter(
        id__in=since.values("user").annotate(first=Min("id")).values("first")
    )
    return listed(current, bots), listed(former, bots)


def _ranks(as_of: int, bots: bool, rows: Sequence[Any], *, from_top: bool) -> Iterator[int]:
    """Equal ratings share a rank, also with rows on earlier pages."""

    def count(condition: Q) -> int:
        return sum(part.filter(condition).count() for part in _as_of(as_of, bots))

    above, earlier_equals = 0, 0
    for number, (_, group) in enumerate(groupby(rows, attrgetter("provisional", "rating"))):
        tied = list(group)
        if number == 0 and not from_top:
            above, earlier_equals = count(_above(tied[0])), count(_tied(tied[0])) - len(tied)
        yield from [above + 1] * len(tied)
        above, earlier_equals = above + earlier_equals + len(tied), 0


def _above(row: Any) -> Q:
    higher = Q(provisional=row.provisional, rating__gt=row.rating)
    return higher | Q(provisional=False) if row.provisional else higher


def _tied(row: Any) -> Q:
    return Q(provisional=row.provisional, rating=row.rating)


def _figures(row: Any) -> Skill:
    return {
        "rating": row.rating,
        "mu": row.mu,
        "sigma": row.sigma,
        "games": row.games,
        "opponents": row.opponents,
        "provisional": row.provisional,
    }

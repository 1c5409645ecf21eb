"""OpenSkill ratings, computed from the rated tallies in the order (finish time, game id).

Callers hold the lock of the feed's consumer: `feed.lock(updates.CONSUMER)`.
"""

import math
from collections.abc import Collection, Iterator, Sequence
from datetime import UTC, datetime
from itertools import groupby, islice
from operator import itemgetter
from typing import NamedTuple
from uuid import UUID

from django.db import connection
from openskill.models import PlackettLuce

from games import bulk
from games.engine import State
from games.models.ratings import Rating, RatingChange, Tally
from games.projections import Row

BEGINNING = datetime.min.replace(tzinfo=UTC)
FIRST_RATING = 1000
_POINTS = 40  # For each unit of mu − 3 sigma, which is 0 for a newcomer.
_GAMES_AT_ONCE = 1000
# The library's defaults, spelled out: a change to any of them changes every rating.
_MODEL = PlackettLuce(mu=25, sigma=25 / 3, beta=25 / 6, kappa=0.0001, tau=25 / 300)

_LATEST = """
    SELECT wanted, rating, mu, sigma, games FROM unnest(%s::uuid[]) AS wanted, LATERAL (
        SELECT * FROM games_ratingchange WHERE user_id = wanted ORDER BY games DESC LIMIT 1
    ) AS latest
"""


class Skill(NamedTuple):
    rating: int = FIRST_RATING
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0


Skills = dict[UUID, Skill]


def places(state: State) -> dict[int, int]:
    """Each rated seat's place among the rated. Leaving with dice is going out at that moment."""
    lasted = {
        number: min(seat.out_at or math.inf, seat.left_at or math.inf)
        for number, seat in enumerate(state.seats)
        if number in state.rated_seats
    }
    return {n: 1 + sum(other > own for other in lasted.values()) for n, own in lasted.items()}


def recompute(since: datetime) -> None:
    """Rate again every game that finished at or after `since`. Usually those are just the new."""
    undone = RatingChange.objects.filter(finished_at__gte=since)
    users = set(undone.values_list("user_id", flat=True).distinct())
    undone.delete()
    skills = _latest(users)
    for games in _rated_games(since):
        skills |= _latest({tally["user_id"] for game in games for tally in game} - skills.keys())
        bulk.copy_rows(RatingChange, [row for game in games for row in _rate(game, skills)])
    with connection.cursor() as cursor:
        cursor.execute("DELETE FROM games_rating WHERE user_id = ANY(%s::uuid[])", [list(skills)])
    bulk.copy_rows(Rating, _rating_rows(skills))


def rebuild() -> None:
    Rating.objects.all().delete()
    recompute(BEGINNING)


def faults() -> Iterator[str]:
    """Where the stored ratings differ from ratings computed afresh."""
    skills: Skills = {}
    for games in _rated_games(BEGINNING):
        stored = RatingChange.objects.filter(game_id__in=[game[0]["game_id"] for game in games])
        found = {(row["game_id"], row["user_id"]): dict(row) for row in stored.values()}
        for game in games:
            rows = _rate(game, skills)
            if not all(_same(row, found.get((row["game_id"], row["user_id"]))) for row in rows):
                # Every later rating of these players would differ too.
                yield f"Game {game[0]['game_id']}: its rating changes differ from its result"
                return
    if RatingChange.objects.count() != sum(skill.games for skill in skills.values()):
        yield "Ratings: some changes belong to no rated game"
    expected = {row["user_id"]: row for row in _rating_rows(skills)}
    current = {row["user_id"]: dict(row) for row in Rating.objects.values()}
    for user in sorted(expected.keys() | current.keys()):
        if not _same(expected.get(user), current.get(user)):
            yield f"User {user}: their rating differs from their games"


def _rated_games(since: datetime) -> Iterator[list[list[Row]]]:
    """Batches of games in rating order, each game as its rated tallies."""
    tallies = (
        Tally.objects.filter(place__isnull=False, finished_at__gte=since)
        .order_by("finished_at", "game_id", "user_id")
        .values("game_id", "user_id", "finished_at", "place")
    )
    games = (
        list(map(dict, rows)) for _, rows in groupby(tallies.iterator(), itemgetter("game_id"))
    )
    while batch := list(islice(games, _GAMES_AT_ONCE)):
        yield batch


def _rate(tallies: Sequence[Row], skills: Skills) -> list[Row]:
    """Apply one game to `skills`, and return its `RatingChange` rows."""
    before = [skills.get(tally["user_id"], Skill()) for tally in tallies]
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in before]
    if len(teams) > 1:  # Always, unless the tallies have been damaged.
        teams = _MODEL.rate(teams, ranks=[tally["place"] for tally in tallies])
    rows = []
    for tally, old, (new,) in zip(tallies, before, teams, strict=True):
        rating = round(FIRST_RATING + _POINTS * (new.mu - 3 * new.sigma))
        skill = skills[tally["user_id"]] = Skill(rating, new.mu, new.sigma, old.games + 1)
        rows.append(
            {**tally, **skill._asdict(), "players": len(tallies), "change": rating - old.rating}
        )
    return rows


def _latest(users: Collection[UUID]) -> Skills:
    with connection.cursor() as cursor:
        cursor.execute(_LATEST, [list(users)])
        found = {user: Skill(*values) for user, *values in cursor.fetchall()}
    return {user: found.get(user, Skill()) for user in users}


def _rating_rows(skills: Skills) -> list[Row]:
    return [{"user_id": user, **skill._asdict()} for user, skill in skills.items() if skill.games]


def _same(expected: Row | None, found: Row | None) -> bool:
    if expected is None or found is None:
        return False
    # Two machines' maths libraries may round the last bit of exp() differently.
    return all(
        math.isclose(value, found[column], abs_tol=1e-9, rel_tol=0)
        if isinstance(value, float)
        else value == found[column]
        for column, value in expected.items()
    )

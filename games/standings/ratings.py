"""Storing the ratings, which follow from the rated tallies in the order (finish time, game id).

Callers hold the lock of the feed's consumer: `feed.lock(updates.CONSUMER)`.
"""

import math
from collections.abc import Collection, Iterator, Sequence
from datetime import UTC, datetime, timedelta
from itertools import combinations, groupby, islice
from uuid import UUID

from django.db import connection
from django.db.models import Exists, OuterRef
from django.db.models.functions import Now

from config import sql
from games import bulk
from games.models.ratings import FormerRating, Meeting, Rating, RatingChange, Tally
from games.projections import Row
from games.standings.skills import Entrant, Game, Ledger, Pair, Repeats, Skill, pair_of

BEGINNING = datetime.min.replace(tzinfo=UTC)
FORMER_KEPT_FOR = timedelta(days=1)
_GAMES_AT_ONCE = 1000

_SKILL = ", ".join(Skill._fields)
_LATEST_SKILLS = f"""
    SELECT wanted, {_SKILL} FROM unnest(%s::uuid[]) AS wanted, LATERAL (
        SELECT * FROM games_ratingchange WHERE user_id = wanted ORDER BY games DESC LIMIT 1
    ) AS latest
"""
_LATEST_MEETINGS = """
    SELECT one, other, finished_at, worth
    FROM unnest(%s::uuid[], %s::uuid[]) AS wanted (one, other), LATERAL (
        SELECT * FROM games_meeting WHERE user_id = one AND other_id = other
        ORDER BY finished_at DESC, game_id DESC LIMIT 1
    ) AS latest
"""
_RETIRE = f"""
    WITH old AS (DELETE FROM games_rating WHERE user_id = ANY(%s::uuid[]) RETURNING *)
    INSERT INTO games_formerrating (user_id, {_SKILL}) SELECT user_id, {_SKILL} FROM old
"""


def recompute(since: datetime) -> None:
    """Rate again every game that finished at or after `since`. Usually those are just the new."""
    undone = RatingChange.objects.filter(finished_at__gte=since)
    users = set(undone.values_list("user_id", flat=True).distinct())
    undone.delete()
    Meeting.objects.filter(finished_at__gte=since).delete()
    ledger = Ledger(_latest_skills(users))
    for games in _rated_games(since):
        users = {entrant.user_id for game in games for entrant in game.entrants}
        pairs = {pair_of(*two) for game in games for two in combinations(game.entrants, 2)}
        ledger.skills |= _latest_skills(users - ledger.skills.keys())
        ledger.repeats = _latest_meetings(pairs)
        changes, meetings = _rate(games, ledger)
        bulk.copy_rows(RatingChange, changes)
        bulk.copy_rows(Meeting, meetings)
    FormerRating.objects.filter(replaced_at__lt=Now() - FORMER_KEPT_FOR).delete()
    with connection.cursor() as cursor:
        cursor.execute(_RETIRE, [list(ledger.skills)])
    bulk.copy_rows(Rating, _rating_rows(ledger))


def rebuild() -> None:
    recompute(BEGINNING)
    Rating.objects.filter(~Exists(RatingChange.objects.filter(user_id=OuterRef("user")))).delete()


def faults() -> Iterator[str]:
    """Where the stored ratings differ from ratings computed afresh."""
    ledger, all_meetings = Ledger(), 0
    for games in _rated_games(BEGINNING):
        changes, meetings = _rate(games, ledger)
        all_meetings += len(meetings)
        span = games[0].finished_at, games[-1].finished_at
        for model, rows in ((RatingChange, changes), (Meeting, meetings)):
            stored = model._default_manager.filter(finished_at__range=span).values()
            found = {_key(row): row for row in map(dict, stored)}
            if wrong := next((row for row in rows if not _same(row, found.get(_key(row)))), None):
                # Every later rating of these players would differ too.
                yield f"Game {wrong['game_id']}: its rating changes differ from its result"
                return
    all_changes = sum(skill.games for skill in ledger.skills.values())
    if (RatingChange.objects.count(), Meeting.objects.count()) != (all_changes, all_meetings):
        yield "Ratings: some changes belong to no rated game"
    expected = {row["user_id"]: row for row in _rating_rows(ledger)}
    current = {row["user_id"]: dict(row) for row in Rating.objects.values()}
    for user in sorted(expected.keys() | current.keys()):
        if not _same(expected.get(user), current.get(user)):
            yield f"User {user}: their rating differs from their games"


def _rated_games(since: datetime) -> Iterator[list[Game]]:
    """Batches of games in rating order."""
    tallies = (
        Tally.objects.filter(place__isnull=False, finished_at__gte=since)
        .order_by("finished_at", "game_id", "user_id")
        .values_list("game_id", "finished_at", *Entrant._fields)
    )
    games = (
        Game(game_id, finished_at, [Entrant(*row[2:]) for row in rows])
        for (game_id, finished_at), rows in groupby(tallies.iterator(), lambda row: row[:2])
    )
    while batch := list(islice(games, _GAMES_AT_ONCE)):
        yield batch


def _rate(games: Sequence[Game], ledger: Ledger) -> tuple[list[Row], list[Row]]:
    """Apply the games to `ledger`, and return their `RatingChange` and `Meeting` rows."""
    changes: list[Row] = []
    meetings: list[Row] = []
    for game in games:
        about = {"game_id": game.id, "finished_at": game.finished_at}
        before = {each.user_id: ledger.skill(each.user_id).rating for each in game.entrants}
        places = {each.user_id: each.place for each in game.entrants}
        skills, repeats = ledger.rate(game)
        changes += (
            {
                **about,
                **skill._asdict(),
                "user_id": user,
                "place": places[user],
                "players": len(places),
                "change": skill.rating - before[user],
            }
            for user, skill in skills.items()
        )
        meetings += (
            {**about, "user_id": user, "other_id": other, "worth": worth}
            for (user, other), (_, worth) in repeats.items()
        )
    return changes, meetings


def _latest_skills(users: Collection[UUID]) -> dict[UUID, Skill]:
    found = {user: Skill(*values) for user, *values in sql.rows(_LATEST_SKILLS, list(users))}
    return {user: found.get(user, Skill()) for user in users}


def _latest_meetings(pairs: Collection[Pair]) -> dict[Pair, Repeats]:
    found = sql.rows(_LATEST_MEETINGS, [one for one, _ in pairs], [other for _, other in pairs])
    return {(one, other): Repeats(*values) for one, other, *values in found}


def _rating_rows(ledger: Ledger) -> list[Row]:
    return [{"user_id": user, **s._asdict()} for user, s in ledger.skills.items() if s.games]


def _key(row: Row) -> tuple[UUID, UUID, UUID | None]:
    return row["game_id"], row["user_id"], row.get("other_id")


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

"""A player's public profile: the sum of their tallies, and their ratings."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, TypedDict, TypeVar

from django.db.models import Count, Q, Sum

from accounts.models import User
from games.engine import LEVELS, PRESETS, Refusal, format_time
from games.engine.refusals import gettext_noop
from games.engine.rules.options import CUSTOM, RULES_VERSION
from games.engine.shapes import Id, Share, Time
from games.engine.table.setup import MAX_SEATS, MIN_SEATS, Level
from games.engine.views import Preset
from games.models.ratings import Tally
from games.projections import Row
from games.standings import leaderboard, solo_board
from games.standings.tallies import COUNTS

Key = TypeVar("Key")


class Wins(TypedDict):
    games: Annotated[int, "Games won or lost. Pass-and-play is neither."]
    wins: int
    win_rate: Annotated[Share | None, "Null with no games."]


class PresetWins(Wins):
    preset: Preset


class LevelWins(Wins):
    level: Level


class TableSizeWins(Wins):
    seats: int


class Results(TypedDict):
    """Over all of a player's games. Each list has only what they have played."""

    by_cpu_level: Annotated[list[LevelWins], "Games against the computer."]
    by_table_size: list[TableSizeWins]
    by_preset: list[PresetWins]


class Profile(Wins):
    id: Id
    name: str
    guest: bool
    bot: bool
    owner: Annotated[Id | None, "Who answers for a bot."]
    created_at: Time
    presets: Annotated[list[PresetWins], "Only those played."]
    calls: int
    bluffs: int
    bluff_rate: Annotated[Share | None, "Null with no calls."]
    challenges: int
    challenges_won: int
    challenge_rate: Annotated[Share | None, "How often challenges were right. Null with none."]
    exacts: int
    exacts_won: int
    exact_rate: Annotated[Share | None, "How often exacts were right. Null with none."]
    rating: Annotated[leaderboard.RatingDict | None, "Null until a rated game."]
    rating_history: Annotated[list[leaderboard.RatingChangeDict], "The last 200, oldest first."]
    by_cpu_level: Annotated[list[LevelWins], "Games against the computer. Only the levels played."]
    solo_rating: Annotated[solo_board.SoloRatingDict | None, "Null until a rated computer game."]
    solo_rating_history: Annotated[list[solo_board.SoloChange], "The last 200, oldest first."]


def find_player(user_id: str) -> User:
    """The id of a merged guest, which events and old links still hold, finds the account."""
    account = User.objects.filter(id=user_id).values_list("merged_into", flat=True).first()
    if user := User.objects.filter(id=account or user_id, erased_at=None).first():
        return user
    raise Refusal("not_found", gettext_noop("There is no player with this id."))


def profile(user: User, rules_version: int = RULES_VERSION) -> Profile:
    """All that is public about a player. Presets newer than `rules_version` count as custom."""
    rows = _sums(user)
    total = {name: sum(row[f"all_{name}"] for row in rows) for name in COUNTS}
    return {
        "id": str(user.id),
        "name": str(user),
        "guest": user.guest,
        "bot": user.is_bot,
        "owner": str(user.owner_id) if user.is_bot else None,
        "created_at": format_time(user.created_at),
        **_wins(rows),
        "presets": _by_preset(rows, rules_version),
        "calls": total["calls"],
        "bluffs": total["bluffs"],
        "challenges": total["challenges"],
        "challenges_won": total["challenges_won"],
        "exacts": total["exacts"],
        "exacts_won": total["exacts_won"],
        "bluff_rate": _rate(total["bluffs"], total["calls"]),
        "challenge_rate": _rate(total["challenges_won"], total["challenges"]),
        "exact_rate": _rate(total["exacts_won"], total["exacts"]),
        "rating": leaderboard.standing_of(user),
        "rating_history": leaderboard.history_of(user),
        "by_cpu_level": _by_cpu_level(rows),
        "solo_rating": solo_board.standing_of(user),
        "solo_rating_history": solo_board.history_of(user),
    }


def results(user: User) -> Results:
    rows = _sums(user)
    return {
        "by_cpu_level": _by_cpu_level(rows),
        "by_table_size": [
            {"seats": seats, **wins}
            for seats, wins in _wins_by("seats", range(MIN_SEATS, MAX_SEATS + 1), rows)
        ],
        "by_preset": _by_preset(rows, RULES_VERSION),
    }


def _sums(user: User) -> list[Any]:
    return list(
        Tally.objects.filter(user_id=user.id)
        .values("preset", "seats", "cpu_level")
        .annotate(games=Count("won"), wins=Count("won", filter=Q(won=True)))
        .annotate(**{f"all_{name}": Sum(name) for name in COUNTS})
    )


def _by_preset(rows: list[Row], rules_version: int) -> list[PresetWins]:
    known = [name for name, rules in PRESETS.items() if rules.version <= rules_version]
    rows = [row if row["preset"] in known else row | {"preset": CUSTOM} for row in rows]
    return [{"preset": name, **wins} for name, wins in _wins_by("preset", [*known, CUSTOM], rows)]


def _by_cpu_level(rows: list[Row]) -> list[LevelWins]:
    return [{"level": level, **wins} for level, wins in _wins_by("cpu_level", LEVELS, rows)]


def _wins_by(column: str, values: Iterable[Key], rows: list[Row]) -> Iterator[tuple[Key, Wins]]:
    """For each of the column's values that has a game."""
    for value in values:
        if (wins := _wins([row for row in rows if row[column] == value]))["games"]:
            yield value, wins


def _wins(rows: list[Row]) -> Wins:
    games, wins = sum(row["games"] for row in rows), sum(row["wins"] for row in rows)
    return {"games": games, "wins": wins, "win_rate": _rate(wins, games)}


def _rate(part: int, whole: int) -> float | None:
    return round(part / whole, 4) if whole else None

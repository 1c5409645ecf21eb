"""A player's public profile: the sum of their tallies, and their rating."""

from typing import Any

from django.db.models import Count, Q, Sum

from accounts.models import User
from games.engine import PRESETS, Refusal, format_time
from games.engine.refusals import gettext_noop
from games.engine.rules.options import CUSTOM
from games.models.ratings import Tally
from games.projections import Row
from games.standings import leaderboard
from games.standings.tallies import COUNTS


def find_player(user_id: str) -> User:
    if user := User.objects.filter(id=user_id, erased_at=None).first():
        return user
    raise Refusal("not_found", gettext_noop("There is no player with this id."))


def profile(user: User) -> dict[str, Any]:
    """All that is public about a player."""
    rows = (
        Tally.objects.filter(user_id=user.id)
        .values("preset")
        .annotate(games=Count("*"), wins=Count("won", filter=Q(won=True)))
        .annotate(**{f"all_{name}": Sum(name) for name in COUNTS})
    )
    by_preset: dict[str, Any] = {row["preset"]: row for row in rows}
    total = {name: sum(row[f"all_{name}"] for row in by_preset.values()) for name in COUNTS}
    return {
        "id": str(user.id),
        "name": str(user),
        "guest": user.guest,
        "created_at": format_time(user.created_at),
        **_record(list(by_preset.values())),
        "presets": [
            {"preset": preset, **_record([by_preset[preset]])}
            for preset in (*PRESETS, CUSTOM)
            if preset in by_preset
        ],
        **total,
        "bluff_rate": _rate(total["bluffs"], total["calls"]),
        "challenge_rate": _rate(total["challenges_won"], total["challenges"]),
        "exact_rate": _rate(total["exacts_won"], total["exacts"]),
        "rating": leaderboard.standing_of(user),
        "rating_history": leaderboard.history_of(user),
    }


def _record(rows: list[Row]) -> Row:
    games, wins = sum(row["games"] for row in rows), sum(row["wins"] for row in rows)
    return {"games": games, "wins": wins, "win_rate": _rate(wins, games)}


def _rate(part: int, whole: int) -> float | None:
    return round(part / whole, 4) if whole else None

"""What each finished game adds to its players' statistics, and the profile that they sum to."""

from collections import Counter
from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db.models import Count, Q, Sum

from accounts.models import User
from games import projections
from games.engine import PRESETS, Event, Refusal, State, format_time
from games.engine.refusals import gettext_noop
from games.engine.rules.options import CUSTOM
from games.models.ratings import Tally
from games.projections import Row
from games.review.facts import facts_of, record_of
from games.standings import leaderboard, ratings

_COUNTS = ("calls", "bluffs", "challenges", "challenges_won", "exacts", "exacts_won")


def tallies_of(state: State, events: Sequence[Event]) -> list[Row]:
    """The game's `Tally` rows: none unless it stands as finished, and none for pass-and-play."""
    if state.status != "finished" or state.mode == "pass_and_play":
        return []
    players, places = projections.player_rows(state), ratings.places(state)
    counts = _count_moves(events, [player["seat"] for player in players.values()])
    return [
        {
            "game_id": UUID(state.id),
            "user_id": UUID(user),
            "finished_at": state.ended_at,
            "preset": state.rules.preset,
            "won": player["result"] == "won",
            "place": places.get(player["seat"]),
            **{name: counts[player["seat"]][name] for name in _COUNTS},
        }
        for user, player in players.items()
    ]


def _count_moves(events: Sequence[Event], seats: list[int]) -> dict[int, Counter[str]]:
    counts: dict[int, Counter[str]] = {seat: Counter() for seat in seats}
    record = record_of(events)
    assert record is not None
    for turn in record.turns:
        if turn.decision.seat in counts and not turn.auto:
            own, kind, facts = counts[turn.decision.seat], turn.move["move"], facts_of(turn)
            own[f"{kind}s"] += 1
            own["bluffs"] += facts.bluff
            own[f"{kind}s_won"] += bool(facts.won)
    return counts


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
        .annotate(**{f"all_{name}": Sum(name) for name in _COUNTS})
    )
    by_preset: dict[str, Any] = {row["preset"]: row for row in rows}
    total = {name: sum(row[f"all_{name}"] for row in by_preset.values()) for name in _COUNTS}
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

"""Evidence of cheating: how a player's challenges went, beside what honest play would explain."""

from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from games import bulk
from games.engine import Event
from games.models import Player
from games.review.evidence import Assessment, Challenge, assess, challenges_of

# Twice what it takes to catch a player who sees all dice, and few enough to replay for one page.
GAMES = 40


class Played(NamedTuple):
    game_id: str
    at: datetime
    challenges: list[Challenge]


class Evidence(NamedTuple):
    assessment: Assessment
    games: list[Played]  # Newest first.
    has_older: bool


def evidence_of(user_id: UUID, skip: int = 0) -> Evidence:
    """Weigh the player's latest games, after the `skip` newest.

    Only games that are over count, since a challenge's chance tells of the dice behind it. In
    pass-and-play one person holds every seat.
    """
    over = Player.objects.filter(user_id=user_id, game__finished_at__isnull=False)
    newest = over.exclude(game__mode="pass_and_play").order_by("-created_at", "-game_id")
    rows = list(newest.values_list("game_id", "seat", "created_at")[skip : skip + GAMES + 1])
    events = dict(bulk.read_games([str(game_id) for game_id, _, _ in rows[:GAMES]]))
    games = [
        Played(str(game_id), at, _challenges(game_id, events.get(str(game_id), []), seat))
        for game_id, seat, at in rows[:GAMES]
    ]
    return Evidence(assess(game.challenges for game in reversed(games)), games, len(rows) > GAMES)


def _challenges(game_id: UUID, events: list[Event], seat: int) -> list[Challenge]:
    # A damaged game must not break the page from which a player is banned.
    with bulk.skipping_if_damaged(str(game_id), events):
        return challenges_of(events, seat)
    return []

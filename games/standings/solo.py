"""Storing solo ratings. Each follows from its player's games in the order (creation, game id).

By the time of finishing, a player could choose the order, and keep the wins until last.

Callers hold the lock of the feed's consumer: `feed.lock(coaching.updates.CONSUMER)`.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import groupby
from operator import itemgetter
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet

from games import bulk
from games.engine import Rules
from games.engine.state import LIVE_STATUSES
from games.models import MergedGuest, Player
from games.models.solo import SoloGame, SoloRating
from games.projections import Row
from games.standings.solo_skill import Match, Skill, after, nearest_preset

ESTABLISHED_GAMES = 10
# A game against the computer never expires, so leaving it open would be a way never to lose.
MOST_UNFINISHED = 2

_FACTS = ("game_id", "user_id", "created_at", *Match._fields)
_ORDER = ("created_at", "game_id")


def count(game_ids: Collection[UUID]) -> None:
    """Rate these games, or take back those that no longer count. It may be repeated."""
    old = SoloGame.objects.filter(game_id__in=game_ids)
    taken_back = list(old.values(*_FACTS))
    old.delete()
    _rate_again(taken_back, _results(Player.objects.filter(game_id__in=game_ids)))


def hand_over(guest_id: UUID, account_id: UUID) -> None:
    """Give the account the guest's rating, once it has the guest's games.

    Not if it has rated games of its own, or a player could merge only the guests who had won.
    """
    games = SoloGame.objects.filter(user_id=guest_id).values(*_FACTS)
    moved = [{**game, "user_id": account_id} for game in games]
    forget(guest_id)
    rated = _rated_only(Player.objects.filter(user_id=account_id))
    merged = MergedGuest.objects.filter(guest_id=guest_id, game_id__in=rated.values("game_id"))
    if rated.exclude(game_id__in=merged.values("game_id")).exists():
        merged.update(keeps_solo_rating=False)
    else:
        _rate_again([], moved)


def forget(user_id: UUID) -> None:
    SoloGame.objects.filter(user_id=user_id).delete()
    SoloRating.objects.filter(user_id=user_id).delete()


def miscounted() -> set[UUID]:
    """The games whose stored result differs from their summary's, unread ones included."""
    facts = itemgetter(*_FACTS)
    expected = set(map(facts, _results(Player.objects.all())))
    return {game_id for game_id, *_ in expected ^ set(SoloGame.objects.values_list(*_FACTS))}


def misrated() -> set[UUID]:
    """The users whose stored ratings differ from ratings computed afresh."""
    current = dict(SoloRating.objects.values_list("user_id", "rating"))
    wrong = set()
    games = SoloGame.objects.order_by("user_id", *_ORDER).values().iterator()
    for user_id, group in groupby(games, itemgetter("user_id")):
        stored = list(map(dict, group))
        fresh = list(_rated(stored, Skill()))
        same_changes = [row["change"] for row in stored] == [row["change"] for row in fresh]
        if current.pop(user_id, None) != round(fresh[-1]["mean"]) or not same_changes:
            wrong.add(user_id)
    return wrong | current.keys()


def _rated_only(players: QuerySet[Player]) -> QuerySet[Player]:
    dropped = MergedGuest.objects.filter(game_id=OuterRef("game_id"), keeps_solo_rating=False)
    return players.filter(~Exists(dropped), game__solo_rated=True, user__erased_at=None)


def _results(players: QuerySet[Player]) -> Iterator[Row]:
    for player in _rated_only(players).exclude(result="").select_related("game").iterator():
        game = player.game
        yield {
            "game_id": game.id,
            "user_id": player.user_id,
            "created_at": game.created_at,
            "level": game.seats[-1]["level"],
            "preset": nearest_preset(Rules(**game.rules)),
            "seats": len(game.seats),
            "dice": game.dice,
            "lives": game.lives,
            "won": player.result == "won",
        }


def _rate_again(taken_back: Iterable[Row], added: Iterable[Row]) -> None:
    """Rate each player's games from the earliest of these on. Usually that is just the new one."""
    new: defaultdict[UUID, list[Row]] = defaultdict(list)
    times = defaultdict(list)
    for game in added:
        new[game["user_id"]].append(game)
        times[game["user_id"]].append(game["created_at"])
    for game in taken_back:
        times[game["user_id"]].append(game["created_at"])
    for user_id, changed in times.items():
        undone = SoloGame.objects.filter(user_id=user_id, created_at__gte=min(changed))
        games = sorted([*map(dict, undone.values(*_FACTS)), *new[user_id]], key=itemgetter(*_ORDER))
        undone.delete()
        bulk.copy_rows(SoloGame, _rated(games, _latest_skill(user_id)))
        _store_rating(user_id, _latest_skill(user_id))


def _rated(games: Iterable[Row], skill: Skill) -> Iterator[Row]:
    for game in games:
        before, skill = skill, after(skill, Match(*(game[name] for name in Match._fields)))
        yield {**game, **skill._asdict(), "change": skill.rating - before.rating}


def _latest_skill(user_id: UUID) -> Skill:
    games = SoloGame.objects.filter(user_id=user_id).order_by(*_ORDER)
    return Skill(*games.values_list(*Skill._fields).last() or ())


def _store_rating(user_id: UUID, skill: Skill) -> None:
    if not skill.games:
        forget(user_id)
        return
    unfinished = _rated_only(Player.objects.filter(user_id=user_id, game__status__in=LIVE_STATUSES))
    provisional = skill.games < ESTABLISHED_GAMES or unfinished.count() > MOST_UNFINISHED
    figures = {"rating": skill.rating, "deviation": skill.deviation, "games": skill.games}
    SoloRating(user_id=user_id, provisional=provisional, **figures).save()

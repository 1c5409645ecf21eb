"""Following the feed of finished games: solo ratings, and which games are to be reviewed.

It reads only summaries, so going through every old game is quick. Whatever writes or removes the
coach's rows for another player holds this consumer's lock, so nothing outlives an erasure.
"""

from collections.abc import Collection, Sequence
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Window
from django.db.models.functions import RowNumber

from accounts.holdings import Holding, move
from accounts.models import User
from games import feed
from games.models import Player
from games.models.coaching import DailyAnswer, Drill, Study
from games.models.feed import FeedEntry, FeedPosition
from games.models.solo import SoloGame, SoloRating
from games.standings import solo

# Habits change, so only a player's latest games are studied. That also bounds what is kept.
LATEST_GAMES = 100


def _handle(entries: Sequence[FeedEntry]) -> None:
    game_ids = {entry.game_id for entry in entries}
    solo.count(game_ids)
    people = Player.objects.filter(game_id__in=game_ids, user__erased_at=None, user__owner=None)
    rows = list(people.values_list("game_id", "user_id", "seat", "game__finished_at", "result"))
    voided = [entry.game_id for entry in entries if entry.status == FeedEntry.Status.VOIDED]
    Study.objects.filter(game_id__in=voided).delete()
    Study.objects.bulk_create(
        (
            Study(game_id=game_id, user_id=user_id, seat=seat, finished_at=at, due_at=at)
            for game_id, user_id, seat, at, result in rows
            if result and at
        ),
        ignore_conflicts=True,
    )
    _keep_latest({user_id for _, user_id, *_ in rows})


CONSUMER = feed.Consumer("coach", _handle)


def _keep_latest(user_ids: Collection[UUID]) -> None:
    """Drop the studies of older games, and the mistakes whose game has no study."""
    age = Window(RowNumber(), partition_by="user_id", order_by=("-finished_at", "game_id"))
    studies = Study.objects.filter(user_id__in=user_ids)
    older = studies.annotate(age=age).filter(age__gt=LATEST_GAMES)
    Study.objects.filter(pk__in=list(older.values_list("game_id", "user_id"))).delete()
    studied = Study.objects.filter(game_id=OuterRef("game_id"), user_id=OuterRef("user_id"))
    Drill.objects.filter(~Exists(studied), user_id__in=user_ids, game_id__isnull=False).delete()


def on_erasing(user: User, **_: Any) -> None:
    """Receives `accounts.signals.erasing`."""
    feed.lock(CONSUMER)
    solo.forget(user.id)
    for model in (Study, Drill, DailyAnswer):
        model._default_manager.filter(user_id=user.id).delete()


def merge_solo_games(games: Holding, guest: User, account: User) -> None:
    feed.lock(CONSUMER)
    solo.hand_over(guest.id, account.id)


def merge_studies(studies: Holding, guest: User, account: User) -> None:
    feed.lock(CONSUMER)
    move(studies, guest, account)
    _keep_latest([account.id])


def rebuild() -> None:
    """Remake the solo ratings, and have workers review again. Progress in drills stays."""
    with transaction.atomic():
        feed.lock(CONSUMER)
        SoloGame.objects.all().delete()
        SoloRating.objects.all().delete()
        Study.objects.update(due_at=F("finished_at"))
        FeedPosition.objects.filter(consumer=CONSUMER.name).delete()
    feed.catch_up(CONSUMER)


@transaction.atomic
def faults() -> list[str]:
    """What is wrong with the solo ratings. It trusts the summaries, so audit every game first."""
    feed.lock(CONSUMER)
    games = (game for game in solo.miscounted() if not feed.is_unread(CONSUMER, str(game)))
    return [
        *(f"Game {game}: the solo rating differs from its result" for game in sorted(games)),
        *(f"User {user}: their solo rating differs from their games" for user in solo.misrated()),
    ]

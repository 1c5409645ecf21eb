"""The operator's word list. A name that it finds is reported, and kept out of public lists.

The report is all the state there is: the name is withheld until the report is dismissed.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.words import WordList
from games.models.moderation import Report
from games.models.site import Site

MOST_WAITING = 5  # For one player, who could otherwise fill the queue by renaming.
NAMES_AT_ONCE = 2000

_TOLD_APART = re.compile(r" \(\d\)$")


def on_name_chosen(owner: User, name: str, **_signal: Any) -> None:
    """Receives `accounts.signals.name_chosen`."""
    if not _word_list(Site.read("words").words).finds(name):
        return
    waiting = _by_the_list().filter(player_id=owner.id, status=Report.Status.OPEN)
    if waiting.exclude(player_name=name).count() >= MOST_WAITING:
        raise ValidationError(_("Too many of your names wait for a moderator. Choose another."))
    _report([(owner.id, name)])


def withhold(rows: Iterable[Any], owner: str = "user") -> None:
    """Replace each withheld `name` in these rows of a public list. `owner` keys the user's id."""
    owned = [row for row in rows if row[owner]]
    reports = _by_the_list().filter(player_id__in={row[owner] for row in owned})
    standing = reports.exclude(status=Report.Status.DISMISSED).values_list("player", "player_name")
    withheld = {(str(player), name) for player, name in standing}
    for row in owned:
        names = row["name"], _TOLD_APART.sub("", row["name"])
        if any((str(row[owner]), name) in withheld for name in names):
            row["name"] = _("Hidden name")


@transaction.atomic
def replace_list(entries: Iterable[str]) -> None:
    """Withdraw the open reports that the new list would not make, and start on all names."""
    words = "\n".join(entries)
    Site.write(words=words, screening_from=UUID(int=0))
    waiting = _by_the_list().filter(status=Report.Status.OPEN)
    names = waiting.values_list("id", "player_name")
    waiting.filter(id__in=[n for n, name in names if not _word_list(words).finds(name)]).delete()


@transaction.atomic
def screen_some() -> None:
    """Hold the next few existing names against a list that has changed."""
    unfinished = Site.objects.filter(screening_from__isnull=False)
    if (site := unfinished.select_for_update(skip_locked=True).first()) is None:
        return
    users = User.objects.filter(id__gte=site.screening_from, name_is_generated=False).order_by("id")
    rows = list(users.values_list("id", "name")[: NAMES_AT_ONCE + 1])
    found = [user for user, name in rows[:NAMES_AT_ONCE] if _word_list(site.words).finds(name)]
    # Read again under a lock, so that an erasure under way cannot leave the name behind.
    locked = User.objects.filter(id__in=found).order_by("id").select_for_update(no_key=True)
    _report(set(locked.values_list("id", "name")) & set(rows))
    Site.write(screening_from=rows[-1][0] if len(rows) > NAMES_AT_ONCE else None)


def _report(names: Iterable[tuple[UUID, str]]) -> None:
    reports = (
        Report(player_id=user, player_name=name, reason=Report.Reason.NAME) for user, name in names
    )
    Report.objects.bulk_create(reports, ignore_conflicts=True)


def _by_the_list() -> QuerySet[Report]:
    return Report.objects.filter(reporter=None)


@lru_cache(1)
def _word_list(words: str) -> WordList:
    return WordList(words.splitlines())

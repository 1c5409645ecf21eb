"""What spans accounts and games: the names at a table, and people who go for good."""

import re
import threading
from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import Literal

from cachetools import TTLCache
from django.db import transaction
from django.db.models import Q

from accounts import services as accounts
from accounts.models import User
from accounts.names import names_of
from games import store
from games.engine import commands
from games.engine.state import LIVE_STATUSES
from games.models import Player
from games.models.moderation import Report

_RECENT_NAME_SECONDS = 2

_recent_names: TTLCache[str, str] = TTLCache(20_000, _RECENT_NAME_SECONDS)
_recent_names_lock = threading.Lock()


def names(users: Collection[str]) -> dict[str, str]:
    found = names_of(users) if users else {}
    with _recent_names_lock:
        _recent_names.update(found)
    return found


def names_at_hand(users: Collection[str]) -> dict[str, str] | None:
    """Names that this process read in the last moments, if it has them all. Never queries."""
    with _recent_names_lock, suppress(KeyError):
        return {user: _recent_names[user] for user in users}
    return None


def recent_names(users: Collection[str]) -> dict[str, str]:
    """For the answer to a move, which need not pay a query for a rename a second old."""
    return names_at_hand(users) or names(users)


def rename(user: User, name: str) -> None:
    accounts.rename(user, name)
    _forget_name(user)


def reset_name(user: User) -> None:
    accounts.reset_name(user)
    _forget_name(user)


def known_names(users: Iterable[str]) -> set[str]:
    """What these users are called, log in as, or were called when someone reported them."""
    ids = list(users)
    current = User.objects.filter(id__in=ids).values_list("name", "username")
    former = Report.objects.filter(player_id__in=ids).values_list("player_name")
    return {name for row in (*current, *former.distinct()) for name in row if name}


def without_names(text: str, names: Collection[str]) -> str:
    """Take these names out, except as part of a longer word. One letter identifies nobody."""
    longest_first = sorted((name for name in names if len(name) > 1), key=len, reverse=True)
    if not longest_first:
        return text
    # In ASCII, since Japanese puts no space around a name.
    pattern = rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)"
    return re.sub(pattern, "[name]", text, flags=re.ASCII)


def erase(user: User) -> None:
    """Remove a person's data and free their seats. Their games stay, with nobody's name."""
    with transaction.atomic():
        names = known_names([str(user.id)])
        accounts.erase(user)
        _erase_from_reports(user, names)
        unseat(user, "erased")
    _forget_name(user)


def unseat(user: User, reason: Literal["banned", "erased"]) -> None:
    """Give up the user's seats in live games. After a ban their own games wait for them."""
    seats = Player.objects.filter(user=user, seated=True, game__status__in=LIVE_STATUSES)
    if reason == "banned":
        seats = seats.filter(game__mode="online")
    # Always in this order, so that two of these cannot deadlock.
    for game_id in seats.order_by("game_id").values_list("game_id", flat=True):
        with suppress(store.DamagedGame):  # Nobody can play on in it, so it must not stop a ban.
            store.execute(str(game_id), commands.Unseat(str(user.id), reason))


def _erase_from_reports(user: User, names: Collection[str]) -> None:
    Report.objects.filter(reporter=user).update(text="")
    Report.objects.filter(player=user).update(player_name="")
    # A report about someone else at their table may name them too.
    nearby = Report.objects.filter(Q(player=user) | Q(game__in=user.played.values("game_id")))
    reports = list(nearby.exclude(text="").order_by("id").select_for_update(no_key=True))
    for report in reports:
        report.text = without_names(report.text, names)
    Report.objects.bulk_update(reports, ["text"])


def _forget_name(user: User) -> None:
    with _recent_names_lock:
        _recent_names.pop(str(user.id), None)

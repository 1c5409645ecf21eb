"""What an erasure or a ban does to a user's seats, and to the reports that name them."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any, Literal

from django.db.models import Q
from django.dispatch import Signal

from accounts import two_factor
from accounts.models import User
from games import store
from games.engine import commands
from games.engine.state import LIVE_STATUSES
from games.models import HeldSeat, Player
from games.models.moderation import Report
from games.moderation.redaction import known_names, without_names

# Sent with `user` and `reason` before a ban or an erasure frees their seats, and locks any game.
unseating = Signal()


def on_erasing(user: User, **_: Any) -> None:
    """Receives `accounts.signals.erasing`. The user's games stay, with nobody's name."""
    _erase_from_reports(user, known_names([str(user.id)]))
    unseat(user, "erased")
    if two_factor.has_key(user):
        two_factor.turn_off(user)


def unseat(user: User, reason: Literal["banned", "erased"]) -> None:
    """Free the user's live seats, held ones too. A ban frees only those in online games."""
    unseating.send(User, user=user, reason=reason)
    seats = Player.objects.filter(user=user, seated=True, game__status__in=LIVE_STATUSES)
    if reason == "banned":
        seats = seats.filter(game__mode="online")
    held = HeldSeat.objects.filter(user=user).values_list("game_id", flat=True)
    # Always in this order, so that two of these cannot deadlock.
    for game_id in sorted({*seats.values_list("game_id", flat=True), *held}):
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

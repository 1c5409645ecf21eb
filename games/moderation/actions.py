"""What moderators do. Each action commits together with its entry in the moderation log.

Raises `PermissionDenied` for what the moderator may not do, and `Refusal` for what nobody can.
"""

from collections.abc import Collection
from datetime import UTC, datetime

from django.contrib.auth.models import Group
from django.db import transaction
from django.db.models import QuerySet
from django.http import FileResponse

from accounts import bots, personal_data
from accounts import services as accounts
from accounts.models import Ban, User
from games import store
from games.engine import Refusal, commands
from games.engine.table import guards
from games.models import Player
from games.models.moderation import Report
from games.moderation import conflicts, erasure, log
from games.moderation.permissions import Action, require


def freeze(moderator: User, game_id: str, reason: str) -> None:
    _require_outsider(moderator, Action.FREEZE, game_id)
    _command(moderator, Action.FREEZE, game_id, commands.Freeze(), reason)


def unfreeze(moderator: User, game_id: str, reason: str) -> None:
    _require_outsider(moderator, Action.UNFREEZE, game_id)
    _command(moderator, Action.UNFREEZE, game_id, commands.Unfreeze(), reason)


def void(moderator: User, game_id: str, reason: str) -> None:
    _require_outsider(moderator, Action.VOID, game_id)
    _command(moderator, Action.VOID, game_id, commands.Void(), reason)


@transaction.atomic
def hand_to_cpu(moderator: User, game_id: str, seat: int, reason: str) -> None:
    _require_outsider(moderator, Action.HAND_TO_CPU, game_id)
    store.lock(game_id)
    player = guards.require_human_in(store.load(game_id).state, seat)
    command = commands.HandToCpu(seat)
    _command(moderator, Action.HAND_TO_CPU, game_id, command, reason, player, f"Seat {seat}")


def games_to_void(moderator: User, player: User) -> tuple[QuerySet[Player], QuerySet[Player]]:
    """The player's games that still stand: those that this moderator may void, and the others."""
    standing = Player.objects.filter(user=player).exclude(game__status="voided")
    barred = conflicts.barred_games(moderator).values("game_id")
    return standing.exclude(game_id__in=barred), standing.filter(game_id__in=barred)


def void_all(moderator: User, player: User, reason: str) -> int:
    """Void a player's `games_to_void`, and say how many. If cut short, it can be run again."""
    require(moderator, Action.VOID, player)
    log.require_reason(reason)
    remaining = games_to_void(moderator, player)[0].order_by("-created_at")
    command, detail = commands.Void(), "With all of the player's games"
    voided, damaged = 0, []
    # A transaction for each, so that no game stays locked while the others are replayed.
    for game_id in remaining.values_list("game_id", flat=True):
        try:
            _command(moderator, Action.VOID, str(game_id), command, reason, str(player.id), detail)
            voided += 1
        except Refusal:
            pass  # Another moderator was quicker.
        except store.DamagedGame:
            damaged.append(str(game_id))
    if damaged:
        message = "Games voided: {voided}. These cannot be replayed, and still stand: {damaged}."
        raise Refusal("wrong_phase", message, voided=voided, damaged=", ".join(damaged))
    return voided


@transaction.atomic
def reset_name(moderator: User, player: User, reason: str) -> None:
    accounts.reset_name(_on_account(moderator, Action.RESET_NAME, player, reason))


@transaction.atomic
def unlock_name(moderator: User, player: User, reason: str) -> None:
    player = _on_account(moderator, Action.UNLOCK_NAME, player, reason)
    if not player.name_locked:
        raise Refusal("wrong_phase", "This name is not locked.")
    accounts.unlock_name(player)


@transaction.atomic
def reset_password(moderator: User, player: User, reason: str) -> str:
    """Give the player a random password, and return it. Only its hash is stored."""
    player = _on_account(moderator, Action.RESET_PASSWORD, player, reason)
    if player.guest:
        raise Refusal("forbidden", "A guest has no password.")
    # Whoever knows the password could log in and look at the player's hand, or their bot's.
    seats = Player.objects.filter(user__in=conflicts.selves(player), seated=True)
    if seats.filter(game__mode="online", game__status="playing").exists():
        message = "The player, or a bot of theirs, is in an online game. Wait until it is over."
        raise Refusal("wrong_phase", message)
    return accounts.reset_password(player)


@transaction.atomic
def ban(moderator: User, player: User, reason: str, until: datetime | None = None) -> None:
    """Ban the player, who is shown `reason`, and free their online seats."""
    detail = f"Until {until.astimezone(UTC):%Y-%m-%d %H:%M} UTC" if until else "For good"
    player = _on_account(moderator, Action.BAN, player, reason, detail)
    accounts.ban(player, reason, until)
    for account in (*bots.locked(player), player):
        erasure.unseat(account, "banned")


@transaction.atomic
def unban(moderator: User, player: User, reason: str) -> None:
    player = _on_account(moderator, Action.UNBAN, player, reason)
    if not Ban.objects.in_force().filter(user=player).exists():
        raise Refusal("wrong_phase", "This player is not banned.")
    accounts.unban(player)


@transaction.atomic
def set_access(
    moderator: User, player: User, reason: str, groups: Collection[Group], superuser: bool
) -> None:
    roles = ["Superuser"] * superuser + sorted(group.name for group in groups)
    player = _on_account(moderator, Action.SET_ACCESS, player, reason, ", ".join(roles) or "None")
    if player.is_bot:
        raise Refusal("forbidden", "A bot cannot log in here.")
    if player.guest:
        raise Refusal("forbidden", "A guest cannot log in here. They must register first.")
    player.is_staff, player.is_superuser = bool(roles), superuser
    player.save(update_fields=["is_staff", "is_superuser"])
    player.groups.set(groups)


def export(moderator: User, player: User, reason: str) -> FileResponse:
    """All that is held about the player, but for their reports about this operator."""
    with transaction.atomic():  # Ended first, so that a long export holds up none of their seats.
        player = _on_account(moderator, Action.EXPORT, player, reason)
    return personal_data.export_response(player, without=conflicts.reports_about(moderator))


@transaction.atomic
def erase(moderator: User, player: User, reason: str) -> None:
    accounts.erase(_on_account(moderator, Action.ERASE, player, reason))


def resolve(moderator: User, report: Report, note: str) -> None:
    _close(moderator, Action.RESOLVE, report, Report.Status.RESOLVED, note)


def dismiss(moderator: User, report: Report, note: str) -> None:
    _close(moderator, Action.DISMISS, report, Report.Status.DISMISSED, note)


@transaction.atomic
def _close(moderator: User, action: Action, report: Report, status: str, note: str) -> None:
    require(moderator, action)
    conflicts.require_outside_report(moderator, report)
    if not Report.objects.filter(id=report.id, status=Report.Status.OPEN).update(status=status):
        raise Refusal("wrong_phase", "This report has already been closed.")
    named = [str(user) for user in (report.player_id, report.reporter_id) if user]
    about = {"report": report, "game_id": report.game_id, "player_id": report.player_id}
    log.record(moderator, action, note, named, **about)


@transaction.atomic
def _command(
    moderator: User,
    action: Action,
    game_id: str,
    command: commands.Command,
    reason: str,
    player_id: str | None = None,
    detail: str = "",
) -> None:
    store.execute(game_id, command)
    named = map(str, Player.objects.filter(game_id=game_id).values_list("user_id", flat=True))
    log.record(
        moderator, action, reason, named, game_id=game_id, player_id=player_id, detail=detail
    )


def _on_account(
    moderator: User, action: Action, player: User, reason: str, detail: str = ""
) -> User:
    """Check and log an action on an account. Return the account, locked and read afresh."""
    player = User.objects.select_for_update(no_key=True).get(id=player.id)
    require(moderator, action, player)
    if player.erased:
        raise Refusal("not_found", "This account has been erased.")
    conflicts.require_not_playing(moderator, player)
    log.record(moderator, action, reason, [str(player.id)], player=player, detail=detail)
    return player


def _require_outsider(moderator: User, action: Action, game_id: str) -> None:
    require(moderator, action)
    conflicts.require_outside_game(moderator, game_id)

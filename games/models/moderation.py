"""Reports, and the log of what moderators did.

No reference has a constraint: both outlive an account, and a game's summary may be rebuilt.
"""

from django.conf import settings
from django.db import models
from django.utils import timezone

from accounts.validation import NAME_CODE_POINTS
from games.models.events import append_only

TEXT_LENGTH = 500


class Report(models.Model):
    """From a player, or with no reporter, game or seat from the word list."""

    class Reason(models.TextChoices):
        CHEATING = "cheating"
        STALLING = "stalling"
        NAME = "name", "Offensive name"
        OTHER = "other"

    class Status(models.TextChoices):
        OPEN = "open"
        RESOLVED = "resolved"
        DISMISSED = "dismissed"

    game = models.ForeignKey(
        "Game",
        models.DO_NOTHING,
        null=True,
        db_constraint=False,
        db_index=False,
        related_name="reports",
    )
    seat = models.PositiveSmallIntegerField(null=True)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.DO_NOTHING, db_constraint=False, related_name="reports"
    )
    player_name = models.CharField(
        max_length=NAME_CODE_POINTS,
        blank=True,
        help_text="As it was; blank once the account is erased.",
    )
    reporter = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.DO_NOTHING,
        null=True,
        db_constraint=False,
        related_name="+",
    )
    reason = models.CharField(max_length=16, choices=Reason)
    text = models.TextField(blank=True)
    created_at = models.DateTimeField("sent", default=timezone.now)
    status = models.CharField(max_length=16, choices=Status, default=Status.OPEN)
    announced = models.BooleanField(default=False, db_default=False, help_text="By the webhook.")

    class Meta:
        default_permissions = ("view",)
        constraints = [
            models.UniqueConstraint(
                fields=["game", "reporter", "player", "reason"], name="report_once"
            ),
            models.UniqueConstraint(
                fields=["player", "player_name"],
                condition=models.Q(reporter=None) & ~models.Q(player_name=""),
                name="name_reported_once",
            ),
        ]
        indexes = [models.Index(fields=["status", "created_at"], name="report_queue")]

    def __str__(self) -> str:
        return f"Report {self.pk}"


class ModerationEntry(models.Model):
    """Who did what, when and why. People appear by id alone, since no row can ever change."""

    class Action(models.TextChoices):
        FREEZE = "freeze", "Froze a game"
        UNFREEZE = "unfreeze", "Unfroze a game"
        HAND_TO_CPU = "hand_to_cpu", "Handed a seat to a CPU"
        VOID = "void", "Voided a game"
        RESET_NAME = "reset_name", "Reset a name"
        UNLOCK_NAME = "unlock_name", "Unlocked a name"
        RESET_PASSWORD = "reset_password", "Reset a password"
        BAN = "ban", "Banned a player"
        UNBAN = "unban", "Lifted a ban"
        RESOLVE = "resolve", "Resolved a report"
        DISMISS = "dismiss", "Dismissed a report"
        SET_ACCESS = "set_access", "Changed access"
        ERASE = "erase", "Erased an account"
        EXPORT = "export", "Exported a player's data"
        ANNOUNCE = "announce", "Changed the announcement"
        STOP_GAMES = "stop_games", "Stopped new games"
        ALLOW_GAMES = "allow_games", "Allowed new games"
        SET_OPERATOR = "set_operator", "Changed the operator's details"
        SET_WORDS = "set_words", "Changed the word list"
        CANCEL_TOURNAMENT = "cancel_tourney", "Cancelled a tournament"
        RENAME_TOURNAMENT = "rename_tourney", "Renamed a tournament"

    at = models.DateTimeField("when", default=timezone.now, db_index=True)
    moderator = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.DO_NOTHING, db_constraint=False, related_name="+"
    )
    action = models.CharField(max_length=16, choices=Action)
    detail = models.TextField(blank=True)
    reason = models.TextField()
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.DO_NOTHING,
        null=True,
        db_constraint=False,
        related_name="moderation",
    )
    game = models.ForeignKey(
        "Game", models.DO_NOTHING, null=True, db_constraint=False, related_name="moderation"
    )
    tournament_id = models.UUIDField(null=True, db_index=True)
    report = models.ForeignKey(
        Report, models.DO_NOTHING, null=True, db_constraint=False, related_name="moderation"
    )

    class Meta:
        db_table = "games_moderation_log"
        verbose_name = "moderation log entry"
        verbose_name_plural = "moderation log entries"
        default_permissions = ("view",)
        permissions = [
            ("freeze_game", "Can freeze and unfreeze a game"),
            ("hand_to_cpu", "Can hand a seat to a CPU"),
            ("void_game", "Can void games"),
            ("reset_name", "Can reset a player's name"),
            ("reset_password", "Can reset a player's password"),
            ("ban_player", "Can ban and unban a player"),
            ("close_report", "Can resolve or dismiss a report"),
            ("moderate_tournament", "Can cancel or rename a tournament"),
        ]
        triggers = append_only("The moderation log")

    def __str__(self) -> str:
        return f"Log entry {self.pk}"

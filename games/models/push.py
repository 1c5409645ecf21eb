"""Web Push: the server's key, the browsers that asked, and what each is told."""

from django.db import models

from accounts.models import Token


class PushKey(models.Model):
    """The one VAPID key. It is here so that every process has it, and so does a backup."""

    private_key = models.TextField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return "The push key"


class PushSubscription(models.Model):
    """One browser. It ends with the token that made it, so a device that logs out hears no more."""

    # No constraint, here or below: a logout must not fail on a row that was added meanwhile.
    token = models.ForeignKey(Token, models.CASCADE, db_constraint=False)
    endpoint = models.TextField(unique=True)
    p256dh = models.CharField(max_length=87)
    auth = models.CharField(max_length=22)
    language = models.CharField(max_length=16)
    site = models.TextField(help_text="The host that the browser knows us by.")
    updated_at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Push subscription {self.pk}"


class Notice(models.Model):
    """The latest cause of one kind, in one game, to tell one browser.

    The row stays once it is dealt with, so that the same cause is not found again.
    """

    class Kind(models.TextChoices):
        TURN = "turn"
        REMINDER = "reminder"
        INVITATION = "invitation"

    subscription = models.ForeignKey(
        PushSubscription, models.CASCADE, db_constraint=False, db_index=False
    )
    game = models.ForeignKey("Game", models.DO_NOTHING, db_constraint=False, db_index=False)
    kind = models.CharField(max_length=16, choices=Kind)
    cause = models.PositiveIntegerField(help_text="The turn's version; 0 for an invitation.")
    send_at = models.DateTimeField(null=True, help_text="Null once it is sent, or needless.")
    attempts = models.PositiveSmallIntegerField(db_default=0)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["subscription", "game", "kind"], name="notice_once")
        ]
        indexes = [
            models.Index(
                fields=["send_at"], condition=models.Q(send_at__isnull=False), name="notice_unsent"
            )
        ]

    def __str__(self) -> str:
        return f"Notice of {self.kind} in game {self.game_id}"

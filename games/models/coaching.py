"""What the coach keeps about each player. See `games.coaching`."""

from django.conf import settings
from django.db import models


class Study(models.Model):
    """What the review of one of a player's latest games says about them."""

    pk = models.CompositePrimaryKey("game_id", "user_id")
    game_id = models.UUIDField()
    user_id = models.UUIDField()
    seat = models.PositiveSmallIntegerField()
    finished_at = models.DateTimeField()
    due_at = models.DateTimeField(null=True, help_text="When a worker may next review the game.")
    release = models.CharField(max_length=32, blank=True, help_text="Of what made the notes.")
    notes = models.JSONField(null=True, help_text="Null until the first review.")

    class Meta:
        default_permissions = ()
        verbose_name_plural = "studies"
        indexes = [
            models.Index(fields=["user_id", "-finished_at"], name="study_newest"),
            models.Index(
                fields=["-finished_at"], condition=models.Q(due_at__isnull=False), name="study_due"
            ),
        ]

    def __str__(self) -> str:
        return f"Study of {self.user_id} in game {self.game_id}"


class Drill(models.Model):
    """One of a player's mistakes, or a graded position that they have answered."""

    pk = models.CompositePrimaryKey("user", "id")
    # No constraint: checking it would wait for an erasure, which waits for the feed's consumer.
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        db_constraint=False,
        db_index=False,
        related_name="+",
    )
    id = models.UUIDField()

    # Only for a mistake.
    game_id = models.UUIDField(null=True)
    version = models.PositiveIntegerField(null=True)
    puzzle = models.JSONField(null=True)

    streak = models.PositiveSmallIntegerField(default=0, help_text="Good answers in a row.")
    due_at = models.DateTimeField(null=True, help_text="Null once it is learnt.")
    answered_at = models.DateTimeField(null=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Drill {self.id} of {self.user_id}"


class DailyAnswer(models.Model):
    """A player's first answer to one day's position."""

    pk = models.CompositePrimaryKey("user", "day")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, db_index=False, related_name="+"
    )
    day = models.DateField()
    good = models.BooleanField()
    judged = models.JSONField(help_text="The move and its judgement, as they were answered.")

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["day", "good"], name="daily_results")]

    def __str__(self) -> str:
        return f"Answer of {self.user_id} on {self.day}"

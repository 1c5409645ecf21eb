"""Solo ratings: projections of rated games against the computer. See `games.standings.solo`."""

from django.conf import settings
from django.db import models


class SoloGame(models.Model):
    """One rated game against the computer, and its player's rating just after it."""

    game_id = models.UUIDField(primary_key=True)
    user_id = models.UUIDField()
    created_at = models.DateTimeField(help_text="The game's.")
    level = models.CharField(max_length=8)
    preset = models.CharField(max_length=16, help_text="For custom rules, the nearest one.")
    seats = models.PositiveSmallIntegerField()
    dice = models.PositiveSmallIntegerField()
    lives = models.PositiveSmallIntegerField(null=True)
    won = models.BooleanField()

    mean = models.FloatField()
    deviation = models.FloatField()
    games = models.PositiveIntegerField(help_text="Rated games so far.")
    change = models.IntegerField()

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["user_id", "created_at", "game_id"], name="solo_in_order")]

    def __str__(self) -> str:
        return f"Solo rating after game {self.game_id}"


class SoloRating(models.Model):
    """A user's latest `SoloGame`, kept apart so that the leaderboard reads one index."""

    # No constraint: checking it would wait for an erasure, which waits for the feed's consumer.
    user = models.OneToOneField(
        settings.AUTH_USER_MODEL,
        models.DO_NOTHING,
        db_constraint=False,
        primary_key=True,
        related_name="+",
    )
    rating = models.IntegerField()
    deviation = models.FloatField()
    games = models.PositiveIntegerField()
    provisional = models.BooleanField()

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["provisional", "-rating", "user"], name="solo_order")]

    def __str__(self) -> str:
        return f"Solo rating of {self.user_id}"

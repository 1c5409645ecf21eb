"""Ratings and statistics: projections that a worker computes from finished games."""

from django.conf import settings
from django.db import models


class FoldRequest(models.Model):
    """A request to count a game's statistics and ratings again. Deleted once that is done."""

    game_id = models.UUIDField(db_index=True)
    finished_at = models.DateTimeField(null=True, db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Request to recount game {self.game_id}"


class Tally(models.Model):
    """What one user did in one finished game. Their statistics are the sum of these."""

    pk = models.CompositePrimaryKey("game_id", "user_id")
    game_id = models.UUIDField()
    user_id = models.UUIDField(db_index=True)
    finished_at = models.DateTimeField()
    preset = models.CharField(max_length=16)
    won = models.BooleanField()
    place = models.PositiveSmallIntegerField(
        null=True, help_text="Among the rated players. Null if this one was not rated."
    )
    calls = models.PositiveSmallIntegerField()
    bluffs = models.PositiveSmallIntegerField()
    challenges = models.PositiveSmallIntegerField()
    challenges_won = models.PositiveSmallIntegerField()
    exacts = models.PositiveSmallIntegerField()
    exacts_won = models.PositiveSmallIntegerField()

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(
                fields=["finished_at", "game_id"],
                condition=models.Q(place__isnull=False),
                name="tally_rated_in_order",
            )
        ]

    def __str__(self) -> str:
        return f"Tally of {self.user_id} in game {self.game_id}"


class Skill(models.Model):
    rating = models.IntegerField()
    mu = models.FloatField()
    sigma = models.FloatField()
    games = models.PositiveIntegerField(help_text="Rated games so far.")

    class Meta:
        abstract = True


class RatingChange(Skill):
    """A user's rating just after one rated game."""

    pk = models.CompositePrimaryKey("game_id", "user_id")
    game_id = models.UUIDField()
    user_id = models.UUIDField()
    finished_at = models.DateTimeField(db_index=True)
    place = models.PositiveSmallIntegerField()
    players = models.PositiveSmallIntegerField(help_text="How many were rated.")
    change = models.IntegerField()

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["user_id", "-games"], name="rating_change_newest")]

    def __str__(self) -> str:
        return f"Rating of {self.user_id} after game {self.game_id}"


class Rating(Skill):
    """A user's latest `RatingChange`, kept apart so that the leaderboard reads one index."""

    # No constraint: history outlives an account.
    user = models.OneToOneField(
        settings.AUTH_USER_MODEL,
        models.DO_NOTHING,
        db_constraint=False,
        primary_key=True,
        related_name="rating",
    )

    class Meta:
        default_permissions = ("view",)
        indexes = [models.Index(fields=["-rating", "user"], name="rating_best")]

    def __str__(self) -> str:
        return f"Rating of {self.user_id}"

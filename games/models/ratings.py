"""Ratings and statistics: projections that a worker computes from finished games."""

from django.conf import settings
from django.db import models
from django.db.models.functions import Now

# A rating is provisional until it rests on this many games and different opponents.
ESTABLISHED_GAMES, ESTABLISHED_OPPONENTS = 10, 3


class FoldRequest(models.Model):
    """A request to count a game's statistics and ratings again. Deleted once that is done."""

    game_id = models.UUIDField(db_index=True)
    finished_at = models.DateTimeField(null=True, db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Request to recount game {self.game_id}"


class Tally(models.Model):
    """What one user did in one game that is over. Their statistics are the sum of these."""

    pk = models.CompositePrimaryKey("game_id", "user_id")
    game_id = models.UUIDField()
    user_id = models.UUIDField(db_index=True)
    finished_at = models.DateTimeField()
    preset = models.CharField(max_length=16)
    seats = models.PositiveSmallIntegerField(default=0, db_default=0)
    cpu_level = models.CharField(
        max_length=8, blank=True, db_default="", help_text="Only in a game against the computer."
    )
    won = models.BooleanField(null=True, help_text="Null if it was abandoned before they lost.")
    place = models.PositiveSmallIntegerField(
        null=True, help_text="Among the rated players. Null if this one was not rated."
    )
    rounds = models.PositiveSmallIntegerField(
        null=True, help_text="Those they moved in. Null for table version 1, which counts in full."
    )
    stake = models.PositiveSmallIntegerField(
        default=0,
        db_default=0,
        help_text="Their starting dice or lives, if they left or a CPU moved for them.",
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
    opponents = models.PositiveIntegerField(
        default=0, db_default=0, help_text="Different players met in those games."
    )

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


class Meeting(models.Model):
    """Two players who were rated against each other in one game. The lower id comes first."""

    pk = models.CompositePrimaryKey("user_id", "other_id", "finished_at", "game_id")
    user_id = models.UUIDField()
    other_id = models.UUIDField()
    finished_at = models.DateTimeField(db_index=True)
    game_id = models.UUIDField()
    worth = models.FloatField(help_text="Of their recent games together, this one included.")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.user_id} and {self.other_id} in game {self.game_id}"


class Standing(Skill):
    provisional = models.GeneratedField(
        expression=models.Q(games__lt=ESTABLISHED_GAMES)  # type: ignore[arg-type]
        | models.Q(opponents__lt=ESTABLISHED_OPPONENTS),
        output_field=models.BooleanField(),
        db_persist=True,
    )

    class Meta:
        abstract = True


class Rating(Standing):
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
        indexes = [models.Index(fields=["provisional", "-rating", "user"], name="rating_order")]

    def __str__(self) -> str:
        return f"Rating of {self.user_id}"


class FormerRating(Standing):
    """A `Rating` that was lately replaced. With these, a leaderboard being paged stands still."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.DO_NOTHING, db_constraint=False, related_name="+"
    )
    replaced_at = models.DateTimeField(db_default=Now(), db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Former rating of {self.user_id}"

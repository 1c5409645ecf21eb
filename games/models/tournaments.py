"""Tournaments: their event log, and the projections of it. See `games.tournaments`."""

from django.conf import settings
from django.db import models

from accounts.validation import NAME_CODE_POINTS
from games.models.events import append_only


class TournamentEvent(models.Model):
    pk = models.CompositePrimaryKey("tournament_id", "version")
    tournament_id = models.UUIDField()
    version = models.PositiveIntegerField()
    type = models.CharField(max_length=40)
    schema = models.PositiveSmallIntegerField()
    at = models.DateTimeField()
    data = models.JSONField()
    hash = models.CharField(max_length=64)

    class Meta:
        default_permissions = ()
        triggers = append_only("The log of tournaments")

    def __str__(self) -> str:
        return f"{self.type} (version {self.version})"


class Tournament(models.Model):
    """A summary, and the row that writers lock. All but the name follows from the events."""

    class Status(models.TextChoices):
        OPEN = "open"
        PLAYING = "playing"
        FINISHED = "finished"
        CANCELLED = "cancelled"

    id = models.UUIDField(primary_key=True)
    name = models.CharField(max_length=NAME_CODE_POINTS)
    version = models.PositiveIntegerField()
    code = models.CharField(max_length=6, unique=True)
    organiser = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.DO_NOTHING, db_constraint=False, related_name="+"
    )
    status = models.CharField(max_length=16, choices=Status)
    round = models.PositiveSmallIntegerField()
    rounds = models.PositiveSmallIntegerField()
    players = models.PositiveSmallIntegerField()
    season = models.UUIDField(db_index=True, help_text="The id of the season's first night.")
    night = models.PositiveSmallIntegerField()
    starts_at = models.DateTimeField(null=True)
    created_at = models.DateTimeField(db_index=True)
    due_at = models.DateTimeField(null=True, db_index=True)
    retry_at = models.DateTimeField(null=True, help_text="Set when due work could not be done.")

    class Meta:
        default_permissions = ("view",)

    def __str__(self) -> str:
        return self.name


class Member(models.Model):
    """One user's part in one tournament, as an entrant, its organiser or both."""

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, db_index=False, related_name="members"
    )
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.DO_NOTHING, db_constraint=False, related_name="+"
    )
    status = models.CharField(max_length=8, blank=True, help_text="Blank unless they entered.")
    in_inbox = models.BooleanField()
    game_id = models.UUIDField(null=True, help_text="Their table, until it has a result.")

    # Only once the tournament is finished, for a season's table.
    rank = models.PositiveSmallIntegerField(null=True)
    points = models.FloatField(null=True)
    wins = models.PositiveSmallIntegerField(null=True)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["tournament", "user"], name="member_once")]
        indexes = [
            models.Index(fields=["user"], condition=models.Q(in_inbox=True), name="member_inbox")
        ]

    def __str__(self) -> str:
        return f"{self.user_id} in tournament {self.tournament_id}"

"""What the operator sets for the whole site, and what the site notes about itself."""

from typing import Any

from django.db import models


class Site(models.Model):
    """One row at most. Until something is set there is none, and the defaults apply."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1, editable=False)
    announcement = models.TextField(blank=True)
    accepting_games = models.BooleanField(default=True)
    operator_name = models.TextField(blank=True)
    operator_contact = models.TextField(blank=True)
    terms = models.TextField(blank=True)
    words = models.TextField(blank=True, help_text="The word list, an entry a line.")
    screening_from = models.UUIDField(
        null=True, help_text="The first user whose name is yet to meet a changed word list."
    )
    backed_up_at = models.DateTimeField(null=True)
    webhook_taken_at = models.DateTimeField(
        null=True, help_text="When a web process last took its turn to call the webhook."
    )
    worker_reported_down = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        verbose_name_plural = "site"
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_site")]

    def __str__(self) -> str:
        return "Settings"

    @classmethod
    def read(cls, *fields: str) -> "Site":
        """With all fields, or only those named."""
        rows = cls.objects.only(*fields) if fields else cls.objects.all()
        return rows.first() or cls()

    @classmethod
    def write(cls, **fields: Any) -> None:
        cls.objects.update_or_create(id=1, defaults=fields)


class Usage(models.Model):
    """One hour of the site's life."""

    hour = models.DateTimeField(primary_key=True)
    database_bytes = models.BigIntegerField(null=True)
    shed = models.BigIntegerField(default=0, help_text="Requests refused because a lane was busy.")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Usage at {self.hour}"

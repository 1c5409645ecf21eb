"""The event log: the only table that a game's state comes from."""

import pgtrigger
from django.db import models


def append_only(what: str) -> list[pgtrigger.Trigger]:
    """Triggers that make PostgreSQL refuse every change to stored rows."""
    # One statement-level trigger covers all three, and fires even if no row matches.
    return [
        pgtrigger.Trigger(
            name="append_only",
            level=pgtrigger.Statement,
            when=pgtrigger.Before,
            operation=pgtrigger.Update | pgtrigger.Delete | pgtrigger.Truncate,
            func=f"RAISE EXCEPTION '{what} is append-only: % is refused', TG_OP;",
        )
    ]


class StoredEvent(models.Model):
    pk = models.CompositePrimaryKey("game", "version")
    # No constraint: the summary row is a projection, and the log must outlive it.
    game = models.ForeignKey(
        "Game", models.DO_NOTHING, db_constraint=False, db_index=False, related_name="events"
    )
    version = models.PositiveIntegerField()
    type = models.CharField(max_length=40)
    schema = models.PositiveSmallIntegerField()
    at = models.DateTimeField()
    data = models.JSONField()
    hash = models.CharField(max_length=64)

    class Meta:
        db_table = "games_event"
        verbose_name = "event"
        default_permissions = ("view",)
        triggers = append_only("The event log")

    def __str__(self) -> str:
        return f"{self.type} (version {self.version})"

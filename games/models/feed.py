"""The feed of finished games, and how far each consumer has read it. See `games.feed`."""

import pgtrigger
from django.db import models

from games.engine.events.play import GameFinished
from games.engine.events.table import GameAbandoned, GameVoided
from games.models.events import StoredEvent


class FeedEntry(models.Model):
    """One ending of a game. A game that is voided after it ended has two."""

    class Status(models.TextChoices):
        FINISHED = "finished"
        ABANDONED = "abandoned"
        VOIDED = "voided"

    position = models.BigIntegerField(
        null=True, unique=True, help_text="Given after the entry has been committed."
    )
    game_id = models.UUIDField(db_index=True)
    version = models.PositiveIntegerField(help_text="Of the event that ended the game.")
    status = models.CharField(max_length=16, choices=Status)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Game {self.game_id} {self.status}"


# The status in which each of these event types leaves a game.
ENDINGS = {
    GameFinished.type: FeedEntry.Status.FINISHED,
    GameAbandoned.type: FeedEntry.Status.ABANDONED,
    GameVoided.type: FeedEntry.Status.VOIDED,
}

# A trigger commits the entry with the event, whoever writes it, at no extra round trip. It is on
# the events and not the summaries, so that rebuilding a summary announces nothing again.
pgtrigger.register(
    pgtrigger.Trigger(
        name="add_to_feed",
        when=pgtrigger.After,
        operation=pgtrigger.Insert,
        condition=pgtrigger.Condition(f"NEW.type IN {tuple(ENDINGS)}"),
        func="""
            INSERT INTO games_feedentry (game_id, version, status)
            VALUES (NEW.game_id, NEW.version, replace(NEW.type, 'game_', ''));
            RETURN NULL;
        """,
    )
)(StoredEvent)


class FeedPosition(models.Model):
    """The last entry that a consumer has handled. With no row, it starts from the beginning."""

    consumer = models.CharField(max_length=32, primary_key=True)
    position = models.BigIntegerField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.consumer} at {self.position}"

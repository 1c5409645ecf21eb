"""Guests who have joined an account, game by game. See `games.merged_guests`."""

from django.db import models


class MergedGuest(models.Model):
    """In this game's events, the guest's id stands for the account.

    No event records this, so it is not a projection: `audit --rebuild` reads it.
    """

    pk = models.CompositePrimaryKey("game_id", "guest_id")
    game_id = models.UUIDField()
    guest_id = models.UUIDField()
    account_id = models.UUIDField()
    keeps_solo_rating = models.BooleanField(
        default=True, db_default=True, help_text="False if the account had rated games of its own."
    )

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Guest {self.guest_id} in game {self.game_id}"

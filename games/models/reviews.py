from django.db import models


class StoredReview(models.Model):
    """The review of a game that is over. A row that is deleted is made again when asked for."""

    game_id = models.UUIDField(primary_key=True)
    release = models.CharField(max_length=32, help_text="Of the analysis that made it, if any has.")
    body = models.BinaryField(help_text="The JSON, compressed with zlib.")
    leased_until = models.DateTimeField(help_text="Until then, some request is making it.")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Review of {self.game_id}"

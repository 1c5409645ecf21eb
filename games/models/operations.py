"""Short-lived facts that keep play correct but are no part of any game's history."""

from django.db import models


class IdempotencyKey(models.Model):
    pk = models.CompositePrimaryKey("user_id", "key")
    user_id = models.UUIDField()
    key = models.CharField(max_length=128)
    fingerprint = models.CharField(max_length=64)
    game_id = models.UUIDField(null=True, help_text="The game that the first answer showed.")
    created_at = models.DateTimeField(db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Idempotency key of {self.user_id}"


class Presence(models.Model):
    """When someone in an online lobby last asked about it or had its stream open."""

    pk = models.CompositePrimaryKey("game_id", "user_id")
    game_id = models.UUIDField()
    user_id = models.UUIDField()
    seen_at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.user_id} in {self.game_id}"


class Heartbeat(models.Model):
    """The last sign of life of any process in a role."""

    class Role(models.TextChoices):
        WEB = "web"
        WORKER = "worker"

    role = models.CharField(max_length=8, choices=Role, primary_key=True)
    alive_since = models.DateTimeField(help_text="The end of the last gap between beats.")
    seen_at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.role} heartbeat"

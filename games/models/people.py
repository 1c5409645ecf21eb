"""Whom each user follows or blocks, and who may invite them. Only that user can read any of it."""

from django.conf import settings
from django.db import models
from django.utils import timezone


class Relation(models.Model):
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, db_index=False, related_name="+"
    )
    other = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["user", "other"], name="%(class)s_once")]


class Follow(Relation):
    def __str__(self) -> str:
        return f"{self.user_id} follows {self.other_id}"


class Block(Relation):
    def __str__(self) -> str:
        return f"{self.user_id} blocks {self.other_id}"


class Privacy(models.Model):
    """A user's choices. Someone who has made none has no row."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    only_followed_may_invite = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Privacy of {self.user_id}"

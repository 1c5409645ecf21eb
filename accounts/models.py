import unicodedata
import uuid
from datetime import timedelta
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.validation import NAME_LENGTH, USERNAME_LENGTH, fold_username, validate_username

TOKEN_LIFETIME = timedelta(days=365)


def name_from_username(username: str) -> str:
    """Suggest a display name. Names are public, so an email address loses its domain."""
    typed = unicodedata.normalize("NFKC", username).strip()
    return (typed.partition("@")[0] or typed)[:NAME_LENGTH]


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username=fold_username(username or ""))

    def create_user(self, username: str, password: str | None = None, **fields: Any) -> "User":
        fields.setdefault("name", name_from_username(username))
        user = self.model(username=fold_username(username), guest=False, **fields)
        user.set_password(password)
        user.save(using=self._db)
        return user

    def create_superuser(self, username: str, password: str | None = None, **fields: Any) -> "User":
        return self.create_user(username, password, is_staff=True, is_superuser=True, **fields)


class User(AbstractBaseUser, PermissionsMixin):
    """A guest, a registered player or an operator. Erasing one keeps only the id."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(_("name"), max_length=NAME_LENGTH)
    name_is_generated = models.BooleanField(default=False, editable=False)
    guest = models.BooleanField(_("guest"), default=True)
    # Stored folded, so the unique index ignores case and width. Null for guests and the erased.
    username = models.CharField(  # noqa: DJ001
        _("username"),
        max_length=USERNAME_LENGTH,
        unique=True,
        null=True,
        validators=[validate_username],
    )
    is_staff = models.BooleanField(_("staff status"), default=False)
    is_active = models.BooleanField(_("active"), default=True)
    created_at = models.DateTimeField(_("created"), default=timezone.now, editable=False)
    erased_at = models.DateTimeField(_("erased"), null=True, blank=True, editable=False)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"

    class Meta:
        verbose_name = _("user")
        verbose_name_plural = _("users")
        indexes = [models.Index(fields=["created_at"], name="user_created")]
        constraints = [
            models.CheckConstraint(
                condition=Q(erased_at=None) | Q(name="", username__isnull=True, is_active=False),
                name="erased_user_is_nameless",
            )
        ]

    def __str__(self) -> str:
        return self.name or gettext("Former player")

    @property
    def erased(self) -> bool:
        return self.erased_at is not None

    @classmethod
    def normalize_username(cls, username: Any) -> Any:
        return fold_username(username) if isinstance(username, str) else username


class Token(models.Model):
    """One signed-in device. Only a digest is stored, so a copy of the table signs nobody in."""

    digest = models.CharField(primary_key=True, max_length=64, editable=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    # Not indexed: every active token rewrites it each minute.
    last_used_at = models.DateTimeField(_("last used"), default=timezone.now)

    def __str__(self) -> str:
        return f"Token of {self.user_id}"


class BanQuerySet(models.QuerySet["Ban"]):
    def in_force(self) -> "BanQuerySet":
        return self.filter(Q(until=None) | Q(until__gt=timezone.now()))


class Ban(models.Model):
    """A user's latest ban. With no `until` it is for good."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="ban")
    reason = models.TextField(_("reason"))
    until = models.DateTimeField(_("until"), null=True, blank=True)
    created_at = models.DateTimeField(_("created"), default=timezone.now)

    objects = BanQuerySet.as_manager()

    class Meta:
        verbose_name = _("ban")
        verbose_name_plural = _("bans")

    def __str__(self) -> str:
        return f"Ban of {self.user_id}"

import unicodedata
import uuid
from datetime import timedelta
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.hashers import verify_password
from django.contrib.auth.models import PermissionsMixin
from django.contrib.postgres.functions import RandomUUID
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts import passwords
from accounts.errors import UsernameImitates
from accounts.lookalikes import skeleton, username_skeleton
from accounts.validation import (
    NAME_CODE_POINTS,
    NAME_LENGTH,
    USERNAME_LENGTH,
    fold_username,
    graphemes,
    validate_username,
)

TOKEN_LIFETIME = timedelta(days=365)
DEVICE_NAME_LENGTH = 40


def name_from_username(username: str) -> str:
    """Suggest a display name. Names are public, so an email address loses its domain."""
    typed = unicodedata.normalize("NFKC", username).strip()
    return "".join(graphemes(typed.partition("@")[0] or typed)[:NAME_LENGTH])


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username=fold_username(username or ""))

    def imitated_by(self, username: str) -> "models.QuerySet[User]":
        """Those whose username is another one, but looks like this one as typed or as stored."""
        keys = {skeleton(username), username_skeleton(username)}
        return self.filter(username_skeleton__in=keys).exclude(username=fold_username(username))

    def create_user(self, username: str, password: str | None = None, **fields: Any) -> "User":
        if self.imitated_by(username).exists():
            raise ValidationError(UsernameImitates().explain())
        fields.setdefault("name", name_from_username(username))
        user = self.model(username=fold_username(username), guest=False, **fields)
        user.set_password(password)
        user.save(using=self._db)
        return user

    def create_superuser(self, username: str, password: str | None = None, **fields: Any) -> "User":
        return self.create_user(username, password, is_staff=True, is_superuser=True, **fields)


class User(AbstractBaseUser, PermissionsMixin):
    """A guest, a registered player, a bot or an operator. Erasing one keeps only the id."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(_("name"), max_length=NAME_CODE_POINTS)
    name_is_generated = models.BooleanField(default=False, editable=False)
    name_locked = models.BooleanField(default=False, db_default=False, editable=False)
    guest = models.BooleanField(_("guest"), default=True)
    # Stored folded, so the unique index ignores case and width. Null for guests and the erased.
    username = models.CharField(  # noqa: DJ001
        _("username"),
        max_length=USERNAME_LENGTH,
        unique=True,
        null=True,
        validators=[validate_username],
    )
    # Not unique: look-alikes that registered before they were refused keep their usernames.
    username_skeleton = models.TextField(default="", db_default="", editable=False)
    # The digest of the registration's Idempotency-Key, by which a retry is known.
    registration_key = models.CharField(max_length=64, default="", db_default="", editable=False)
    # Only a bot has one. A bot is no guest, and has no username or password.
    owner = models.ForeignKey(
        "self", models.PROTECT, null=True, blank=True, editable=False, related_name="bots"
    )
    is_staff = models.BooleanField(_("staff status"), default=False)
    is_active = models.BooleanField(_("active"), default=True)
    created_at = models.DateTimeField(_("created"), default=timezone.now, editable=False)
    erased_at = models.DateTimeField(_("erased"), null=True, blank=True, editable=False)
    # On a guest who was erased by logging in to this account, which took over their games.
    merged_into = models.ForeignKey(
        "self", models.PROTECT, null=True, blank=True, editable=False, related_name="merged_guests"
    )

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "username"

    class Meta:
        verbose_name = _("user")
        verbose_name_plural = _("users")
        indexes = [
            models.Index(fields=["created_at"], name="user_created"),
            models.Index(fields=["username_skeleton"], name="user_skeleton"),
        ]
        constraints = [
            models.CheckConstraint(
                condition=Q(erased_at=None) | Q(name="", username__isnull=True, is_active=False),
                name="erased_user_is_nameless",
            )
        ]

    def __str__(self) -> str:
        return self.name or gettext("Former player")

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.username_skeleton = username_skeleton(self.username or "")
        has_new_password = self._password is not None  # From the admin, or `changepassword`.
        super().save(*args, **kwargs)
        if has_new_password:
            self.tokens.all().delete()
            RecoveryCode.objects.filter(user=self).delete()  # An intruder may have made it.

    def set_password(self, raw_password: str | None) -> None:
        super().set_password(raw_password and passwords.normalized(raw_password))

    def check_password(self, raw_password: str) -> bool:
        """Accept any Unicode form, and replace a hash of an older kind or form."""
        for spelling in passwords.spellings(raw_password):
            correct, outdated = verify_password(spelling, self.password)
            if correct and (outdated or spelling != passwords.normalized(raw_password)):
                return self._rehash(raw_password)
            if correct:
                return True
        return False

    def _rehash(self, raw_password: str) -> bool:
        # Django's own upgrade would overwrite a password that was changed or erased meanwhile.
        unchanged = User.objects.filter(pk=self.pk, password=self.password)
        self.set_password(raw_password)
        self._password = None  # Or the next save would announce a new password.
        if unchanged.update(password=self.password):
            return True
        self.refresh_from_db(fields=["password"])
        return self.check_password(raw_password)

    @property
    def erased(self) -> bool:
        return self.erased_at is not None

    @property
    def is_bot(self) -> bool:
        return self.owner_id is not None

    @classmethod
    def normalize_username(cls, username: Any) -> Any:
        return fold_username(username) if isinstance(username, str) else username


# For plain SQL, whose rows go to `User.from_db`.
USER_COLUMNS = [field.attname for field in User._meta.concrete_fields]


class TokenQuerySet(models.QuerySet["Token"]):
    def unexpired(self) -> "TokenQuerySet":
        return self.filter(last_used_at__gt=timezone.now() - TOKEN_LIFETIME)


class Token(models.Model):
    """One signed-in device. Only a digest is stored, so a copy of the table signs nobody in."""

    digest = models.CharField(primary_key=True, max_length=64, editable=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    # Not indexed: every active token rewrites it each minute.
    last_used_at = models.DateTimeField(_("last used"), default=timezone.now)
    # Only this device may repeat the change, after a lost answer, without the current password.
    changed_password = models.BooleanField(default=False, db_default=False, editable=False)
    # For the list of devices. The id is only ever looked up among one user's tokens.
    id = models.UUIDField(db_default=RandomUUID(), editable=False)
    browser = models.CharField(max_length=DEVICE_NAME_LENGTH, blank=True, db_default="")
    system = models.CharField(max_length=DEVICE_NAME_LENGTH, blank=True, db_default="")

    objects = TokenQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Token of {self.user_id}"


class RecoveryCode(models.Model):
    """A user's one unspent recovery code, hashed as a password is."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    hash = models.CharField(max_length=128, editable=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Recovery code of {self.user_id}"


class BanQuerySet(models.QuerySet["Ban"]):
    def in_force(self) -> "BanQuerySet":
        return self.filter(Q(until=None) | Q(until__gt=timezone.now()))

    def covering(self, user: object, owner: object) -> "BanQuerySet":
        """A user's own ban, and their owner's if they are a bot. Each is an id or an `OuterRef`."""
        return self.filter(Q(user=user) | Q(user=owner))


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

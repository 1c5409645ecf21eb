"""Everything that changes an account. Bad values raise Django's ValidationError, keyed by field."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

import pglock
from django.contrib.auth.hashers import make_password
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import DEFAULT_DB_ALIAS, IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import passwords, signals, tokens
from accounts.errors import (
    AlreadyRegistered,
    Banned,
    InvalidToken,
    NotAGuest,
    NotRegistered,
    UsernameImitates,
    UsernameTaken,
    WrongCredentials,
    WrongOldPassword,
    WrongPassword,
)
from accounts.holdings import HOLDINGS
from accounts.lookalikes import username_skeleton
from accounts.models import (
    TOKEN_LIFETIME,
    USER_COLUMNS,
    Ban,
    RecoveryCode,
    Token,
    User,
    name_from_username,
)
from accounts.names import forget_name
from accounts.naming import check_name
from accounts.validation import fold_username, validate_username
from config import sql

_LOCK = f"""
    SELECT {", ".join(USER_COLUMNS)} FROM accounts_user WHERE id = %s AND erased_at IS NULL
    FOR NO KEY UPDATE
"""
_BAN_IN_FORCE = """
    SELECT reason, until FROM accounts_ban
    WHERE user_id IN (%s, %s) AND (until IS NULL OR until > %s) ORDER BY user_id
"""


class Session(NamedTuple):
    token: str
    user: User


def create_guest(name: str | None = None, *, user_agent: str = "") -> Session:
    user = User(name_is_generated=name is None, password=make_password(None))
    with transaction.atomic(), _about("name"):
        user.name = _generated_name() if name is None else check_name(name, user)
        user.save()
        return Session(tokens.issue(user, user_agent), user)


def register(
    username: str, password: str, guest: User | None = None, key: str = "", *, user_agent: str = ""
) -> Session:
    """Make an account, or turn `guest` into one: same id, games and tokens.

    `key` is the request's Idempotency-Key, for `has_registered`.
    """
    with _about("username"):
        validate_username(username)
    folded = fold_username(username)
    _require_free(username)  # Before the costly hash, and again under the lock.
    hashed = hash_new_password(password, User(username=folded), field="password")
    try:
        with transaction.atomic():
            user = User() if guest is None else _lock(guest.pk)
            lock_name = f"accounts.username.{username_skeleton(username)}"
            pglock.advisory(lock_name, xact=True, side_effect=pglock.Raise).acquire()
            _require_free(username)
            if not user.guest:
                raise AlreadyRegistered
            if guest is None or user.name_is_generated:
                _name_after(username, user)
            user.username, user.password, user.guest = folded, hashed, False
            user.last_login, user.registration_key = timezone.now(), key and tokens.digest(key)
            user.save()
            return Session(tokens.issue(user, user_agent), user)
    except IntegrityError:
        raise UsernameTaken from None


def has_registered(username: str, caller: User | None, key: str) -> bool:
    """Whether this caller, or a request with this Idempotency-Key, made the account."""
    account = User.objects.filter(username=fold_username(username)).first()
    if account is None:
        return False
    return account == caller or account.registration_key == tokens.digest(key)


def authenticate(username: str, password: str) -> User:
    # A blank user costs as many hashes, so timing does not reveal who is registered.
    user = User.objects.filter(username=fold_username(username), is_active=True).first() or User()
    if not user.check_password(password):
        raise WrongCredentials
    return user


def login(
    username: str, password: str, *, user_agent: str = "", guest: User | None = None
) -> Session:
    return sign_in(authenticate(username, password), user_agent=user_agent, guest=guest)


@transaction.atomic
def sign_in(user: User, *, user_agent: str, guest: User | None) -> Session:
    """Give a token to someone who has proved to be this user, and merge `guest` into them."""
    # A password changed while this one was being hashed must not leave a token behind.
    unchanged = User.objects.filter(pk=user.pk, password=user.password)
    if not unchanged.update(last_login=timezone.now()):
        raise WrongCredentials
    _require_not_banned(user)
    if guest and guest != user:
        _merge(guest, user)
    return Session(tokens.issue(user, user_agent), user)


def require_password(user: User, password: str) -> None:
    if not user.check_password(password):
        raise WrongPassword


def hold(user_id: UUID | str) -> User:
    """Refuse a banned or erased user, and make a ban or an erasure wait for this transaction.

    Whatever seats a user calls this first, before it locks a game.
    """
    user = _lock(user_id)
    _require_not_banned(user)
    return user


def change_password(user: User, old_password: str, new_password: str, *, keep: str) -> None:
    """Change the user's own password and end every token but `keep`. A repeat does nothing."""
    if user.guest:
        raise NotRegistered
    if user.check_password(old_password):
        replace_password(user, hash_new_password(new_password, user, field="new_password"), keep)
        return
    changed_here = user.tokens.filter(digest=tokens.digest(keep), changed_password=True).exists()
    if not (changed_here and user.check_password(new_password)):
        raise WrongOldPassword


def reset_password(user: User) -> str:
    """Replace the password with a random one and return it. All tokens and the code end."""
    if user.username is None:
        raise NotRegistered
    password = secrets.token_urlsafe(12)
    hashed = make_password(password)
    with transaction.atomic():
        replace_password(user, hashed)
        RecoveryCode.objects.filter(user=user).delete()  # Whoever took the account may have it.
    return password


def hash_new_password(password: str, user: User, *, field: str) -> str:
    with _about(field):
        validate_password(password, user)
    return make_password(passwords.normalized(password))


@transaction.atomic
def replace_password(user: User, hashed: str, keep: str = "") -> None:
    """Store the hash, and end every token but `keep`."""
    _update(user, password=hashed)
    user.tokens.exclude(digest=tokens.digest(keep)).delete()
    user.tokens.update(changed_password=True)


def rename(user: User, name: str) -> None:
    with transaction.atomic(), _about("name"):
        _update(user, name=check_name(name, _lock(user.pk)), name_is_generated=False)
    forget_name(str(user.id))


def reset_name(user: User) -> None:
    """Replace an offensive name with a neutral one, which stays until `unlock_name`."""
    neutral = _generated_name() if user.guest else _player_name()
    _update(user, name=neutral, name_is_generated=True, name_locked=True)
    forget_name(str(user.id))


def unlock_name(user: User) -> None:
    _update(user, name_locked=False)


def erase(user: User) -> None:
    """Remove all that identifies the user, in every app. The row stays: games refer to its id."""
    with transaction.atomic():
        # The account is locked before its reports and games, as in a ban, to rule out a deadlock.
        User.objects.select_for_update().get(pk=user.pk)
        signals.erasing.send(User, user=user)
        user.name, user.username, user.last_login, user.registration_key = "", None, None, ""
        user.is_active = user.is_staff = user.is_superuser = False
        user.erased_at = timezone.now()
        user.set_unusable_password()
        user.save()
        user.tokens.all().delete()
        RecoveryCode.objects.filter(user=user).delete()
        user.groups.clear()
        user.user_permissions.clear()
        unban(user)
    forget_name(str(user.id))


def ban(user: User, reason: str, until: datetime | None = None) -> Ban:
    """Ban until a time, or for good. Tokens are kept, so that the user can be told why."""
    fields = {"reason": reason, "until": until, "created_at": timezone.now()}
    return Ban.objects.update_or_create(user=user, defaults=fields)[0]


def unban(user: User) -> None:
    Ban.objects.filter(user=user).delete()


def delete_expired_tokens() -> int:
    return Token.objects.filter(last_used_at__lte=timezone.now() - TOKEN_LIFETIME).delete()[0]


@contextmanager
def _about(field: str) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise ValidationError({field: error.messages}) from None


def _number() -> int:
    return 1 + secrets.randbelow(9999)


def _generated_name() -> str:
    return _("Guest %(number)d") % {"number": _number()}


def _player_name() -> str:
    return _("Player %(number)d") % {"number": _number()}


def _name_after(username: str, user: User) -> None:
    """A username that would be refused as a name still registers, under a neutral one."""
    user.name, user.name_is_generated = _player_name(), True
    with suppress(ValidationError):
        user.name, user.name_is_generated = check_name(name_from_username(username), user), False


def _merge(guest: User, account: User) -> None:
    """Give the account what the guest has in every app, and erase the guest."""
    try:
        guest = hold(guest.pk)  # So that a merge sheds no ban, and misses no new seat.
    except InvalidToken:
        return  # Merged or erased a moment ago.
    if not guest.guest:
        raise NotAGuest
    for holding in HOLDINGS:
        holding.merge(holding, guest, account)
    guest.merged_into = account
    erase(guest)


def _require_free(username: str) -> None:
    if User.objects.filter(username=fold_username(username)).exists():
        raise UsernameTaken
    if User.objects.imitated_by(username).exists():
        raise UsernameImitates


def _require_not_banned(user: User) -> None:
    if ban := sql.first_row(_BAN_IN_FORCE, user.id, user.owner_id, timezone.now()):
        raise Banned(*ban)


def _lock(user_id: UUID | str) -> User:
    if row := sql.first_row(_LOCK, user_id):
        return User.from_db(DEFAULT_DB_ALIAS, USER_COLUMNS, row)
    raise InvalidToken


def _update(user: User, **fields: object) -> None:
    """Write only these fields, and never onto a user who has been erased meanwhile."""
    if not User.objects.filter(pk=user.pk, erased_at=None).update(**fields):
        raise InvalidToken
    for name, value in fields.items():
        setattr(user, name, value)

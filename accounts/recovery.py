"""Recovery codes: the way back into an account whose password is forgotten."""

import re
import secrets
import unicodedata

from django.contrib.auth.hashers import check_password, make_password
from django.db import transaction
from django.utils import timezone

from accounts import services
from accounts.errors import MalformedRecoveryCode, NotRegistered, WrongPassword, WrongRecoveryCode
from accounts.models import RecoveryCode, User
from accounts.validation import fold_username

# Crockford's base 32, which has no I, L, O or U. Sixteen of these are 80 bits.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LENGTH = 16
_MISREAD = str.maketrans("OIL", "011")


def issue(user: User, password: str) -> str:
    """Make a code in place of any earlier one. Only its hash is stored."""
    if user.guest:
        raise NotRegistered
    services.require_password(user, password)
    code = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
    fields = {"hash": make_password(code), "created_at": timezone.now()}
    with transaction.atomic():
        # A reset or an erasure while the hashes were computed must not leave a code behind.
        if services.hold(user.id).password != user.password:
            raise WrongPassword
        RecoveryCode.objects.update_or_create(user=user, defaults=fields)
    return "-".join(re.findall("....", code))


def recover(
    username: str, code: str, new_password: str, *, user_agent: str = "", guest: User | None = None
) -> services.Session:
    """Spend the code on a new password, and log in as the only device. A refusal spends nothing."""
    stored = _matching(username, _as_issued(code))
    user = stored.user
    hashed = services.hash_new_password(new_password, user, field="new_password")
    with transaction.atomic():
        User.objects.select_for_update(no_key=True).get(pk=user.pk)
        if not RecoveryCode.objects.filter(user=user, hash=stored.hash).delete()[0]:
            raise WrongRecoveryCode  # Spent or replaced meanwhile.
        services.replace_password(user, hashed)
        return services.sign_in(user, user_agent=user_agent, guest=guest)


def _as_issued(typed: str) -> str:
    """The code that someone meant: in any case or width, with any separators, and O for 0."""
    code = re.sub("[^0-9A-Z]", "", unicodedata.normalize("NFKC", typed).upper())
    if len(code) != LENGTH:
        raise MalformedRecoveryCode
    return code.translate(_MISREAD)


def _matching(username: str, code: str) -> RecoveryCode:
    codes = RecoveryCode.objects.select_related("user")
    stored = codes.filter(user__username=fold_username(username), user__is_active=True).first()
    # Django hashes even with nothing to compare, so timing does not reveal who has a code.
    if not check_password(code, stored.hash if stored else "") or stored is None:
        raise WrongRecoveryCode
    return stored

"""The admin's second factor: one authenticator app and a set of backup codes, by django-otp."""

import math
import re
import unicodedata

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.core.exceptions import ValidationError
from django.db import transaction
from django.template.defaultfilters import pluralize
from django.utils import timezone
from django_otp.models import Device
from django_otp.plugins.otp_static.models import StaticDevice, StaticToken
from django_otp.plugins.otp_totp.models import TOTPDevice

from accounts.models import User

BACKUP_CODES = 10
_APP_CODE = re.compile(r"[0-9]{1,6}")
_MISREAD = str.maketrans("018", "olb")  # Backup codes have none of these digits.


def is_on(user: User) -> bool:
    return bool(TOTPDevice.objects.filter(user=user, confirmed=True).exists())


def has_key(user: User) -> bool:
    """Whether it is on, or its set-up has been begun."""
    return bool(TOTPDevice.objects.filter(user=user).exists())


@transaction.atomic
def pending_app(user: User) -> TOTPDevice:
    """The key to set up. It is the same after a reload, and in a second tab."""
    User.objects.select_for_update(no_key=True).get(pk=user.pk)
    return TOTPDevice.objects.get_or_create(user=user, defaults={"confirmed": False})[0]


def verify(user: User, typed: str) -> Device:
    """Spend a code and return its device, or raise ValidationError. An app's first confirms it."""
    code = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).lower()
    if _APP_CODE.fullmatch(code):
        devices = TOTPDevice.objects.filter(user=user)
    else:
        devices, code = StaticDevice.objects.filter(user=user), code.translate(_MISREAD)
    # A failure is raised only after its count has been committed.
    with transaction.atomic():
        if device := devices.select_for_update().first():
            _require_rested(device)
            if device.verify_token(code):
                devices.update(confirmed=True)
                return device
    raise ValidationError("This code is wrong, or has been used. Try the next one.")


@transaction.atomic
def new_backup_codes(user: User) -> list[str]:
    """Replace the backup codes, and return them as they are to be shown."""
    device = StaticDevice.objects.get_or_create(user=user)[0]
    device.token_set.all().delete()
    codes = [device.token_set.create(token=StaticToken.random_token()) for _ in range(BACKUP_CODES)]
    return [f"{code.token[:4]}-{code.token[4:]}" for code in codes]


def backup_codes_left(user: User) -> int:
    return int(StaticToken.objects.filter(device__user=user).count())


@transaction.atomic
def turn_off(user: User, keep_session: str | None = None) -> None:
    """Sessions end too, or one on a lost phone would go on with no code asked."""
    TOTPDevice.objects.filter(user=user).delete()
    StaticDevice.objects.filter(user=user).delete()
    live = Session.objects.filter(expire_date__gt=timezone.now()).exclude(pk=keep_session)
    for session in live:  # Only operators have sessions, so there are few.
        if session.get_decoded().get(SESSION_KEY) == str(user.pk):
            session.delete()


def _require_rested(device: Device) -> None:
    """The wait after a wrong code is a second, and doubles with each further one."""
    allowed, why = device.verify_is_allowed()
    if not allowed:
        wait = max(1, math.ceil((why["locked_until"] - timezone.now()).total_seconds()))
        raise ValidationError(f"After a wrong code, wait {wait:,} more second{pluralize(wait)}.")

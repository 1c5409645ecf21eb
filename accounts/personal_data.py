"""The export of all that is held about a user, and the holdings of this app and of Django's."""

from collections.abc import Iterator
from contextlib import ExitStack
from tempfile import SpooledTemporaryFile
from typing import Any

import msgspec
from django.contrib.admin.models import LogEntry
from django.db.models import QuerySet
from django.http import FileResponse
from django.utils import timezone
from django_otp.plugins.otp_static.models import StaticDevice
from django_otp.plugins.otp_totp.models import TOTPDevice

from accounts.holdings import HOLDINGS, Holding, declare, drop, keep
from accounts.models import Ban, RecoveryCode, Token, User

FILE_NAME = "liarsdice-data.json"
FORMAT, FORMAT_VERSION = "liarsdice-personal-data", 1
_BYTES_IN_MEMORY = 2**20

USER_COLUMNS = (
    *("id", "name", "name_is_generated", "name_locked", "guest", "username", "created_at"),
    *("last_login", "is_active", "is_staff", "is_superuser", "erased_at", "owner_id"),
)
_FACTOR_COLUMNS = ("created_at", "last_used_at", "confirmed")

# No hash is exported: with the file, someone could guess at it without a limit.
declare(
    Holding(
        Token,
        "user",
        merge=drop,
        section="devices",
        columns=("created_at", "last_used_at", "id", "browser", "system"),
    ),
    Holding(RecoveryCode, "user", merge=keep, section="recovery_codes", columns=("created_at",)),
    Holding(Ban, "user", merge=drop, section="bans", columns=("created_at", "until", "reason")),
    Holding(
        User,
        "merged_into",
        merge=keep,
        section="merged_guests",
        columns=("created_at", "erased_at", "id"),
    ),
    Holding(User, "owner", merge=keep, section="bots", columns=("created_at", "name", "id")),
    Holding(User.groups.through, "user", merge=keep, section="roles", columns=("group__name",)),
    Holding(
        User.user_permissions.through,
        "user",
        merge=keep,
        section="permissions",
        columns=("permission__codename",),
    ),
    Holding(TOTPDevice, "user", merge=keep, section="authenticators", columns=_FACTOR_COLUMNS),
    Holding(StaticDevice, "user", merge=keep, section="backup_codes", columns=_FACTOR_COLUMNS),
    # What an operator changed is about other people, so only that they did is shown.
    Holding(LogEntry, "user", merge=keep, section="admin_changes", columns=("action_time",)),
)


def export_response(user: User, without: QuerySet[Any] | None = None) -> FileResponse:
    """The user's data as a JSON download. It can be long, so serve it from the costly lane.

    `without` names rows that whoever asks for it may not read.
    """
    # Written whole first: a failure is then an error answer, not a file that looks complete.
    with ExitStack() as on_failure:
        file = on_failure.enter_context(SpooledTemporaryFile(_BYTES_IN_MEMORY))
        for piece in _document(user, without):
            file.write(piece)
        file.seek(0)
        on_failure.pop_all()
    response = FileResponse(file, as_attachment=True, filename=FILE_NAME)
    response["Cache-Control"] = "no-store"
    return response


def _document(user: User, without: QuerySet[Any] | None) -> Iterator[bytes]:
    """One JSON object, a row at a time and a row to a line, so that it is never all in memory."""
    head = {
        "format": FORMAT,
        "format_version": FORMAT_VERSION,
        "exported_at": timezone.now(),
        "user": {column: getattr(user, column) for column in USER_COLUMNS},
    }
    yield msgspec.json.encode(head).removesuffix(b"}")
    selves = [user, *user.merged_guests.all()]
    for holding in HOLDINGS:
        if holding.section:
            yield b",\n%b:[" % msgspec.json.encode(holding.section)
            for number, row in enumerate(holding.exported(selves, without)):
                yield (b",\n" if number else b"\n") + msgspec.json.encode(row)
            yield b"]"
    yield b"}\n"

import math
from datetime import UTC, datetime

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_noop as _


class AccountError(Exception):
    """A request about an account that cannot be granted. Nothing was written."""

    message: str

    def explain(self) -> str:
        """Name the cause, in the active language."""
        return gettext(self.message)


class InvalidToken(AccountError):
    message = _("This token is unknown or has ended. Log in again, or continue as a new guest.")


class WrongCredentials(AccountError):
    message = _("The username or password is wrong.")


class WrongPassword(WrongCredentials):
    """From a caller who is logged in, and was asked for the password again."""

    message = _("This is not your current password.")
    field = "password"


class WrongOldPassword(WrongPassword):
    field = "old_password"


class WrongRecoveryCode(WrongCredentials):
    message = _("The username or recovery code is wrong, or the code has been used or replaced.")


class MalformedRecoveryCode(WrongCredentials):
    message = _("A recovery code has 16 letters and digits, in four groups of four.")


class UsernameTaken(AccountError):
    message = _("That username is taken. Choose another.")


class UsernameImitates(UsernameTaken):
    message = _("That username looks too much like one that is taken. Choose another.")


class AlreadyRegistered(AccountError):
    message = _("You are already registered. Log out first to make another account.")


class NotRegistered(AccountError):
    message = _("A guest has no password. Register first.")


class NotAGuest(AccountError):
    message = _("Only a guest can be merged into an account. Send the guest's token.")


class Banned(AccountError):
    def __init__(self, reason: str, until: datetime | None) -> None:
        super().__init__(reason, until)
        self.reason = reason
        self.until = until

    def explain(self) -> str:
        if self.until is None:
            return gettext("You are banned for good. Reason: %(reason)s") % {"reason": self.reason}
        return gettext("You are banned until %(until)s. Reason: %(reason)s") % {
            "until": f"{self.until.astimezone(UTC):%Y-%m-%d %H:%M} UTC",
            "reason": self.reason,
        }


class LimitReached(AccountError):
    def __init__(self, cause: str, wait: int) -> None:
        super().__init__(cause, wait)
        self.message = cause
        self.wait = wait

    def explain(self) -> str:
        if self.wait <= 90:
            count = self.wait
            sentence = ngettext(
                "%(cause)s Try again in %(count)d second.",
                "%(cause)s Try again in %(count)d seconds.",
                count,
            )
        else:
            count = math.ceil(self.wait / 60)
            sentence = ngettext(
                "%(cause)s Try again in %(count)d minute.",
                "%(cause)s Try again in %(count)d minutes.",
                count,
            )
        return sentence % {"cause": super().explain(), "count": count}

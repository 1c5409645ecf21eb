"""The API's rate limits. A spent one raises LimitReached, whose answer names the cause."""

from typing import TYPE_CHECKING

from django.utils.translation import gettext_noop as _
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from accounts.limits import SIGN_UPS, Limit, network_of

if TYPE_CHECKING:
    from rest_framework.views import APIView

WRONG_CODES = Limit("wrong_codes", _("Too many wrong room codes."))
# A guesser can become a new guest at will, so the network has a budget too.
WRONG_CODES_NETWORK = Limit(
    "wrong_codes_network", _("Too many wrong room codes have come from your network.")
)


def address_of(request: Request) -> str:
    """The client's address; behind a trusted proxy, the one it forwarded."""
    return str(request.META.get("REMOTE_ADDR", ""))


class WriteThrottle(BaseThrottle):
    """Counts each caller's writes, and lets reads on the same route pass."""

    limit: Limit

    def subject(self, request: Request) -> str:
        return str(request.user.pk)

    def allow_request(self, request: Request, view: "APIView") -> bool:
        if request.method not in SAFE_METHODS:
            self.limit.take(self.subject(request))
        return True


class SignUpThrottle(WriteThrottle):
    limit = SIGN_UPS

    def subject(self, request: Request) -> str:
        return network_of(address_of(request))


class NewGameThrottle(WriteThrottle):
    limit = Limit("new_games", _("You have started too many games."))


class MoveThrottle(WriteThrottle):
    limit = Limit("moves", _("You are sending requests too fast."), batch=50)


class ReportThrottle(WriteThrottle):
    limit = Limit("reports", _("You have sent too many reports."))


class WrongCodeThrottle(BaseThrottle):
    """Refuses every code, right ones too, once the budget is spent; else guessing would go on."""

    def allow_request(self, request: Request, view: "APIView") -> bool:
        WRONG_CODES.check(str(request.user.pk))
        WRONG_CODES_NETWORK.check(network_of(address_of(request)))
        return True


def note_wrong_code(request: Request) -> None:
    WRONG_CODES.note(str(request.user.pk))
    WRONG_CODES_NETWORK.note(network_of(address_of(request)))

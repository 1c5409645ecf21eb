"""Rate limits on writes. A spent one raises LimitReached, whose answer names the cause."""

from contextlib import AbstractContextManager
from typing import TYPE_CHECKING

from django.utils.translation import gettext_noop as _
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from accounts.api.auth import caller
from accounts.limits import SIGN_UPS, Limit, network_of, password_attempt

if TYPE_CHECKING:
    from rest_framework.views import APIView


def address_of(request: Request) -> str:
    """The client's address; behind a trusted proxy, the one it forwarded."""
    return str(request.META.get("REMOTE_ADDR", ""))


def own_password_attempt(request: Request) -> AbstractContextManager[None]:
    """Guard a check of the caller's password, so that a stolen token gives no free guesses."""
    user = caller(request)
    return password_attempt(user.username or str(user.pk), address_of(request))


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


class MoveThrottle(WriteThrottle):
    """The general budget: game commands, and changes to the caller's account."""

    limit = Limit("moves", _("You are sending requests too fast."), batch=50)

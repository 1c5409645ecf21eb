"""Rate limits on making games and on guessing room codes."""

from typing import TYPE_CHECKING

from django.utils.translation import gettext_noop as _
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from accounts.api.throttles import WriteThrottle, address_of
from accounts.limits import Limit, network_of

if TYPE_CHECKING:
    from rest_framework.views import APIView

WRONG_CODES = Limit("wrong_codes", _("Too many wrong room codes."))
# A guesser can become a new guest at will, so the network has a budget too.
WRONG_CODES_NETWORK = Limit(
    "wrong_codes_network", _("Too many wrong room codes have come from your network.")
)


class NewGameThrottle(WriteThrottle):
    limit = Limit("new_games", _("You have started too many games."))


class WrongCodeThrottle(BaseThrottle):
    """Once the budget is spent, refuses right codes too, or a guesser could tell them apart."""

    def allow_request(self, request: Request, view: "APIView") -> bool:
        WRONG_CODES.check(str(request.user.pk))
        WRONG_CODES_NETWORK.check(network_of(address_of(request)))
        return True


def note_wrong_code(request: Request) -> None:
    WRONG_CODES.note(str(request.user.pk))
    WRONG_CODES_NETWORK.note(network_of(address_of(request)))

"""A bot's token can only play. A route that is not listed here refuses it."""

import re
from typing import TYPE_CHECKING

from django.utils.translation import gettext as _
from rest_framework.permissions import BasePermission
from rest_framework.request import Request

from accounts.models import User
from config.api.problems import Problem

if TYPE_CHECKING:
    from rest_framework.views import APIView

_OPEN_TO_BOTS = re.compile(
    r"""
      (GET|HEAD)\ /api/v1/( me(/inbox|/stream)? | (games|rooms|users|bots|leaderboard)(/.*)? )
    | (GET|HEAD)\ /api/v1/tournaments(/.*)?
    | POST\ /api/v1/( games | rooms/[^/]+/join | tournaments/[^/]+/(join|leave) )
    | POST\ /api/v1/games/[^/]+/
        (call|challenge|exact|continue|say|join|leave|start|kick|pause|resume|rematch)
    | PATCH\ /api/v1/games/[^/]+
    | DELETE\ /api/v1/games/[^/]+/invitations/[^/]+
    """,
    re.VERBOSE,
)


class BotsOnlyPlay(BasePermission):
    def has_permission(self, request: Request, view: "APIView") -> bool:
        is_bot = isinstance(request.user, User) and request.user.is_bot
        if is_bot and not _OPEN_TO_BOTS.fullmatch(f"{request.method} {request.path_info}"):
            message = _("A bot's token can only play, and not in quick play. Use its owner's.")
            raise Problem("forbidden", message)
        return True

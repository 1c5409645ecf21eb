"""/me/tokens: the devices on which the caller is signed in."""

from datetime import datetime
from typing import Annotated, TypedDict
from uuid import UUID

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import tokens
from accounts.api.auth import caller
from accounts.api.throttles import MoveThrottle
from accounts.models import Token
from config.api.inputs import read_query
from config.api.paging import Page, PageQuery, paginate


class Device(TypedDict):
    id: Annotated[UUID, "Names the token, and cannot be used as one."]
    browser: Annotated[str | None, "From the `User-Agent` that signed in. Null if unknown."]
    system: str | None
    created_at: datetime
    last_used_at: Annotated[datetime, "To within a minute."]
    current: Annotated[bool, "Whether this request came with it."]


class DevicePage(Page):
    results: list[Device]


def _device(token: Token, own_digest: str) -> Device:
    return {
        "id": token.id,
        "browser": token.browser or None,
        "system": token.system or None,
        "created_at": token.created_at,
        "last_used_at": token.last_used_at,
        "current": token.digest == own_digest,
    }


class DevicesView(APIView):
    @extend_schema(operation_id="list_tokens", parameters=[PageQuery], responses=DevicePage)
    def get(self, request: Request) -> Response:
        """List your devices.

        One for each token that has not ended, the last to sign in first.
        """
        limit = read_query(request, PageQuery)["limit"]
        rows = caller(request).tokens.unexpired()
        page, next_url = paginate(request, rows, ("-created_at", "-id"), limit)
        own = tokens.digest(str(request.auth))
        return Response(DevicePage(results=[_device(token, own) for token in page], next=next_url))


class DeviceView(APIView):
    throttle_classes = (MoveThrottle,)

    @extend_schema(operation_id="end_token", responses={204: None})
    def delete(self, request: Request, id: str) -> Response:
        """Sign a device out.

        End one of your tokens, and its streams.
        """
        if not caller(request).tokens.filter(id=id).delete()[0]:
            raise NotFound(_("You have no device with this id. It may be signed out already."))
        return Response(status=204)

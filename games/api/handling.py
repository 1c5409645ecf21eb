"""What the game views share: reading a request, running it once, and answering with the view."""

import hashlib
from collections.abc import Callable
from functools import cache
from typing import Any

import msgspec
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.auth import caller
from accounts.names import names_of, recent_names
from config.api.fields import StrictSerializer
from games.engine import State, view
from games.play import idempotency
from games.scheduling import liveness
from games.store import Log

Values = dict[str, Any]

MAX_KEY_LENGTH = 128
IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    {"type": "string", "maxLength": MAX_KEY_LENGTH},
    OpenApiParameter.HEADER,
    description="A repeat with the same key writes nothing and gets the current view.",
)


def user_id(request: Request) -> str:
    return str(caller(request).id)


def read_body(request: Request, serializer: type[StrictSerializer]) -> Values:
    data = request.data
    # Reads take this guard in the query. Ignored there, it would let a stale move through.
    if request.META.get("QUERY_STRING") and (seen := request.query_params.get("expected_version")):
        data = {"expected_version": seen, **data}
    return _validated(serializer, data)


def read_query(request: Request, serializer: type[StrictSerializer]) -> Values:
    """An empty parameter counts as absent, as a form with a blank field sends it."""
    given = {name: value for name, value in request.query_params.items() if value != ""}
    return _validated(serializer, given)


def _validated(serializer: type[StrictSerializer], data: object) -> Values:
    return dict(_shared(serializer, get_language()).run_validation(data))


@cache
def _shared(serializer: type[StrictSerializer], _language: str) -> StrictSerializer:
    """Building the fields costs more than using them, and `run_validation` keeps no data.

    DRF's validators do keep their message, in the language that first read it.
    """
    instance = serializer()
    _build_fields(instance)
    return instance


def _build_fields(serializer: StrictSerializer) -> None:
    """Now, and not on first use by several threads at once."""
    for field in serializer.fields.values():
        if isinstance(field, StrictSerializer):
            _build_fields(field)


def run_once(
    request: Request, values: Values, action: Callable[[], Log], game_id: str | None = None
) -> Log:
    """Run `action`, unless the request's Idempotency-Key says that it has run already.

    The route, `values` and `game_id` must between them tell this request from any other.
    """
    key = request.META.get("HTTP_IDEMPOTENCY_KEY", "").strip()
    if not key:
        return action()
    if len(key) > MAX_KEY_LENGTH or "\0" in key:
        raise ValidationError({"Idempotency-Key": [_("Use at most 128 characters.")]})
    match = request.resolver_match
    assert match is not None
    # Made from cleaned values, so that a retry may be spelled differently.
    cleaned = [request.method, match.route, game_id, values]
    fingerprint = hashlib.sha256(msgspec.json.encode(cleaned, order="sorted")).hexdigest()
    return idempotency.once(caller(request), key, fingerprint, action, game_id)


def note_presence(request: Request, state: State) -> None:
    if liveness.presence_matters(state, user_id(request)):
        liveness.note_present([(state.id, user_id(request))])


def game_response(request: Request, state: State, status: int = 200) -> Response:
    note_presence(request, state)
    read_names = names_of if request.method == "GET" else recent_names
    return Response(view(state, user_id(request), timezone.now(), read_names(state.users)), status)

"""What the game views share: reading a request, running it once, and answering with the view."""

import hashlib
from collections.abc import Callable

import msgspec
from django.http import HttpRequest
from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.auth import caller
from accounts.api.idempotency import key_of, key_parameter
from accounts.names import names_of, recent_names
from config.api.fields import LenientInteger, StrictSerializer
from config.api.inputs import Values, validated
from games.api.names import table_names
from games.engine import State, view
from games.play import idempotency
from games.scheduling import liveness
from games.store import Key, Log

IDEMPOTENCY_KEY = key_parameter(
    "A repeat with the same key writes nothing and gets the current view."
)


class VersionedSerializer(StrictSerializer):
    expected_version = LenientInteger(
        required=False,
        allow_null=True,
        min_value=0,
        help_text="The version you last saw. If play has moved on since: `stale_version`.",
    )


def user_id(request: Request) -> str:
    return str(caller(request).id)


def read_body(request: Request, serializer: type[StrictSerializer]) -> Values:
    return read_data(request, request.data, serializer)


def read_data(request: HttpRequest, data: Values, serializer: type[StrictSerializer]) -> Values:
    # `expected_version` counts in the query too: ignoring it would let a stale move through.
    if request.META.get("QUERY_STRING") and (seen := request.GET.get("expected_version")):
        data = {"expected_version": seen, **data}
    return validated(serializer, data)


def run_once(
    request: Request, values: Values, action: Callable[[], Log], game_id: str | None = None
) -> Log:
    """Run `action`, unless the request's Idempotency-Key says that it has run already."""
    key = key_for(request, user_id(request), values, game_id)
    return idempotency.once(key, action, game_id) if key else action()


def key_for(request: HttpRequest, user: str, values: Values, game_id: str | None) -> Key | None:
    """The route, `values` and `game_id` must between them tell this request from any other."""
    if not (key := key_of(request)):
        return None
    match = request.resolver_match
    assert match is not None
    # Made from cleaned values, so that a retry may be spelled differently.
    cleaned = [request.method, match.route, game_id, values]
    fingerprint = hashlib.sha256(msgspec.json.encode(cleaned, order="sorted")).hexdigest()
    return Key(user, key, fingerprint)


def note_presence(request: Request, state: State) -> None:
    if liveness.presence_matters(state, user_id(request)):
        liveness.note_present([(state.id, user_id(request))])


def game_response(request: Request, state: State, status: int = 200) -> Response:
    note_presence(request, state)
    is_move = request.method != "GET" and state.status == "playing"
    names = table_names(state, recent_names if is_move else names_of)
    return Response(view(state, user_id(request), timezone.now(), names), status)

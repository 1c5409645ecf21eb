"""Every refusal as application/problem+json: the error table, and what maps onto it."""

import errno
import logging
from collections.abc import Iterator, Mapping
from datetime import datetime
from functools import singledispatch
from typing import Annotated, Any, Literal, NotRequired, TypedDict, Unpack

import msgspec
from django.core import exceptions as django_errors
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpResponse
from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _
from rest_framework import exceptions as drf_errors

logger = logging.getLogger(__name__)

CONTENT_TYPE = "application/problem+json"
# The key in `errors` for a fault that belongs to no single field.
WHOLE_BODY = "body"
MOST_FIELDS_IN_DETAIL = 3

TABLE: dict[str, tuple[int, str]] = {
    "invalid": (400, _("Invalid request")),
    "not_authenticated": (401, _("Not logged in")),
    "not_seated": (403, _("Not seated")),
    "not_host": (403, _("Not the host")),
    "kicked": (403, _("Removed from the room")),
    "banned": (403, _("Banned")),
    "forbidden": (403, _("Not allowed")),
    "not_found": (404, _("Not found")),
    "method_not_allowed": (405, _("Method not allowed")),
    "too_slow": (408, _("Request too slow")),
    "stale_version": (409, _("The game has moved on")),
    "game_over": (409, _("The game is over")),
    "paused": (409, _("The game is paused")),
    "wrong_phase": (409, _("Not possible now")),
    "not_your_turn": (409, _("Not your turn")),
    "room_full": (409, _("The room is full")),
    "already_started": (409, _("The game has started")),
    "username_taken": (409, _("Username taken")),
    "too_large": (413, _("Request too large")),
    "illegal_call": (422, _("Illegal call")),
    "no_call": (422, _("No call yet")),
    "exact_not_allowed": (422, _("Exact is not allowed")),
    "idempotency_mismatch": (422, _("Idempotency key already used")),
    "throttled": (429, _("Too many requests")),
    "server_error": (500, _("Server error")),
    "unavailable": (503, _("Service unavailable")),
}


class Essentials(TypedDict):
    status: int
    code: Annotated[str, Literal[tuple(TABLE)], "Stable; branch on this."]
    title: str
    detail: Annotated[str, "The cause, in the `Accept-Language`."]


class Particulars(TypedDict):
    """What only some problems have."""

    errors: NotRequired[
        Annotated[dict[str, list[str]], "With `invalid`: messages by field, or under `body`."]
    ]
    version: NotRequired[Annotated[int, "With `stale_version`: the game's version."]]
    reason: NotRequired[Annotated[str, "With `banned`: why."]]
    until: NotRequired[Annotated[datetime | None, "With `banned`: the end, or null for good."]]
    retry_after: NotRequired[
        Annotated[int, "With `throttled` and `unavailable`: as `Retry-After`."]
    ]


class ProblemBody(Essentials, Particulars):
    """Why a request was refused (RFC 9457)."""


class Problem(Exception):
    """An answer from TABLE. `extra` joins the body; `retry_after` also becomes a header."""

    def __init__(self, code: str, detail: str, **extra: Unpack[Particulars]) -> None:
        super().__init__(code)
        self.status, self._title = TABLE[code]
        self.code = code
        self.detail = str(detail)
        self.extra = extra
        if code == "invalid":
            extra.setdefault("errors", {WHOLE_BODY: [self.detail]})
        if code in ("throttled", "unavailable"):
            extra.setdefault("retry_after", 1)

    def body(self) -> ProblemBody:
        return {
            "status": self.status,
            "code": self.code,
            "title": gettext(self._title),
            "detail": self.detail,
            **self.extra,
        }

    def headers(self) -> dict[str, str]:
        headers = {"Content-Type": CONTENT_TYPE}
        if "retry_after" in self.extra:
            headers["Retry-After"] = str(self.extra["retry_after"])
        if self.status == 401:
            headers["WWW-Authenticate"] = "Bearer"
        return headers

    def encode(self) -> bytes:
        return msgspec.json.encode(self.body())

    def response(self) -> HttpResponse:
        return HttpResponse(self.encode(), status=self.status, headers=self.headers())


def missing_token() -> Problem:
    return Problem(
        "not_authenticated",
        gettext(
            "Send the header Authorization: Bearer <token>. POST /api/v1/auth/guest gives a token."
        ),
    )


def not_found() -> Problem:
    return Problem("not_found", gettext("Nothing is at this address. See /api/docs."))


def unavailable() -> Problem:
    return Problem("unavailable", gettext("The database is not answering. Try again soon."))


def busy(retry_after: int = 1) -> Problem:
    detail = gettext("The server is busy. Try again soon.")
    return Problem("unavailable", detail, retry_after=retry_after)


def too_large() -> Problem:
    return Problem("too_large", gettext("A request body may hold at most 16 KiB."))


def handle_exception(error: Exception, context: Mapping[str, Any]) -> HttpResponse | None:
    """DRF's exception handler. What it does not know goes on to Django, to be logged as a 500."""
    if isinstance(error, drf_errors.MethodNotAllowed):
        detail = gettext("This address takes %(allowed)s, not %(method)s.") % {
            "allowed": ", ".join(context["view"].allowed_methods),
            "method": context["request"].method,
        }
        return Problem("method_not_allowed", detail).response()
    problem = as_problem(error)
    return problem.response() if problem else None


@singledispatch
def as_problem(error: BaseException) -> Problem | None:
    """Return the answer to an expected error, in the active language.

    Each app adds its own errors with `@as_problem.register`.
    """
    match error:
        case Problem():
            return error
        case drf_errors.ValidationError():
            return invalid(error.detail)
        case django_errors.ValidationError():
            return invalid(error.message_dict if hasattr(error, "error_dict") else error.messages)
        case django_errors.RequestDataTooBig():
            return too_large()
        case django_errors.TooManyFieldsSent():
            return Problem("invalid", gettext("The request has too many fields."))
        case drf_errors.NotAuthenticated():
            return missing_token()
        case drf_errors.ParseError():
            return Problem("invalid", str(error.detail))
        case drf_errors.NotFound():
            return Problem("not_found", str(error.detail))
        case drf_errors.PermissionDenied():
            return Problem("forbidden", str(error.detail))
        case Http404():
            return not_found()
        case OperationalError() | InterfaceError():
            logger.warning("The database is unavailable: %s", str(error).partition("\n")[0])
            return unavailable()
        case OSError(errno=errno.ENOSPC):
            logger.warning("The disk is full: %s", error)
            return busy()
    return None


def invalid(faults: object) -> Problem:
    """A 400 from messages by field, or from messages about the whole body."""
    by_field = faults if isinstance(faults, Mapping) else {WHOLE_BODY: faults}
    errors = {str(field): list(_messages(nested)) for field, nested in by_field.items()}
    first = dict(list(errors.items())[:MOST_FIELDS_IN_DETAIL])
    return Problem("invalid", " ".join(_messages(first)), errors=errors)


def _messages(faults: object) -> Iterator[str]:
    """Flatten nested faults, putting each inner field's name before its messages."""
    if isinstance(faults, Mapping):
        for field, nested in faults.items():
            for message in _messages(nested):
                yield message if field == WHOLE_BODY else f"{field}: {message}"
    elif isinstance(faults, list):
        for nested in faults:
            yield from _messages(nested)
    else:
        yield str.__str__(str(faults))  # Plain str: msgspec refuses DRF's subclass.

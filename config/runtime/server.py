"""The ASGI application.

It reads each body on the event loop, so that a slow client holds no thread, and then runs
Django's WSGI handler in a thread of the request's lane. Django's own ASGI handler would hold a
thread, and after a query a connection, for every open stream.

A response with a `subscribe` attribute is the start of a stream. `subscribe()` gives the rest.
"""

import asyncio
import re
import sys
import time
from collections.abc import Awaitable
from functools import partial
from io import BytesIO
from typing import Any

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler, WSGIRequest
from django.db import connection
from django.http import FileResponse
from django.utils import translation
from django.utils.translation import gettext as _

from config.api.language import language_of
from config.api.problems import Problem, busy, too_large
from config.monitoring import requests
from config.runtime import reporting
from config.runtime.answer import Answer
from config.runtime.batches import Batches
from config.runtime.lanes import Busy
from config.runtime.lifespan import BACKGROUND_THREADS, lifespan
from config.runtime.long_responses import send_file, send_stream
from config.runtime.routing import Lanes, caller_of
from config.runtime.types import Message, Receive, Send

BODY_SECONDS = 10
# Django trusts a charset before any middleware can refuse it, and `charset=hex` makes it raise.
_MEDIA_PARAMETERS = re.compile(r";(?!\s*boundary=)[^;]*", re.IGNORECASE)


class Application:
    def __init__(self, django: WSGIHandler) -> None:
        self._django = django
        # One thread for each database connection, so that no request waits for one.
        connections: int = settings.DATABASES["default"]["OPTIONS"]["pool"]["max_size"]
        self._lanes = Lanes(connections - BACKGROUND_THREADS)
        self._batches = Batches(self._lanes.moves)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await lifespan(receive, send, self._lanes.hold_up_play)
            return
        environ = _environ(scope)
        try:
            answer = await self._answer(environ, receive)
        except ConnectionError:
            _report(environ, requests.CLIENT_GONE)
            return
        except (Busy, OverflowError, TimeoutError) as error:
            answer = _refuse(environ, error)

        headers = [(n.encode("latin-1"), v.strip().encode("latin-1")) for n, v in answer.headers]
        await send({"type": "http.response.start", "status": answer.status, "headers": headers})
        if answer.subscribe:
            await send_stream(answer.body, answer.subscribe, receive, send)
        elif answer.download:
            await send_file(answer.download, receive, send)
        else:
            await send({"type": "http.response.body", "body": answer.body})

    async def _answer(self, environ: dict[str, Any], receive: Receive) -> Answer:
        body = await _read_body(environ, receive)
        lane, queued_at = self._lanes.of(environ), time.perf_counter()
        environ.update({"wsgi.input": BytesIO(body), "CONTENT_LENGTH": str(len(body))})
        environ[requests.LANE] = lane.name

        def alone() -> Awaitable[Answer]:
            # Once the body is read, all that is left to receive is the client's hanging up.
            work = partial(self._respond, environ, queued_at)
            return lane.run(caller_of(environ), work, hang_up=receive)

        try:
            return await self._batches.answer(environ, alone)
        finally:
            environ.setdefault(requests.WAITED, time.perf_counter() - queued_at)

    def _respond(self, environ: dict[str, Any], queued_at: float) -> Answer:
        environ[requests.WAITED] = time.perf_counter() - queued_at
        headers: list[tuple[str, str]] = []
        response = self._django(environ, lambda _status, given: headers.extend(given))  # type: ignore[arg-type]
        if isinstance(response, FileResponse) and response.file_to_stream:
            connection.close()  # Only this thread can give its connection back.
            return Answer(response.status_code, headers, b"", download=response)
        try:
            body = b"".join(response)
        finally:
            response.close()  # Tells Django that the request is over.
        if hasattr(response, "subscribe") and environ["REQUEST_METHOD"] == "GET":
            return Answer(response.status_code, headers, body, response.subscribe)
        if not response.has_header("Content-Length") and response.status_code not in (204, 304):
            headers.append(("Content-Length", str(len(body))))
        return Answer(response.status_code, headers, body)


def _environ(scope: Message) -> dict[str, Any]:
    server, client = scope.get("server") or ("localhost", 80), scope.get("client") or ("", 0)
    environ: dict[str, Any] = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": server[0],
        "SERVER_PORT": str(server[1]),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": client[0],
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": BytesIO(),
        "wsgi.errors": sys.stderr,
    }
    for raw_name, raw_value in scope["headers"]:
        if b"_" in raw_name:  # It could pose as a header that a proxy sets with dashes.
            continue
        name = raw_name.decode("latin-1").upper().replace("-", "_")
        key = name if name in ("CONTENT_TYPE", "CONTENT_LENGTH") else f"HTTP_{name}"
        value = raw_value.decode("latin-1")
        separator = "; " if name == "COOKIE" else ","
        environ[key] = f"{environ[key]}{separator}{value}" if key in environ else value
    if "CONTENT_TYPE" in environ:
        environ["CONTENT_TYPE"] = _MEDIA_PARAMETERS.sub("", environ["CONTENT_TYPE"])
    return environ


async def _read_body(environ: dict[str, Any], receive: Receive) -> bytes:
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    body = b""
    if int(environ.get("CONTENT_LENGTH", 0)) > limit:  # The HTTP parser has checked its form.
        raise OverflowError
    async with asyncio.timeout(BODY_SECONDS):
        while True:
            message = await receive()
            if message["type"] == "http.disconnect":
                raise ConnectionError
            body += bytes(message["body"])
            if len(body) > limit:
                raise OverflowError
            if not message["more_body"]:
                return body


def _refuse(environ: dict[str, Any], error: Exception) -> Answer:
    """Answer a request that never reached Django."""
    with translation.override(language_of(environ.get("HTTP_ACCEPT_LANGUAGE", ""))):
        problem, headers = too_large(), {"Cache-Control": "no-store"}
        if isinstance(error, Busy):
            problem = busy(error.retry_after)
            reporting.note_shed()
        elif isinstance(error, TimeoutError):
            problem = Problem("too_slow", _("The request body did not arrive within 10 seconds."))
            headers["Connection"] = "close"
        if environ.get("HTTP_ORIGIN") in settings.CORS_ALLOWED_ORIGINS:
            headers["Access-Control-Allow-Origin"] = environ["HTTP_ORIGIN"]
            headers["Access-Control-Expose-Headers"] = ", ".join(settings.CORS_EXPOSE_HEADERS)
        headers["X-Request-ID"] = _report(environ, problem.status)
        return Answer(problem.status, (problem.headers() | headers).items(), problem.encode())


def _report(environ: dict[str, Any], status: int) -> str:
    """Log and count a request that never reached Django, and return its id."""
    return requests.report_with_id(WSGIRequest(environ), status, worked=0)

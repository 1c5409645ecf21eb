"""The ASGI application.

It reads each body on the event loop, so that a slow client holds no thread, and then runs
Django's WSGI handler in one thread hop, which costs a fraction of Django's own ASGI handler.
"""

import asyncio
import gc
import re
import signal
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping
from contextlib import asynccontextmanager
from io import BytesIO
from typing import Any, NamedTuple

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import connection
from django.http import FileResponse
from django.urls import get_resolver
from django.utils import translation
from django.utils.translation import gettext as _

from accounts.api.auth import claim_of
from config.api.language import language_of
from config.api.problems import Problem, too_large
from config.runtime import cores
from config.runtime.threads import Threads
from games.api.stream import hub as streams
from games.api.stream.reader import Subscription
from games.api.stream.views import StreamOpening

Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

BODY_SECONDS = 10
STALLED_READER_SECONDS = 10
STALLED_DOWNLOAD_SECONDS = 60
CHUNK_BYTES = 128 * 1024
# Django trusts a charset before any middleware can refuse it, and `charset=hex` makes it raise.
_MEDIA_PARAMETERS = re.compile(r";(?!\s*boundary=)[^;]*", re.IGNORECASE)


class Answer(NamedTuple):
    status: int
    headers: Iterable[tuple[str, str]]
    body: bytes
    subscription: Subscription | None = None
    download: FileResponse | None = None


class Application:
    def __init__(self, django: WSGIHandler) -> None:
        self._django = django
        most: int = settings.DATABASES["default"]["OPTIONS"]["pool"]["max_size"]
        self._threads = Threads(most - streams.THREADS)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await _lifespan(receive, send)
            return
        environ = _environ(scope)
        try:
            body = await _read_body(environ, receive)
        except ConnectionError:
            return
        except (OverflowError, TimeoutError) as error:
            answer = _refuse_body(environ, error)
        else:
            environ.update({"wsgi.input": BytesIO(body), "CONTENT_LENGTH": str(len(body))})
            claim_of(environ)  # Now, so that it is looked up with the others that wait.
            answer = await self._threads.run(lambda: self._respond(environ))

        headers = [(n.encode("latin-1"), v.strip().encode("latin-1")) for n, v in answer.headers]
        await send({"type": "http.response.start", "status": answer.status, "headers": headers})
        if answer.subscription:
            await _stream(answer.body, answer.subscription, receive, send)
        elif answer.download:
            await _download(answer.download, receive, send)
        else:
            await send({"type": "http.response.body", "body": answer.body})

    def _respond(self, environ: dict[str, Any]) -> Answer:
        headers: list[tuple[str, str]] = []
        response = self._django(environ, lambda _status, given: headers.extend(given))  # type: ignore[arg-type]
        if isinstance(response, FileResponse) and response.file_to_stream:
            connection.close()  # Only this thread can give its connection back.
            return Answer(response.status_code, headers, b"", download=response)
        try:
            body = b"".join(response)
        finally:
            response.close()  # Tells Django that the request is over.
        if isinstance(response, StreamOpening) and environ["REQUEST_METHOD"] == "GET":
            return Answer(response.status_code, headers, body, response.subscription)
        if not response.has_header("Content-Length") and response.status_code not in (204, 304):
            headers.append(("Content-Length", str(len(body))))
        return Answer(response.status_code, headers, body)


async def _lifespan(receive: Receive, send: Send) -> None:
    await receive()
    get_resolver().url_patterns  # noqa: B018 - imports every view before the first request
    gc.freeze()  # Or each full collection would stop every request to walk through the imports.
    cores.keep_together()
    async with streams.hub.running():
        _close_streams_on_shutdown()
        await send({"type": "lifespan.startup.complete"})
        await receive()
    await send({"type": "lifespan.shutdown.complete"})


def _close_streams_on_shutdown() -> None:
    """Uvicorn waits for open responses before it tells the application, and streams never end."""
    loop = asyncio.get_running_loop()
    for signum in (signal.SIGINT, signal.SIGTERM):
        if callable(uvicorn_handler := signal.getsignal(signum)):

            def handler(*args: Any, then: Callable[..., Any] = uvicorn_handler) -> None:
                loop.call_soon_threadsafe(streams.hub.close_all)
                then(*args)

            signal.signal(signum, handler)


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


def _refuse_body(environ: dict[str, Any], error: Exception) -> Answer:
    with translation.override(language_of(environ.get("HTTP_ACCEPT_LANGUAGE", ""))):
        problem, headers = too_large(), {}
        if isinstance(error, TimeoutError):
            problem = Problem("too_slow", _("The request body did not arrive within 10 seconds."))
            headers["Connection"] = "close"
        if environ.get("HTTP_ORIGIN") in settings.CORS_ALLOWED_ORIGINS:
            headers["Access-Control-Allow-Origin"] = environ["HTTP_ORIGIN"]
        return Answer(problem.status, (problem.headers() | headers).items(), problem.encode())


async def _stream(first: bytes, subscription: Subscription, receive: Receive, send: Send) -> None:
    with streams.hub.subscribe(subscription) as reader:
        async with _long_response(receive, send, STALLED_READER_SECONDS) as (write, hung_up):
            hung_up.add_done_callback(lambda _: reader.close())
            await write(first)
            async for chunk in reader:
                await write(chunk)


async def _download(response: FileResponse, receive: Receive, send: Send) -> None:
    """A chunk at a time, so that a large file costs no more memory than a small one."""
    response.block_size = CHUNK_BYTES
    chunks = iter(response)
    try:
        async with _long_response(receive, send, STALLED_DOWNLOAD_SECONDS) as (write, hung_up):
            while not hung_up.done() and (chunk := await asyncio.to_thread(next, chunks, b"")):
                await write(chunk)
    finally:
        await asyncio.to_thread(response.close)


@asynccontextmanager
async def _long_response(
    receive: Receive, send: Send, patience: float
) -> AsyncIterator[tuple[Callable[[bytes], Awaitable[None]], asyncio.Future[Message]]]:
    """A way to write, and the client's hanging up. A write that waits too long drops the client."""

    async def write(chunk: bytes, more: bool = True) -> None:
        deadline = asyncio.get_running_loop().call_later(patience, drop)
        try:
            await send({"type": "http.response.body", "body": chunk, "more_body": more})
        finally:
            deadline.cancel()

    def drop() -> None:
        # ASGI has no way to drop a connection, and closing one waits for the peer to read.
        send.__self__.transport.abort()  # type: ignore[attr-defined]

    hung_up = asyncio.ensure_future(receive())
    try:
        yield write, hung_up
        await write(b"", more=False)
    finally:
        hung_up.cancel()

"""Sends streams and files from the event loop, so that they hold no thread while they last."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractContextManager, asynccontextmanager
from typing import Protocol

from django.http import FileResponse

from config.runtime.types import Message, Receive, Send

STALLED_STREAM_SECONDS = 10
STALLED_DOWNLOAD_SECONDS = 60
CHUNK_BYTES = 128 * 1024


class Chunks(Protocol):
    """The chunks of a stream, which go on until it is closed."""

    def __aiter__(self) -> AsyncIterator[bytes]: ...

    def close(self) -> None: ...


Subscribe = Callable[[], AbstractContextManager[Chunks]]


async def send_stream(first: bytes, subscribe: Subscribe, receive: Receive, send: Send) -> None:
    with subscribe() as chunks:
        async with _long_response(receive, send, STALLED_STREAM_SECONDS) as (write, hung_up):
            hung_up.add_done_callback(lambda _: chunks.close())
            await write(first)
            async for chunk in chunks:
                await write(chunk)


async def send_file(response: FileResponse, receive: Receive, send: Send) -> None:
    """Send a chunk at a time, so that a large file costs no more memory than a small one."""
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
    receive: Receive, send: Send, timeout: float
) -> AsyncIterator[tuple[Callable[[bytes], Awaitable[None]], asyncio.Future[Message]]]:
    """Yield a function that writes a chunk, and a future that is done when the client hangs up.

    A write that waits longer than `timeout` seconds drops the connection.
    """

    async def write(chunk: bytes, more: bool = True) -> None:
        deadline = asyncio.get_running_loop().call_later(timeout, drop)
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

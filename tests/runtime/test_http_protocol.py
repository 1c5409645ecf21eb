"""A client that never finishes its headers loses its connection; a long answer does not."""

import asyncio
import socket

import pytest
import uvicorn

from config.runtime import http_protocol

LIMIT = 0.3


async def slow_application(scope, receive, send):
    await asyncio.sleep(2 * LIMIT)
    await send({"type": "http.response.start", "status": 204})
    await send({"type": "http.response.body"})


async def everything_sent_in_reply_to(request):
    config = uvicorn.Config(
        slow_application,
        http=http_protocol.Protocol,
        lifespan="off",
        log_config=None,
        timeout_keep_alive=600,
    )
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        serving = asyncio.create_task(server.serve([listener]))
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        writer.write(request)
        try:
            return await asyncio.wait_for(reader.read(), 20)
        finally:
            writer.close()
            server.should_exit = True
            await serving


@pytest.mark.parametrize(
    ("request_bytes", "status_line"),
    [
        (b"", b""),
        (b"GET / HTTP/1.1\r\nHo", b""),
        (b"GET / HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n", b"HTTP/1.1 204 No Content"),
    ],
)
def test_only_headers_have_a_time_limit(monkeypatch, request_bytes, status_line):
    monkeypatch.setattr(http_protocol, "HEADER_SECONDS", LIMIT)
    assert asyncio.run(everything_sent_in_reply_to(request_bytes)).split(b"\r\n")[0] == status_line

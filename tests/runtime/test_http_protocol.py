"""What our HTTP protocol adds to uvicorn's."""

import asyncio
import re
import socket

import pytest
import uvicorn

from config.runtime import http_protocol

LIMIT = 0.3


async def slow_application(scope, receive, send):
    await asyncio.sleep(2 * LIMIT)
    await send({"type": "http.response.start", "status": 204})
    await send({"type": "http.response.body"})


async def everything_sent_in_reply_to(*writes, application=slow_application):
    config = uvicorn.Config(
        application,
        http=http_protocol.Protocol,
        lifespan="off",
        log_config=None,
        timeout_keep_alive=600,
    )
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        serving = asyncio.create_task(server.serve([listener]))
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        for data in writes:
            writer.write(data)
            await asyncio.sleep(0.01)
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


H2C = b"Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABk\r\n"
SIZED = b"POST / HTTP/1.1\r\n%bContent-Length: 4\r\n\r\n" % H2C
CHUNKED = b"POST / HTTP/1.1\r\n%bTransfer-Encoding: chunked\r\n\r\n" % H2C
LAST = b"GET / HTTP/1.1\r\nConnection: close\r\n\r\n"


async def echo(scope, receive, send):
    body, more = b"", True
    while more:
        message = await receive()
        body, more = body + message["body"], message["more_body"]
    await send({"type": "http.response.start", "status": 200})
    await send({"type": "http.response.body", "body": b"<%b>" % body})


@pytest.mark.parametrize(
    ("writes", "bodies"),
    [
        pytest.param([SIZED + b"dice"], [b"dice"], id="in one piece"),
        pytest.param([SIZED[:30], SIZED[30:], b"di", b"ce"], [b"dice"], id="in pieces"),
        pytest.param([CHUNKED + b"4\r\ndice\r\n0\r\n\r\n"], [b"dice"], id="chunked"),
        pytest.param([SIZED + b"dice" + SIZED + b"cups"], [b"dice", b"cups"], id="pipelined"),
        pytest.param([b"GET / HTTP/1.1\r\n%b\r\n" % H2C], [b""], id="with no body"),
    ],
)
def test_a_request_that_offers_an_upgrade_runs_once_with_its_body(writes, bodies):
    reply = asyncio.run(everything_sent_in_reply_to(*writes, LAST, application=echo))
    assert re.findall(rb"<(.*?)>", reply) == [*bodies, b""]

"""The ASGI application's long responses and refusals, with the test as its server."""

import asyncio
import json
import logging
import threading
from io import BytesIO
from types import SimpleNamespace

import pytest
from django.db import DEFAULT_DB_ALIAS, connections
from django.http import FileResponse, HttpResponse

from config.runtime import long_responses, server
from games.api.stream.hub import Hub
from games.api.stream.reader import Subscription
from games.engine import initial_state

CONTENT = bytes(range(256)) * 4000
SCOPE = {
    "type": "http",
    "http_version": "1.1",
    "scheme": "http",
    "method": "GET",
    "path": "/",
    "query_string": b"",
    "headers": [],
}


class Peer:
    """A client that, after some chunks, hangs up or stops reading."""

    def __init__(self, then=None, after=2):
        self.then, self.after, self.chunks = then, after, []
        self.asked, self.ended, self.gone = False, False, asyncio.Event()
        self.transport = SimpleNamespace(abort=self.gone.set)

    async def receive(self):
        if not self.asked:
            self.asked = True
            return {"type": "http.request", "body": b"", "more_body": False}
        await self.gone.wait()
        return {"type": "http.disconnect"}

    async def send(self, message):
        if len(self.chunks) == self.after and self.then == "stalls":
            await self.gone.wait()
        if len(self.chunks) == self.after and self.then == "hangs up":
            self.gone.set()
        if message["type"] == "http.response.start":
            self.status, self.headers = message["status"], dict(message["headers"])
        if message["type"] == "http.response.body":
            self.chunks.append(message["body"])
            self.ended = not message.get("more_body")


def download(peer, in_view=lambda: None):
    file = BytesIO(CONTENT)

    def django(environ, start_response):
        in_view()
        return FileResponse(file)

    application = server.Application(django)
    asyncio.run(asyncio.wait_for(application(SCOPE, peer.receive, peer.send), 20))
    assert file.closed
    return b"".join(peer.chunks)


@pytest.mark.django_db
def test_a_file_goes_out_in_chunks_and_holds_no_database_connection():
    peer, used = Peer(), []

    def query():
        used.append(connections[DEFAULT_DB_ALIAS])
        used[0].ensure_connection()

    assert download(peer, query) == CONTENT
    assert max(map(len, peer.chunks)) == long_responses.CHUNK_BYTES
    assert peer.ended
    assert used[0].connection is None


@pytest.mark.parametrize("then", ["hangs up", "stalls"])
def test_a_download_ends_when_its_client_does(monkeypatch, then):
    monkeypatch.setattr(long_responses, "STALLED_DOWNLOAD_SECONDS", 0.05)
    peer = Peer(then)
    assert 0 < len(download(peer)) < len(CONTENT)
    assert peer.gone.is_set()


def test_a_stream_opened_during_shutdown_does_not_hold_it_up():
    async def chunks():
        with hub.subscribe(Subscription("user", "digest", initial_state("game"), {})) as reader:
            return [chunk async for chunk in reader]

    hub = Hub()
    hub.close_all()
    assert asyncio.run(asyncio.wait_for(chunks(), 20)) == []


def test_a_full_queue_gives_503_and_the_log_has_every_wait(caplog, settings):
    settings.CORS_ALLOWED_ORIGINS = ["https://dice.example"]
    headers = [(b"origin", b"https://dice.example"), (b"accept-language", b"ja")]
    scope = SCOPE | {"method": "POST", "path": "/api/v1/auth/login", "headers": headers}
    peers, release, waits = [Peer() for _ in range(202)], threading.Event(), []

    def django(environ, start_response):
        waits.append(environ["liarsdice.waited"])
        assert release.wait(20)
        return HttpResponse()

    async def flood():
        application = server.Application(django)
        tasks = [asyncio.create_task(application(scope, p.receive, p.send)) for p in peers]
        await tasks[-1]
        await asyncio.sleep(0.05)
        for peer in peers[2:]:
            peer.gone.set()
        await asyncio.gather(*tasks[2:])
        release.set()
        await asyncio.gather(*tasks)

    with caplog.at_level(logging.INFO):
        asyncio.run(flood())
    refused = peers[-1]
    assert (refused.status, refused.headers[b"Retry-After"]) == (503, b"1")
    assert b"Retry-After" in refused.headers[b"Access-Control-Expose-Headers"]
    assert not json.loads(refused.chunks[0])["detail"].isascii()
    assert len(waits) == 2
    assert waits[1] >= 0.04
    lines = [record for record in caplog.records if record.name == "liarsdice.request"]
    assert [line.status for line in lines] == [503] + [499] * 199
    assert lines[-1].ms >= lines[-1].wait_ms >= 40

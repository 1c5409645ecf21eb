"""The ASGI application's long responses, with the test as its server."""

import asyncio
from io import BytesIO
from types import SimpleNamespace

import pytest
from django.db import DEFAULT_DB_ALIAS, connections
from django.http import FileResponse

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
        with hub.subscribe(Subscription("user", "digest", initial_state("game"))) as reader:
            return [chunk async for chunk in reader]

    hub = Hub()
    hub.close_all()
    assert asyncio.run(asyncio.wait_for(chunks(), 20)) == []

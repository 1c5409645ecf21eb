"""A minimal HTTP and SSE client. The driver shares the machine with the server, so it is cheap."""

import asyncio
from urllib.parse import urlsplit

import httptools
import msgspec

TIMEOUT = 60


class Refused(RuntimeError):
    def __init__(self, status, body):
        super().__init__(f"{status}: {body!r}")
        self.status = status


class _Connection(asyncio.Protocol):
    def __init__(self, token):
        self.token = token
        self.parser = httptools.HttpResponseParser(self)
        self.inbox = asyncio.Queue()
        self.buffer = b""

    @classmethod
    async def open(cls, url, token=None):
        address = urlsplit(url)
        loop = asyncio.get_running_loop()
        _, connection = await loop.create_connection(
            lambda: cls(token), address.hostname, address.port
        )
        return connection

    def connection_made(self, transport):
        self.transport = transport

    def data_received(self, data):
        self.parser.feed_data(data)

    def connection_lost(self, error):
        self.inbox.put_nowait(ConnectionError("the server closed the connection"))

    def close(self):
        self.transport.close()

    def send(self, method, path, body=None, key=None):
        content = b"" if body is None else msgspec.json.encode(body)
        head = (
            f"{method} /api/v1{path} HTTP/1.1\r\nHost: 127.0.0.1\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n"
        )
        if self.token:
            head += f"Authorization: Bearer {self.token}\r\n"
        if key:
            head += f"Idempotency-Key: {key}\r\n"
        self.transport.write(f"{head}\r\n".encode() + content)

    async def receive(self):
        async with asyncio.timeout(TIMEOUT):
            item = await self.inbox.get()
        if isinstance(item, Exception):
            raise item
        return msgspec.json.decode(item)


class Client(_Connection):
    """One player's keep-alive connection."""

    @classmethod
    async def guest(cls, url):
        client = await cls.open(url)
        client.url = url
        client.token = (await client.request("POST", "/auth/guest"))["token"]
        return client

    def on_body(self, body):
        self.buffer += body

    def on_message_complete(self):
        body, self.buffer = self.buffer, b""
        status = self.parser.get_status_code()
        self.inbox.put_nowait(body if status < 300 else Refused(status, body))

    async def request(self, method, path, body=None, key=None):
        self.send(method, path, body, key)
        return await self.receive()

    async def follow(self, game_id):
        stream = await Stream.open(self.url, self.token)
        stream.send("GET", f"/games/{game_id}/stream")
        return stream


class Stream(_Connection):
    def on_headers_complete(self):
        if (status := self.parser.get_status_code()) != 200:
            self.inbox.put_nowait(RuntimeError(f"the stream answered {status}"))

    def on_body(self, body):
        *frames, self.buffer = (self.buffer + body).split(b"\n\n")
        for frame in frames:
            if data := frame.partition(b"\ndata: ")[2]:
                self.inbox.put_nowait(data)

    async def view_after(self, version):
        while (game := (await self.receive())["game"])["version"] <= version:
            pass
        return game

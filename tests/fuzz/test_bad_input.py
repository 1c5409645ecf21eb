"""Input that no client should send, on every route and in every field, over real HTTP."""

import json
import socket
from base64 import b64encode
from contextlib import ExitStack
from http.client import HTTPResponse
from urllib.parse import quote

import pytest

from accounts.validation import NAME_CODE_POINTS
from tests.fuzz.answers import code_of, send
from tests.fuzz.scenes import Scene, scene_for
from tests.support.openapi import routes

pytestmark = pytest.mark.slow

LIMIT = 16 * 1024
JSON = {"Content-Type": "application/json"}
NUMBERS = ["9" * 20, "-" + "9" * 20, "9" * 5000, "1e999", "NaN"]
# As JSON text. No field of any type takes one of these.
JSON_VALUES = [
    r'"a\u0000b"',
    r'"a\ud800b"',
    r'"a\udfff"',
    json.dumps("9" * 5000),
    *NUMBERS,
    "[[[]]]",
    '{"a": {}}',
    "[" * 5000 + "]" * 5000,
]
URL_VALUES = ["a%00b", "%00", "%ED%A0%80", "%FF%FE", "%0D%0Ax", *NUMBERS]


def part(disposition, value):
    return b"--b\r\nContent-Disposition: form-data; %b\r\n\r\n%b\r\n--b--\r\n" % (
        disposition,
        value,
    )


MULTIPART = "multipart/form-data; boundary=b"
BODIES = [
    ("application/json", b"\0"),
    ("application/json", b"\xed\xa0\x80"),
    ("application/json", rb'{"\ud800": 1}'),
    ("application/json", rb'{"a\u0000": 1}'),
    ("application/json", b'{"a":' * 2500 + b"1" + b"}" * 2500),
    ("application/json", b"[" * LIMIT),
    ("application/json", b"null"),
    ("application/json; charset=utf-7", b'{"+2AA-": 1}'),
    ("application/json; charset=hex", b"{"),
    ("application/json", b"\xff\xfe\x00\xd8"),  # A lone surrogate in UTF-16.
    ("application/x-www-form-urlencoded", b"%ED%A0%80=1"),
    ("application/x-www-form-urlencoded", b"a%00=1&" * 2000),
    ("application/x-www-form-urlencoded", b"a." * 5000 + b"a=1"),
    (MULTIPART, part(b"name*=utf-7''%2B2AA-", b"1")),
    (MULTIPART, part(b"name*=hex''%41", b"1")),
    (MULTIPART, part(b'name="a"; filename="a"', b"1")),
    ("multipart/form-data", b"--b"),
]
FOREIGN_CURSORS = ["p=soon", "p=%00", "p=2026-12-25", "o=-1", "o=x", "r=x", "p=" + "9" * 99]
# A route may take these for places in its list, but must not break on them.
ODD_CURSORS = [
    "o=" + "9" * 99,
    "r=1",
    "p=0001-01-01T00:00:00%2B23:59",
    "p=9999-12-31T23:59:59-23:59&r=1&o=5",
    "p=2026-12-25%0000:00:00Z",
    "p=2026-12-25T00:00:00Z%00",
    "p=2026-W52-5T00Z",
    "p=2026-12-25T00:00:00%2B00:00:00.5",
    "p=-2147483649",
    "\0",
]


def having(test):
    return pytest.mark.parametrize("place", [route for route in routes() if test(route)], ids=str)


class Caller:
    """The owner of a scene in which the route would accept good input."""

    def __init__(self, http, route):
        self.route, self.scene = route, scene_for(http, route)
        self.body = self.scene.body(route)

    def code(self, query="", headers=None, path=None, **options):
        url = self.scene.url(self.route, **path or {}) + query
        headers = self.scene.headers("owner") | (headers or {})
        options = options or {"json": self.body}
        answer = send(self.scene.http, self.route, url, headers=headers, **options)
        return code_of(self.route, answer)


@pytest.fixture(scope="module", autouse=True)
def slow_requests(http):
    """Half a body to every route, left to wait while this module's other tests run."""
    with ExitStack() as sockets:
        waiting, scene = {}, Scene(http, "lobby")
        for route in routes():
            address = http.base_url.host, http.base_url.port
            waiting[route] = sockets.enter_context(socket.create_connection(address, timeout=60))
            head = f"{route.method} {scene.url(route)} HTTP/1.1\r\nHost: localhost\r\n"
            waiting[route].sendall(f"{head}Content-Length: 2\r\n\r\n{{".encode())
        yield waiting


@having(lambda route: route.method in ("POST", "PATCH"))
def test_bad_bodies_and_fields_are_invalid(http, place):
    caller = Caller(http, place)
    for kind, body in BODIES:
        assert caller.code(headers={"Content-Type": kind}, content=body) == "invalid", body[:80]
    for field in place.body_fields or ():
        template = json.dumps((caller.body or {}) | {field: "HERE"})
        for value in JSON_VALUES:
            body = template.replace('"HERE"', value)
            assert caller.code(headers=JSON, content=body) == "invalid", body[:200]
    assert caller.code() == "ok"  # So the input was the cause, and nothing was lost.


@having(lambda route: route.parameters("query") or route.parameters("path"))
def test_bad_addresses_are_invalid_or_not_found(http, place):
    caller = Caller(http, place)
    for value in URL_VALUES:
        for name in place.parameters("query"):
            is_text = name == "search" and "%00" not in value and len(value) <= NAME_CODE_POINTS
            expected = "ok" if is_text else "invalid"
            assert caller.code(f"?{name}={value}") == expected, (name, value[:80])
        for name in place.parameters("path"):
            assert caller.code(path={name: value}) == "not_found", (name, value[:80])
    if place.parameters("query"):
        # These were released with no parameters, ignoring any that they were given.
        unknown = "ok" if place.path in ("/presets", "/users/{id}") else "invalid"
        assert caller.code("?%00%ED%A0%80=1") == unknown
        assert caller.code("?" + "a=1&" * 2000) == "invalid"
    assert caller.code() == "ok"


@having(lambda route: "cursor" in route.parameters("query"))
def test_bad_cursors(http, place):
    def code(cursor):
        return caller.code(f"?cursor={quote(b64encode(cursor.encode()))}")

    caller = Caller(http, place)
    assert {cursor: code(cursor) for cursor in FOREIGN_CURSORS} == dict.fromkeys(
        FOREIGN_CURSORS, "invalid"
    )
    assert set(map(code, ODD_CURSORS)) <= {"ok", "invalid"}


@having(lambda route: "since" in route.parameters("query"))
def test_times_at_the_ends_of_the_calendar(http, place):
    caller = Caller(http, place)
    for moment in ("0000-00-00", "0001-01-01", "9999-12-31", "0001-01-01T00:00:00%2B23:59"):
        for name in ("since", "until"):
            assert caller.code(f"?{name}={moment}") in ("ok", "invalid")


def test_bad_headers(http, route):
    caller = Caller(http, route)
    for name in route.parameters("header"):
        for value in (b"\xff" * 129, b"9" * 5000):
            assert caller.code(headers={name: value}) == "invalid", name
    junk = b"\xed\xa0\x80\xff;q=1e999,;;=" * 100
    if "security" in route.operation and {} not in route.operation["security"]:
        assert caller.code(headers={"Authorization": b"Bearer " + junk}) == "not_authenticated"
    ignorable = ("Accept", "Accept-Language", "Content-Type", "Cookie", "Origin", "X-Request-ID")
    assert caller.code(headers=dict.fromkeys([*ignorable, "X-Forwarded-For"], junk)) == "ok"


def test_oversized_bodies_are_too_large(http):
    scene = Scene(http, "lobby")
    for route in routes():
        body = b" " * (LIMIT + 1)
        for content in (body, iter([body[:LIMIT], body[LIMIT:]])):  # With a length, and chunked.
            answer = http.request(route.method, scene.url(route), content=content)
            assert (answer.status_code, answer.json()["code"]) == (413, "too_large"), route
        assert route.method == "GET" or "413" in route.operation["responses"]


def test_slow_bodies_hold_nobody_up_and_are_cut_off(http, slow_requests):
    assert http.get("/readyz").is_success
    for route, connection in slow_requests.items():
        answer = HTTPResponse(connection)
        answer.begin()
        assert (answer.status, json.load(answer)["code"]) == (408, "too_slow"), route
        assert connection.recv(1) == b""
        assert route.method == "GET" or "408" in route.operation["responses"]

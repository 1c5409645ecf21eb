"""People who use the API, in this process or over HTTP, and ways to wait for or race them."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import httpx
from django.db import connections
from django.test.client import Client, ClientHandler

API = "/api/v1"
PATIENCE = 30
# Shared, because loading the middleware costs more than a request.
_HANDLER = ClientHandler(enforce_csrf_checks=False)


def in_process(method, path, content, headers):
    content_type = headers.pop("Content-Type")
    client = Client()
    client.handler = _HANDLER
    return client.generic(method, path, content, content_type, headers=headers)


def http_client(url):
    # No TLS here, and loading the certificates would cost more than the requests.
    return httpx.Client(base_url=url, trust_env=False, verify=False, timeout=PATIENCE)


def over(client):
    return lambda method, path, content, headers: client.request(
        method, path, content=content, headers=headers
    )


class Player:
    """A new guest. `get`, `post` and `patch` expect success; `send` gives the raw answer."""

    def __init__(self, transport=in_process, name=None):
        self.transport, self.token = transport, None
        session = self.post("/auth/guest", **({"name": name} if name else {}))
        self.token, self.id = session["token"], session["user"]["id"]

    def send(self, method, path, body=None, headers=None):
        if path.startswith("http"):
            path = urlsplit(path)._replace(scheme="", netloc="").geturl().removeprefix(API)
        content = json.dumps(body).encode() if isinstance(body, dict) else body or b""
        usual = {"Content-Type": "application/json"}
        usual |= {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return self.transport(method, API + path, content, usual | (headers or {}))

    def get(self, path):
        return succeeded(self.send("GET", path))

    def post(self, path, **body):
        return succeeded(self.send("POST", path, body))

    def patch(self, game, **body):
        return succeeded(self.send("PATCH", f"/games/{game['id']}", body))

    def create(self, mode="computer", **setup):
        return self.post("/games", mode=mode, **setup)

    def started(self, mode="computer", rules=None, **setup):
        """A game in which seat 0 opens."""
        rules = {"first_opener": "host", **(rules or {})}
        return self.do(self.create(mode, rules=rules, **setup), "start")

    def join(self, game, **body):
        return self.post(f"/rooms/{game['code']}/join", **body)

    def attempt(self, game, command, key=None, **body):
        headers = {"Idempotency-Key": key} if key else None
        return self.send("POST", f"/games/{game['id']}/{command}", body, headers)

    def do(self, game, command, key=None, **body):
        return succeeded(self.attempt(game, command, key, **body))

    def call(self, game, quantity, face, **body):
        return self.do(game, "call", quantity=quantity, face=face, **body)

    def view(self, game):
        return self.get(f"/games/{game['id']}")

    def events(self, game, *types):
        events = self.get(f"/games/{game['id']}/events?limit=1000")["results"]
        return [event for event in events if not types or event["type"] in types]

    def move(self, game):
        """Whatever takes this view's game on soonest, or None if it is not up to this player."""
        if game["legal"]:
            if game["legal"]["challenge"]:
                return self.do(game, "challenge")
            return self.call(game, game["legal"]["max_quantity"], 6)
        return self.do(game, "continue") if game["can_continue"] else None

    def finish(self, game):
        """Play a pass-and-play game to its end."""
        while game["status"] == "playing":
            game = self.move(game)
        return game


def succeeded(response):
    assert response.status_code in (200, 201), response.content
    return response.json()


def outcome(response):
    """The status of a success, or the status and code of a problem."""
    if response.status_code < 400:
        return str(response.status_code)
    body = response.json()
    assert response.headers["Content-Type"] == "application/problem+json"
    assert body["status"] == response.status_code
    assert body["title"]
    assert body["detail"]
    return f"{response.status_code} {body['code']}"


def room(*people, start=False, **setup):
    """The first one's view of an online game in which they all sit, in order."""
    host, *others = people
    game = host.create("online", **setup)
    for other in others:
        other.join(game)
    return host.do(game, "start") if start else host.view(game)


def fill_listed_rooms(url):
    """Leave quick play none of the rooms that earlier tests opened on a shared server."""
    with http_client(url) as client:
        for _ in range(5):
            filler = Player(over(client))
            for listed in filler.get("/rooms?limit=1000")["results"]:
                filler.send("POST", f"/rooms/{listed['code']}/join")


def eventually(condition, seconds=PATIENCE):
    give_up = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < give_up, "the condition never came true"
        time.sleep(0.05)
    return result


def together(actions):
    """Release the actions at once, each on a thread of its own, and give their results."""
    barrier = threading.Barrier(len(actions))

    def run(action):
        barrier.wait()
        try:
            return action()
        finally:
            connections.close_all()

    with ThreadPoolExecutor(len(actions)) as threads:
        return list(threads.map(run, actions))

"""Players that behave as the API asks: they resume streams, and retry with the same key."""

import asyncio
import contextlib
import json
import random
import time
import uuid
from itertools import cycle

import httpx

from tests.faults import tournaments
from tests.faults.inboxes import RETRY_SECONDS, Inbox
from tests.faults.ledger import MOVE_TYPES, Attempt, Move

REPEAT_SHARE = 0.1  # Of successes, sent again as if the answer had been lost.
CHALLENGE_SHARE = 0.35
# What a move meets when the clock or another player was quicker.
LOST_RACES = {"stale_version", "game_over"}

# (people, setup). People alone keep moves coming while the CPUs cannot play.
TABLES = [
    (2, {"mode": "online", "seats": 2, "pace": "instant"}),
    (1, {"mode": "computer", "seats": 3, "pace": "instant", "cpu_level": "hard"}),
    (2, {"mode": "online", "seats": 3, "pace": "instant", "preset": "big_talk"}),
    (1, {"mode": "computer", "seats": 2, "pace": "step"}),
    (3, {"mode": "online", "seats": 3, "pace": "auto", "turn_seconds": 5}),
    (1, {"mode": "computer", "seats": 2, "pace": "auto", "cpu_level": "easy"}),
]
# (people, table size): uneven tables, and a bye.
TOURNAMENTS = [(5, 3), (3, 2)]


class Player:
    def __init__(self, club, name):
        self.club = club
        self.name = name
        self.rng = random.Random(f"{club.seed} {name}")
        self.headers = {}
        self.inbox = Inbox(self)

    async def sign_up(self):
        session = (await self._until_answered("auth/guest", {}, {})).json()
        self.headers = {"Authorization": f"Bearer {session['token']}"}
        self.id = session["user"]["id"]

    async def register(self):
        await self.post("auth/register", {"username": self.name, "password": uuid.uuid4().hex})

    async def post(self, path, body, excused=frozenset()):
        """The view, or None after a refusal."""
        headers = self.headers | {"Idempotency-Key": str(uuid.uuid4())}
        answer = await self._until_answered(path, body, headers)
        if not answer.is_success:
            if answer.json()["code"] not in excused:
                self.club.ledger.surprises.append(f"{path}: {answer.text}")
            return None
        if self.rng.random() < REPEAT_SHARE:
            again = await self._until_answered(path, body, headers)
            if again.status_code != answer.status_code:
                self.club.ledger.surprises.append(f"{path}, repeated: {again.text}")
        return answer.json()

    async def _until_answered(self, path, body, headers):
        while True:
            sent, answer = time.monotonic(), None
            with contextlib.suppress(httpx.TransportError):
                answer = await self.club.http.post(self.url(path), json=body, headers=headers)
            status = answer and answer.status_code
            route = path.rpartition("/")[2]
            self.club.ledger.attempts.append(Attempt(route, sent, time.monotonic() - sent, status))
            if status and status < 500:
                return answer
            if status not in (None, 503):
                self.club.ledger.surprises.append(f"{path}: {answer.text}")
            await asyncio.sleep(RETRY_SECONDS)

    def url(self, path):
        return f"{self.rng.choice(self.club.urls)}/api/v1/{path}"

    async def play(self, game):
        """Act on what the stream shows, and on nothing else, until the game is over."""
        views = asyncio.Queue()
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._follow(game, views))
            while (view := await views.get())["status"] == "playing":
                if views.empty() and (view["legal"] or view["can_continue"]):
                    await asyncio.sleep(self.rng.uniform(0, self.club.think_seconds))
                    await self._act(view)

    async def _act(self, view):
        game, seen = view["id"], view["version"]
        route, values = self._choose(view["legal"]) if view["legal"] else ("continue", {})
        body = values | {"expected_version": seen}
        after = await self.post(f"games/{game}/{route}", body, LOST_RACES)
        if after and route in MOVE_TYPES:
            move = Move(view["turn"], route, values, seen, after["version"])
            self.club.ledger.moves[game].append(move)

    def _choose(self, legal):
        raises = sorted(legal["min_quantity"].items())
        if legal["challenge"] and (not raises or self.rng.random() < CHALLENGE_SHARE):
            return "exact" if legal["exact"] and self.rng.random() < 0.2 else "challenge", {}
        face, quantity = self.rng.choice(raises)
        return "call", {"quantity": quantity, "face": int(face)}

    async def _follow(self, game, views):
        events = self.club.ledger.streams[game, self.name]
        while True:
            with contextlib.suppress(httpx.TransportError):
                last = events[-1]["version"] if events else 0
                async with contextlib.aclosing(self._frames(game, last)) as frames:
                    async for frame in frames:
                        events += frame["events"]
                        views.put_nowait(frame["game"])
                        if frame["game"]["status"] != "playing":
                            return
            await asyncio.sleep(RETRY_SECONDS)

    async def _frames(self, game, last):
        url = self.url(f"games/{game}/stream")
        headers = self.headers | {"Last-Event-ID": str(last)}
        async with self.club.http.stream("GET", url, headers=headers) as stream:
            if stream.status_code not in (200, 503):
                self.club.ledger.surprises.append(f"{url}: {await stream.aread()}")
            async for line in stream.aiter_lines():
                if line.startswith("data: "):
                    yield json.loads(line.removeprefix("data: "))


class Club:
    """Tables and tournaments that play on and on, each request going to any web process."""

    def __init__(self, urls, ledger, seed, dice, think_seconds):
        self.urls, self.ledger, self.seed = urls, ledger, seed
        self.dice, self.think_seconds = dice, think_seconds
        self.closing = False
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=20)
        self.http = httpx.AsyncClient(timeout=30, limits=limits, trust_env=False, verify=False)

    async def run(self, tables):
        """Returns when `closing` is set and every game that was begun is over."""
        async with self.http, asyncio.TaskGroup() as tasks:
            for number, (people, setup) in zip(range(tables), cycle(TABLES)):
                players = [Player(self, f"{number}.{seat}") for seat in range(people)]
                tasks.create_task(self._table(players, setup | {"dice": self.dice}))
            for number, (people, size) in enumerate(TOURNAMENTS):
                players = [Player(self, f"t{number}.{seat}") for seat in range(people + 1)]
                tasks.create_task(tournaments.run_season(self, *players, table_size=size))

    async def _table(self, players, setup):
        for player in players:
            await player.sign_up()
        async with asyncio.TaskGroup() as tasks:
            inboxes = [tasks.create_task(player.inbox.follow()) for player in players]
            while not self.closing:
                await self._game(players, setup)
            for player, inbox in zip(players, inboxes, strict=True):
                await player.inbox.shows()
                inbox.cancel()

    async def _game(self, players, setup):
        host, *guests = players
        view = await host.post("games", setup)
        assert view, self.ledger.surprises
        self.ledger.people[view["id"]] = len(players)
        for guest in guests[:1]:
            await host.post(f"games/{view['id']}/invitations", {"user": guest.id})
            await guest.inbox.shows(view["id"])
            await guest.post(f"games/{view['id']}/join", {})
        for guest in guests[1:]:
            await guest.post(f"rooms/{view['code']}/join", {})
        await host.post(f"games/{view['id']}/start", {})
        await asyncio.gather(*(player.play(view["id"]) for player in players))

"""A player's inbox stream during the fault run."""

import asyncio
import contextlib
import json

import httpx

RETRY_SECONDS = 0.2
PATIENCE = 120  # Longer than any outage and its recovery.


class Inbox:
    """Follows one player's inbox on any web process, and notes each turn that it shows."""

    def __init__(self, player):
        self.player, self.ledger = player, player.club.ledger
        self.shown, self.changed = None, asyncio.Condition()

    async def follow(self):
        while True:
            with contextlib.suppress(httpx.TransportError):
                await self._read(self.player.url("me/stream"))
            await asyncio.sleep(RETRY_SECONDS)

    async def _read(self, url):
        async with self.player.club.http.stream("GET", url, headers=self.player.headers) as stream:
            if stream.status_code not in (200, 503):
                self.ledger.surprises.append(f"{url}: {await stream.aread()}")
            async for line in stream.aiter_lines():
                if line.startswith("data: "):
                    await self._note(json.loads(line.removeprefix("data: ")))

    async def _note(self, inbox):
        for game in inbox["my_turn"]:
            [seat] = game["my_seats"]
            self.ledger.turns[game["id"], seat].append(game["version"])
        async with self.changed:
            self.shown = [game["id"] for game in inbox["my_turn"] + inbox["invitations"]]
            self.changed.notify_all()

    async def shows(self, *games):
        """Wait until it lists just these games."""
        try:
            async with asyncio.timeout(PATIENCE), self.changed:
                await self.changed.wait_for(lambda: self.shown == list(games))
        except TimeoutError:
            self.ledger.surprises.append(f"an inbox stayed at {self.shown}, not {games}")

"""A season of tournaments during the fault run. Its players follow the tournament's stream."""

import asyncio
import contextlib
import json

import httpx

from tests.faults.inboxes import RETRY_SECONDS

# With a clock that outlasts any outage, every seat's place is its player's own.
SETUP = {"preset": "basic", "pace": "instant", "turn_seconds": 600}


async def run_season(club, organiser, *players, table_size):
    for player in (organiser, *players):
        await player.sign_up()
    await organiser.register()
    plan = {"name": "Cup", "rounds": 2, "table_size": table_size}
    made = await organiser.post("tournaments", plan | {"setup": SETUP | {"dice": club.dice}})
    while True:
        path = f"tournaments/{made['id']}"
        for player in players:
            await player.post(f"{path}/join", {})
        await organiser.post(f"{path}/start", {})
        await _play_night(club, organiser, path, {player.id: player for player in players})
        if club.closing:
            return
        made = await organiser.post(f"{path}/again", {})


async def _play_night(club, organiser, path, players):
    async with (
        asyncio.TaskGroup() as tasks,
        contextlib.aclosing(_frames(organiser, path)) as frames,
    ):
        async for shown in frames:
            club.ledger.tournaments[shown["id"]] = shown
            for table in shown["tables"]:
                if table["game"] not in club.ledger.people:
                    club.ledger.people[table["game"]] = len(table["users"])
                    tasks.create_task(_play_table(table["game"], map(players.get, table["users"])))
            if shown["status"] != "playing":
                return


async def _play_table(game, players):
    players = list(players)
    await asyncio.gather(*(player.post(f"games/{game}/join", {}) for player in players))
    await asyncio.gather(*(player.play(game) for player in players))


async def _frames(reader, path):
    while True:
        with contextlib.suppress(httpx.TransportError):
            url = reader.url(f"{path}/stream")
            async with reader.club.http.stream("GET", url, headers=reader.headers) as stream:
                if stream.status_code not in (200, 503):
                    reader.club.ledger.surprises.append(f"{url}: {await stream.aread()}")
                async for line in stream.aiter_lines():
                    if line.startswith("data: "):
                        yield json.loads(line.removeprefix("data: "))
        await asyncio.sleep(RETRY_SECONDS)

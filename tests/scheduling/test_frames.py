"""Who gets which frame, and in what order."""

import asyncio
import json

import pytest

from games import store
from games.api.stream import base
from games.api.stream.audience import Audience
from games.api.stream.frames import Update
from games.api.stream.reader import Reader, Subscription
from tests.support.players import PATIENCE, Player, http_client, over, room
from tests.support.streams import Stream


@pytest.fixture
def logs(ann, bob):
    """A game's log before and after each of two calls."""
    game = room(ann, bob, seats=2, start=True)
    logs = [store.load(game["id"])]
    for quantity, player in enumerate([ann, bob], 1):
        player.call(game, quantity, 2)
        logs.append(store.load(game["id"]))
    return logs


def seated(log, users):
    audience = Audience(log.state.version)
    for user in users:
        audience.add(Reader(Subscription(user, "digest", log.state, {})))
    return audience


def data(frame):
    return json.loads(frame.partition(b"data: ")[2])


def run(scene):
    return asyncio.run(asyncio.wait_for(scene(), PATIENCE))


@pytest.fixture(autouse=True)
def no_comments(monkeypatch):
    monkeypatch.setattr(base, "AFTER_BURST_SECONDS", 2 * PATIENCE)


def test_players_come_first_and_spectators_share_a_frame_without_dice(logs, ann, bob):
    async def scene():
        audience = seated(logs[0], [*map(str, range(35)), ann.id, bob.id])
        heard = []

        async def listen(reader):
            heard.append((reader.user, await anext(reader)))

        listening = asyncio.gather(*map(listen, audience.readers))
        audience.offer(Update(logs[1], {}, {}))
        await listening
        return heard

    heard = run(scene)
    hands = {user: data(frame)["game"]["hand"] for user, frame in heard[:2]}
    assert hands == {p.id: p.view({"id": logs[0].state.id})["hand"] for p in (ann, bob)}
    (shared,) = {id(frame): frame for _, frame in heard[2:]}.values()
    assert (data(shared)["game"]["hand"], data(shared)["game"]["my_seats"]) == (None, [])


def test_a_move_made_while_spectators_are_being_told_reaches_them_all_once(logs):
    async def scene():
        audience = seated(logs[0], map(str, range(35)))

        async def listen(reader):
            versions = []
            while logs[2].state.version not in versions:
                versions += [event["version"] for event in data(await anext(reader))["events"]]
                audience.offer(Update(logs[2], {}, {}))
            return tuple(versions)

        audience.offer(Update(logs[1], {}, {}))
        return set(await asyncio.gather(*map(listen, audience.readers)))

    assert run(scene) == {tuple(range(logs[0].state.version + 1, logs[2].state.version + 1))}


def test_a_comment_follows_a_burst_of_frames(logs, ann, monkeypatch):
    monkeypatch.setattr(base, "AFTER_BURST_SECONDS", 0)
    monkeypatch.setattr(base, "KEEP_ALIVE_SECONDS", 2 * PATIENCE)

    async def scene():
        (reader,) = seated(logs[0], [ann.id]).readers
        chunks = [await anext(reader)]
        for log in logs[1:]:
            reader.offer(Update(log, {}, {}))
            chunks.append(await anext(reader))
        return [chunk == base.KEEP_ALIVE for chunk in [*chunks, await anext(reader)]]

    assert run(scene) == [True, False, False, True]


def test_a_log_that_took_another_course_starts_the_stream_afresh(logs, ann):
    async def scene():
        reader = Reader(Subscription(ann.id, "digest", logs[1].state._replace(head="lost"), {}))
        reader.offer(Update(logs[2], {}, {}))
        return data(await anext(reader))

    frame = run(scene)
    assert (frame["reset"], len(frame["events"])) == (True, logs[2].state.version)


def test_a_rename_reaches_a_lobby_without_an_event(live_stack):
    with http_client(live_stack.url) as http:
        ann, bob = Player(over(http), "Ann"), Player(over(http), "Bob")
        game = room(ann, bob)
        with Stream(http, ann, game) as stream:
            stream.frame()
            bob.send("PATCH", "/me", {"name": "Robert"})
            view = stream.until(lambda view: view["seats"][1]["name"] == "Robert")
    assert (view["version"], stream.events) == (game["version"], [])

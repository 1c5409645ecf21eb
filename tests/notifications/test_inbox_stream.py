"""The inbox's stream: its refreshes in this process, and then on two real web processes."""

import asyncio
import json

import pytest

from games.api.stream import base, snapshots
from games.api.stream.snapshots import SnapshotReader, Snapshots, Source
from tests.support.players import PATIENCE, Player, http_client, over, room
from tests.support.stack import Stack
from tests.support.streams import InboxStream


class Board:
    """A source whose documents the test writes, and which notes what was read."""

    def __init__(self, **documents):
        self.documents, self.edits, self.reads = documents, dict.fromkeys(documents, 0), []
        self.source = Source("board", self.stamps, self.read)

    def stamps(self, keys):
        return {key: str(self.edits[key]) for key in keys}

    def read(self, keys):
        self.reads.append(sorted(keys))
        return {key: self.documents[key] for key in keys if self.documents[key] is not None}

    def write(self, key, document):
        self.documents[key] = document
        self.edits[key] += 1

    def reader(self, key):
        stream = SnapshotReader("user", "digest", False, self.source, key)
        stream.read_first_frame()
        self.reads.clear()
        return stream


async def at_once(function):
    return function()


def unsent(stream):
    frame = stream._take_frame()
    return frame and json.loads(frame.partition(b"data: ")[2])


@pytest.fixture
def run(monkeypatch):
    monkeypatch.setattr(snapshots, "GATHER_SECONDS", 0)
    monkeypatch.setattr(base, "AFTER_BURST_SECONDS", 2 * PATIENCE)
    return lambda scene: asyncio.run(asyncio.wait_for(scene(), PATIENCE))


def test_only_what_changed_is_read_and_only_news_is_sent(run):
    async def scene():
        board, hub = Board(a=1, b=1, c=1), Snapshots()
        a, twin, b, c = map(board.reader, "aabc")
        with hub.following(a), hub.following(twin), hub.following(b), hub.following(c):
            await hub.refresh(at_once)
            board.reads.clear()
            board.write("a", 2)
            board.write("b", 1)
            hub.wake_all()
            await hub.refresh(at_once)
            assert board.reads == [["a", "b"]]
            assert await anext(a) == b"event: board\ndata: 2\n\n"
            assert list(map(unsent, [a, twin, b, c])) == [None, 2, None, None]

    run(scene)


def test_a_document_that_is_gone_ends_its_streams_and_no_other(run):
    async def scene():
        board, hub = Board(a=1, b=1), Snapshots()
        gone, other = map(board.reader, "ab")
        with hub.following(gone), hub.following(other):
            board.write("a", None)
            board.write("b", 2)
            await hub.refresh(at_once)
            assert ([frame async for frame in gone], unsent(other)) == ([], 2)

    run(scene)


def test_a_change_before_the_subscription_is_sent(run):
    async def scene():
        board, hub = Board(a=1), Snapshots()
        stream = board.reader("a")
        board.write("a", 2)
        with hub.following(stream):
            await hub.refresh(at_once)
            assert unsent(stream) == 2

    run(scene)


def test_a_document_that_changes_during_a_read_and_then_changes_back_is_not_left_stale(run):
    async def scene():
        board, hub = Board(a="empty"), Snapshots()

        async def overtaken(function):
            answer = function()
            board.documents["a"], board.edits["a"] = "my turn", 1
            return answer

        with hub.following(stream := board.reader("a")):
            stream.stamp = "of an earlier turn"
            await hub.refresh(overtaken)
            assert unsent(stream) == "my turn"
            board.documents["a"], board.edits["a"] = "empty", 0
            hub.wake_all()
            await hub.refresh(at_once)
            assert unsent(stream) == "empty"

    run(scene)


def test_a_slow_reader_gets_only_the_newest(run):
    async def scene():
        board, hub = Board(a=0), Snapshots()
        with hub.following(stream := board.reader("a")):
            for number in (1, 2, 3):
                board.write("a", number)
                hub.wake(["a", "nobody follows this"])
                await hub.refresh(at_once)
            assert [unsent(stream), unsent(stream)] == [3, None]

    run(scene)


def test_the_poll_makes_up_for_a_failed_read(run):
    async def fail(function):
        raise ConnectionError

    async def scene():
        board, hub = Board(a=0), Snapshots()
        with hub.following(stream := board.reader("a")):
            board.write("a", 1)
            with pytest.raises(ConnectionError):
                await hub.refresh(fail)
            hub.wake_all()
            await hub.refresh(at_once)
            assert unsent(stream) == 1

    run(scene)


@pytest.mark.slow
def test_an_inbox_follows_moves_made_on_another_process_with_or_without_redis():
    with (
        Stack(webs=2, workers=0, beat=False) as stack,
        http_client(stack.urls[0]) as one,
        http_client(stack.urls[1]) as two,
    ):
        ann, bob = Player(over(one)), Player(over(one))
        with InboxStream(one, ann) as anns, InboxStream(two, bob) as bobs:
            assert anns.frame() == bobs.frame() == ann.get("/me/inbox")
            rules = {"first_opener": "host"}
            game = room(ann, bob, seats=2, dice=1, rules=rules, turn_seconds=600, start=True)
            anns.shows(my_turn=[game])
            ann.call(game, 2, 6)
            anns.shows()
            assert bobs.shows(my_turn=[game]) == bob.get("/me/inbox")

            stack.kill("redis")
            bob.do(game, "challenge")
            bobs.shows()
            rematch = ann.do(game, "rematch")
            bobs.shows(invitations=[rematch])
            ann.do(rematch, "leave")
            bobs.shows()

            bob.send("POST", "/auth/logout")
            assert bobs.frame() is None
            stack.stop("web0")
            assert anns.frame() is None

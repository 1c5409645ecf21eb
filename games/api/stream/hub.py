"""Tells this process's open streams when their games or inboxes change.

News arrives in three ways, and any one is enough: a commit in this process, a wake-up through
Redis from another, and a poll of PostgreSQL every second.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Collection, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from itertools import count, islice
from typing import Any

from cachetools import LRUCache
from django.conf import settings

from accounts import tokens
from accounts.names import cached_names
from config import redis
from games import store
from games.api.names import table_names
from games.api.stream import queries
from games.api.stream.audience import Audience
from games.api.stream.base import Stream
from games.api.stream.frames import Update
from games.api.stream.queries import Query
from games.api.stream.reader import Reader, Subscription
from games.api.stream.snapshots import SnapshotReader, Snapshots
from games.metrics import STREAMS
from games.notifications import notices
from games.play import hearing
from games.scheduling import liveness, wakeups
from games.scheduling.outages import surviving_failure
from games.store import Log

logger = logging.getLogger(__name__)

MAX_STREAMS_PER_USER = 20
POLL_SECONDS = 1.0
_POLLS_PER_PRESENCE = 5
_REDIS_WAIT_SECONDS = 10  # The client can ping Redis only between two waits.
_GAMES_REMEMBERED = 2_000
_GAMES_AT_ONCE = 25


class Hub:
    """The open streams. Call it only on the event loop, except for `is_at_limit`."""

    def __init__(self) -> None:
        self._audiences: dict[str, Audience] = {}
        self._snapshots = Snapshots()
        self._streams: set[Stream] = set()
        self._streams_of: Counter[str] = Counter()
        self._behind: dict[str, None] = {}  # The games to load, longest waiting first.
        self._loading = False
        self._newest_version: LRUCache[str, int] = LRUCache(_GAMES_REMEMBERED)
        self._tasks: set[asyncio.Task[None]] = set()
        self._stopping = False

    @asynccontextmanager
    async def running(self, query: Query) -> AsyncIterator[None]:
        self._query = query
        loop = asyncio.get_running_loop()

        def committed(log: Log, inboxes: Collection[str], **_: Any) -> None:
            loop.call_soon_threadsafe(self._committed_here, log, inboxes)

        store.appended.connect(committed)
        self._spawn(self._listen_forever())
        self._spawn(self._poll_forever())
        self._spawn(self._refresh_forever())
        try:
            yield
        finally:
            store.appended.disconnect(committed)
            for task in self._tasks:
                task.cancel()

    def is_at_limit(self, user: str) -> bool:
        return bool(settings.THROTTLE) and self._streams_of[user] >= MAX_STREAMS_PER_USER

    @contextmanager
    def subscribe(self, subscription: Subscription) -> Iterator[Reader]:
        reader = Reader(subscription)
        audience = self._audiences.setdefault(reader.game_id, Audience(reader.version))
        audience.add(reader)
        # Catch up with any commit that came after the first frame and before this subscription.
        self._wake(reader.game_id, self._newest_version.get(reader.game_id, 0))
        try:
            with self._counted(reader):
                yield reader
        finally:
            audience.readers.remove(reader)
            if not audience.readers:
                del self._audiences[reader.game_id]

    @contextmanager
    def follow(self, reader: SnapshotReader) -> Iterator[SnapshotReader]:
        with self._counted(reader), self._snapshots.following(reader):
            yield reader

    @contextmanager
    def _counted(self, stream: Stream) -> Iterator[None]:
        # Several tabs at once can all pass the view's check of the limit.
        if self._stopping or self.is_at_limit(stream.user):
            stream.close()
        self._streams.add(stream)
        self._streams_of[stream.user] += 1
        STREAMS.inc()
        try:
            yield
        finally:
            STREAMS.dec()
            self._streams.remove(stream)
            self._streams_of[stream.user] -= 1
            if not self._streams_of[stream.user]:
                del self._streams_of[stream.user]

    def close_all(self) -> None:
        """End every stream, and any opened from now on, so that the process can stop."""
        self._stopping = True
        for stream in self._streams:
            stream.close()

    def _all_readers(self) -> list[Reader]:
        return [reader for audience in self._audiences.values() for reader in audience.readers]

    def _committed_here(self, log: Log, inboxes: Collection[str]) -> None:
        self._snapshots.wake(inboxes)
        if (
            log.state.id in self._audiences
            and not hearing.speakers(log.state)  # Who has blocked them takes a query.
            and (names := table_names(log.state, cached_names)) is not None
        ):
            self._offer(Update(log, names, {}))
        self._wake(log.state.id, log.state.version)

    def _offer(self, update: Update) -> None:
        if audience := self._audiences.get(update.state.id):
            audience.offer(update)

    def _wake(self, game_id: str, version: int) -> None:
        self._newest_version[game_id] = max(version, self._newest_version.get(game_id, 0))
        if (audience := self._audiences.get(game_id)) and audience.version < version:
            self._load_soon(game_id)

    def _load_soon(self, game_id: str) -> None:
        self._behind[game_id] = None
        if not self._loading:
            self._loading = True
            self._spawn(self._load_behind())

    async def _load_behind(self) -> None:
        """One batch at a time: under load the batches grow, and each game costs less."""
        try:
            while batch := list(islice(self._behind, _GAMES_AT_ONCE)):
                for game_id in batch:
                    del self._behind[game_id]
                with surviving_failure("Streams"):  # The next poll finds these games again.
                    for update in await self._query(partial(queries.updates, batch)):
                        self._offer(update)
        finally:
            self._loading = False

    async def _listen_forever(self) -> None:
        while True:
            try:
                await self._listen()
            except redis.ERRORS as error:
                logger.warning("No wake-ups from Redis, so streams rely on polling: %s", error)
            except Exception:
                logger.exception("A wake-up could not be read")
            await asyncio.sleep(POLL_SECONDS)

    async def _listen(self) -> None:
        client = redis.async_client()
        async with client, client.pubsub(ignore_subscribe_messages=True) as channel:
            await channel.subscribe(wakeups.WAKE_CHANNEL, wakeups.CHANGE_CHANNEL)
            while True:
                if message := await channel.get_message(timeout=_REDIS_WAIT_SECONDS):
                    self._hear(message["channel"].decode(), message["data"])

    def _hear(self, channel: str, message: bytes) -> None:
        if channel == wakeups.CHANGE_CHANNEL:
            self._snapshots.wake(message.decode().split())
        else:
            for game_id, version in wakeups.parse_wake(message).items():
                self._wake(game_id, version)

    async def _refresh_forever(self) -> None:
        while True:
            with surviving_failure("Streams"):
                await self._snapshots.refresh(self._query)

    async def _poll_forever(self) -> None:
        for number in count():
            self._snapshots.wake_all()
            with surviving_failure("Streams"):
                if self._audiences:
                    await self._poll_games()
                    await self._poll_names()
                if self._streams:
                    await self._poll_tokens()
                    await self._hold_back_pushes()
                if self._audiences and number % _POLLS_PER_PRESENCE == 0:
                    await self._note_presence()
            await asyncio.sleep(POLL_SECONDS)

    async def _poll_games(self) -> None:
        audiences = dict(self._audiences)
        known = {game_id: audience.version for game_id, audience in audiences.items()}
        for game_id, version in (await self._query(partial(queries.other_versions, known))).items():
            if version is None:
                for reader in audiences[game_id].readers:
                    reader.close()
                continue
            if version < known[game_id]:  # Only a restored backup takes a game back.
                audiences[game_id].rewind()
                self._newest_version[game_id] = version
            self._wake(game_id, version)

    async def _poll_names(self) -> None:
        """A rename is no event, and a lobby may wait long for its next one."""
        waiting = [reader for reader in self._all_readers() if reader.lobby]
        lobbies = {reader.game_id: reader.lobby for reader in waiting if reader.lobby}
        if lobbies:
            names = await self._query(partial(queries.names_in, lobbies))
            for game_id in {r.game_id for r in waiting if r.names != names[r.game_id]}:
                self._load_soon(game_id)

    async def _poll_tokens(self) -> None:
        streams = list(self._streams)
        digests = {stream.token_digest for stream in streams}
        valid = await self._query(partial(tokens.still_valid, digests))
        for stream in streams:
            if stream.token_digest not in valid:
                stream.close()

    async def _hold_back_pushes(self) -> None:
        looking = {(stream.user, stream.key) for stream in self._streams if not stream.background}
        await self._query(partial(notices.drop_seen, looking))

    async def _note_presence(self) -> None:
        present = {(r.game_id, r.user) for r in self._all_readers() if r.counts_as_present}
        await self._query(partial(liveness.note_present, present))

    def _spawn(self, coroutine: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(coroutine)
        self._tasks.add(task)  # The loop itself holds tasks only weakly.
        task.add_done_callback(self._tasks.discard)


hub = Hub()

"""Tells this process's open streams when their games change.

News arrives in three ways, and any one is enough: a commit in this process, a wake-up through
Redis from another, and a poll of PostgreSQL every second.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from itertools import count
from typing import Any

from cachetools import LRUCache
from django.conf import settings
from django.db import Error

from accounts import tokens
from accounts.names import cached_names, recent_names
from config import redis
from games import store
from games.api.stream.reader import Reader, Subscription
from games.engine.visibility import Names
from games.metrics import STREAMS
from games.scheduling import liveness, wakeups
from games.store import Log

logger = logging.getLogger(__name__)

MAX_STREAMS_PER_USER = 20
POLL_SECONDS = 1.0
_POLLS_PER_PRESENCE = 5
_REDIS_WAIT_SECONDS = 10  # The client can ping Redis only between two waits.
_GAMES_REMEMBERED = 2_000

# Runs a function that uses the database, off the event loop.
Query = Callable[[Callable[[], Any]], Awaitable[Any]]


class Hub:
    """The open streams. Call it only on the event loop, except for `is_at_limit`."""

    def __init__(self) -> None:
        self._readers: dict[str, set[Reader]] = {}
        self._streams_of: Counter[str] = Counter()
        self._loading: dict[str, bool] = {}  # By game: whether to load it once more afterwards.
        self._newest_version: LRUCache[str, int] = LRUCache(_GAMES_REMEMBERED)
        self._tasks: set[asyncio.Task[None]] = set()
        self._stopping = False

    @asynccontextmanager
    async def running(self, query: Query) -> AsyncIterator[None]:
        self._query = query
        loop = asyncio.get_running_loop()

        def committed(log: Log, **_: Any) -> None:
            loop.call_soon_threadsafe(self._committed_here, log)

        store.appended.connect(committed)
        self._spawn(self._listen_forever())
        self._spawn(self._poll_forever())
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
        # Several tabs at once can all pass the view's check of the limit.
        if self._stopping or self.is_at_limit(reader.user):
            reader.close()
        self._readers.setdefault(reader.game_id, set()).add(reader)
        self._streams_of[reader.user] += 1
        STREAMS.inc()
        # Catch up with any commit that came after the first frame and before this subscription.
        self._wake(reader.game_id, self._newest_version.get(reader.game_id, 0))
        try:
            yield reader
        finally:
            STREAMS.dec()
            self._streams_of[reader.user] -= 1
            if not self._streams_of[reader.user]:
                del self._streams_of[reader.user]
            self._readers[reader.game_id].remove(reader)
            if not self._readers[reader.game_id]:
                del self._readers[reader.game_id]

    def close_all(self) -> None:
        """End every stream, and any opened from now on, so that the process can stop."""
        self._stopping = True
        for reader in self._all_readers():
            reader.close()

    def _all_readers(self) -> list[Reader]:
        return [reader for readers in self._readers.values() for reader in readers]

    def _committed_here(self, log: Log) -> None:
        names = cached_names(log.state.users)
        if names is not None:
            self._offer(log, names)
        self._wake(log.state.id, log.state.version)

    def _offer(self, log: Log, names: Names) -> None:
        for reader in self._readers.get(log.state.id, ()):
            reader.offer(log, names)

    def _wake(self, game_id: str, version: int) -> None:
        self._newest_version[game_id] = max(version, self._newest_version.get(game_id, 0))
        if any(reader.version < version for reader in self._readers.get(game_id, ())):
            if game_id not in self._loading:
                self._spawn(self._load(game_id))
            self._loading[game_id] = True

    async def _load(self, game_id: str) -> None:
        try:
            while self._loading[game_id]:
                self._loading[game_id] = False
                self._offer(*await self._query(partial(_log_and_names, game_id)))
        except Error as error:
            logger.warning("Streams of game %s wait for the database: %s", game_id, error)
        finally:
            del self._loading[game_id]

    async def _listen_forever(self) -> None:
        while True:
            try:
                await self._listen()
            except redis.ERRORS as error:
                logger.warning("No wake-ups from Redis, so streams rely on polling: %r", error)
            except Exception:
                logger.exception("A wake-up could not be read")
            await asyncio.sleep(POLL_SECONDS)

    async def _listen(self) -> None:
        client = redis.async_client()
        async with client, client.pubsub(ignore_subscribe_messages=True) as channel:
            await channel.subscribe(wakeups.WAKE_CHANNEL)
            while True:
                if message := await channel.get_message(timeout=_REDIS_WAIT_SECONDS):
                    for game_id, version in wakeups.parse_wake(message["data"]).items():
                        self._wake(game_id, version)

    async def _poll_forever(self) -> None:
        for number in count():
            readers = self._all_readers()
            for reader in readers:
                reader.keep_alive()
            try:
                await self._poll(readers, note_presence=number % _POLLS_PER_PRESENCE == 0)
            except Error as error:
                logger.warning("Streams wait for the database: %s", error)
            except Exception:  # This loop must go on, or streams would stall.
                logger.exception("The poll for streams failed")
            await asyncio.sleep(POLL_SECONDS)

    async def _poll(self, readers: list[Reader], note_presence: bool) -> None:
        if not readers:
            return
        digests = {reader.token_digest for reader in readers}
        valid = await self._query(partial(tokens.still_valid, digests))
        for reader in readers:
            if reader.token_digest not in valid:
                reader.close()
        known = {game: min(r.version for r in group) for game, group in self._readers.items()}
        for game_id, version in (await self._query(partial(store.newer_versions, known))).items():
            self._wake(game_id, version)
        if note_presence:
            present = {(r.game_id, r.user) for r in readers if r.counts_as_present}
            await self._query(partial(liveness.note_present, present))

    def _spawn(self, coroutine: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(coroutine)
        self._tasks.add(task)  # The loop itself holds tasks only weakly.
        task.add_done_callback(self._tasks.discard)


def _log_and_names(game_id: str) -> tuple[Log, Names]:
    log = store.load(game_id)
    return log, recent_names(log.state.users)


hub = Hub()

"""One open stream."""

import asyncio
import time
from typing import NamedTuple

from games.api.stream.frames import KEEP_ALIVE, frame
from games.engine import State
from games.engine.visibility import Names
from games.scheduling.liveness import presence_matters
from games.store import Log

KEEP_ALIVE_SECONDS = 10


class Subscription(NamedTuple):
    user: str
    token_digest: str
    state: State  # As the first frame showed it.


class Reader:
    """Yields a stream's frames.

    It holds only the newest unsent log, never a queue: a slow client gets fewer, larger frames,
    and costs no more memory than a quick one.
    """

    def __init__(self, subscription: Subscription) -> None:
        self.user, self.token_digest, state = subscription
        self.game_id = state.id
        self.version = state.version  # The newest that it has sent or been offered.
        self.counts_as_present = presence_matters(state, self.user)
        self._sent_version = state.version
        self._unsent: tuple[Log, Names] | None = None
        self._last_write = time.monotonic()
        self._closed = False
        self._woken = asyncio.Event()

    def offer(self, log: Log, names: Names) -> None:
        if log.state.version > self.version:
            self.version = log.state.version
            self.counts_as_present = presence_matters(log.state, self.user)
            self._unsent = log, names
            self._woken.set()

    def keep_alive(self) -> None:
        if time.monotonic() - self._last_write >= KEEP_ALIVE_SECONDS:
            self._woken.set()

    def close(self) -> None:
        self._closed = True
        self._woken.set()

    def __aiter__(self) -> "Reader":
        return self

    async def __anext__(self) -> bytes:
        await self._woken.wait()
        self._woken.clear()
        if self._closed:
            raise StopAsyncIteration
        self._last_write = time.monotonic()
        if self._unsent is None:
            return KEEP_ALIVE
        (log, names), self._unsent = self._unsent, None
        after, self._sent_version = self._sent_version, log.state.version
        return frame(log, self.user, after, names)

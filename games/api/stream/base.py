"""What every kind of open stream does."""

import asyncio
from abc import ABC, abstractmethod
from typing import Self

KEEP_ALIVE = b": keep-alive\n\n"
KEEP_ALIVE_SECONDS = 10
# Some WebKit builds hold a chunk back until the next one, so a comment follows a burst of frames.
AFTER_BURST_SECONDS = 0.1


class Stream(ABC):
    """Yields a stream's frames, with comments in between to keep it alive.

    It holds only the newest unsent state, never a queue: a slow client gets fewer frames, and
    costs no more memory than a quick one.
    """

    def __init__(self, user: str, token_digest: str, key: str, background: bool) -> None:
        self.user, self.token_digest = user, token_digest
        self.key = key  # The id of what it follows.
        self.background = background  # Nobody is looking at it.
        self._quiet_seconds = AFTER_BURST_SECONDS  # Until the next comment.
        self._closed = False
        self._woken = asyncio.Event()

    @abstractmethod
    def _take_frame(self) -> bytes | None:
        """What is unsent, if anything."""

    def close(self) -> None:
        self._closed = True
        self._woken.set()

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> bytes:
        timer = asyncio.get_running_loop().call_later(self._quiet_seconds, self._woken.set)
        try:
            await self._woken.wait()
        finally:
            timer.cancel()
        self._woken.clear()
        if self._closed:
            raise StopAsyncIteration
        frame = self._take_frame()
        self._quiet_seconds = AFTER_BURST_SECONDS if frame else KEEP_ALIVE_SECONDS
        return frame or KEEP_ALIVE

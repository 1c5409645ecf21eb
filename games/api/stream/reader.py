"""One open stream: what all kinds share, and that of a game."""

import asyncio
from abc import ABC, abstractmethod
from typing import NamedTuple, Self

from games.api.stream.frames import KEEP_ALIVE, Update
from games.engine import State
from games.engine.visibility import Names
from games.scheduling.liveness import presence_matters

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


class Subscription(NamedTuple):
    user: str
    token_digest: str
    # As the first frame showed them.
    state: State
    names: Names
    background: bool = False


class Reader(Stream):
    """A game's stream. A frame holds every event since the last one."""

    def __init__(self, subscription: Subscription) -> None:
        user, token_digest, state, names, background = subscription
        super().__init__(user, token_digest, state.id, background)
        self.game_id = state.id
        self._note(state, names)
        self._sent = state.version, state.head
        self._unsent: Update | None = None

    def offer(self, update: Update) -> None:
        renames = self.lobby and update.state.version == self.version and update.names != self.names
        if renames or update.state.version > self.version:
            self._note(update.state, update.names)
            self._unsent = update
            self._woken.set()

    def rewind(self) -> None:
        """Accept the next offer even if it is older."""
        self.version, self._unsent = 0, None

    def _note(self, state: State, names: Names) -> None:
        """Remember what the hub needs of the newest frame, sent or not."""
        self.version, self.names = state.version, names
        self.lobby = state if state.status == "lobby" else None
        self.counts_as_present = presence_matters(state, self.user)

    def _take_frame(self) -> bytes | None:
        update, self._unsent = self._unsent, None
        if update is None:
            return None
        after = self._sent[0] if update.continues(*self._sent) else None
        self._sent = update.state.version, update.state.head
        return update.frame_for(self.user, after)

"""The readers of one game. Its players hear of a change first, and spectators a few at a time."""

import asyncio

from games.api.stream.frames import Update
from games.api.stream.reader import Reader

# The mover's answer goes out before the first spectators, and other requests between the rest.
HEAD_START_SECONDS = 0.02
SPECTATORS_AT_ONCE = 10
PAUSE_SECONDS = 0.002


class Audience:
    def __init__(self, version: int) -> None:
        self.readers: set[Reader] = set()
        self.version = version  # Every reader has it, or is about to.
        self._update: Update | None = None  # While some spectator still waits for it.
        self._waiting: list[Reader] = []

    def add(self, reader: Reader) -> None:
        self.readers.add(reader)
        self.version = min(self.version, reader.version)

    def offer(self, update: Update) -> None:
        if update.state.version < self.version:
            return
        self.version = update.state.version
        players = [reader for reader in self.readers if reader.user in update.insiders]
        for reader in players:
            reader.offer(update)
        if self._update or len(players) < len(self.readers):
            if self._update is None:
                asyncio.get_running_loop().call_later(HEAD_START_SECONDS, self._begin_round)
            self._update = update

    def rewind(self) -> None:
        """Go back to whatever the next offer holds, as after a restore."""
        self.version = 0
        for reader in self.readers:
            reader.rewind()

    def _begin_round(self) -> None:
        self._waiting = list(self.readers)
        self._tell_some(self._update)

    def _tell_some(self, began_with: Update | None) -> None:
        assert self._update is not None
        for reader in self._waiting[-SPECTATORS_AT_ONCE:]:
            reader.offer(self._update)
        del self._waiting[-SPECTATORS_AT_ONCE:]
        loop = asyncio.get_running_loop()
        if self._waiting:
            loop.call_later(PAUSE_SECONDS, self._tell_some, began_with)
        elif self._update is not began_with:
            loop.call_later(HEAD_START_SECONDS, self._begin_round)
        else:
            self._update = None

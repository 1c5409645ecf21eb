"""Streams that send a whole document, such as a user's inbox, each time that it changes."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

import msgspec

from games.api.stream.base import Stream
from games.api.stream.queries import Query

# A move's own answer goes out first, and a busy process reads many documents in one query.
GATHER_SECONDS = 0.05
READ_AT_ONCE = 100


class Source(NamedTuple):
    """A kind of document. Each has a UUID as its key."""

    event: str
    # Asked every second about every followed key, so it must be cheap. A key's stamp changes
    # whenever its document does. One that is left out counts as "".
    stamps: Callable[[Collection[str]], Mapping[str, str]]
    # A document that is left out is gone, and its streams end.
    read: Callable[[Collection[str]], Mapping[str, object]]

    def frames(self, keys: Collection[str]) -> dict[str, bytes]:
        return {
            key: b"event: %b\ndata: %b\n\n" % (self.event.encode(), msgspec.json.encode(document))
            for key, document in self.read(keys).items()
        }


class SnapshotReader(Stream):
    def __init__(
        self, user: str, token_digest: str, background: bool, source: Source, key: str
    ) -> None:
        super().__init__(user, token_digest, key, background)
        self.source = source
        self.stamp: str | None = None  # That of the newest frame, once it is known.
        self._frame_hash = 0
        self._unsent: bytes | None = None

    def read_first_frame(self) -> bytes:
        frame = self.source.frames([self.key])[self.key]
        self._frame_hash = hash(frame)
        return frame

    def offer(self, stamp: str, frame: bytes) -> None:
        """Take a frame, and the stamp that was read just before it."""
        if hash(frame) == self._frame_hash:
            self.stamp = stamp
        else:
            # The change may have come after the stamp, and the old stamp may come back: an inbox
            # is empty before a turn and after it. So a stamp counts only between two equal frames.
            self.stamp = None
            self._frame_hash, self._unsent = hash(frame), frame
            self._woken.set()

    def _take_frame(self) -> bytes | None:
        frame, self._unsent = self._unsent, None
        return frame


class Snapshots:
    """A hub's readers of documents, and which of those documents may have changed."""

    def __init__(self) -> None:
        self._readers: dict[str, list[SnapshotReader]] = {}
        self._suspects: set[str] = set()
        self._woken = asyncio.Event()

    @contextmanager
    def following(self, reader: SnapshotReader) -> Iterator[None]:
        self._readers.setdefault(reader.key, []).append(reader)
        self.wake([reader.key])  # For any commit since the first frame.
        try:
            yield
        finally:
            self._readers[reader.key].remove(reader)
            if not self._readers[reader.key]:
                del self._readers[reader.key]

    def wake(self, keys: Iterable[str]) -> None:
        self._suspects.update(key for key in keys if key in self._readers)
        if self._suspects:
            self._woken.set()

    def wake_all(self) -> None:
        self.wake(self._readers)

    async def refresh(self, query: Query) -> None:
        """Wait for a wake-up, and send what has changed. If this fails, the next poll makes up."""
        await self._woken.wait()
        await asyncio.sleep(GATHER_SECONDS)
        self._woken.clear()
        keys, self._suspects = self._suspects, set()
        # Only those who are here now: a later reader's first frame may be newer than this read.
        by_source: dict[Source, list[SnapshotReader]] = defaultdict(list)
        for key in keys:
            for reader in self._readers.get(key, ()):
                by_source[reader.source].append(reader)
        for source, readers in by_source.items():
            await _refresh(source, readers, query)


async def _refresh(source: Source, readers: list[SnapshotReader], query: Query) -> None:
    stamps = await query(partial(source.stamps, {reader.key for reader in readers}))
    behind = [reader for reader in readers if reader.stamp != stamps.get(reader.key, "")]
    for start in range(0, len(behind), READ_AT_ONCE):
        some = behind[start : start + READ_AT_ONCE]
        frames = await query(partial(source.frames, {reader.key for reader in some}))
        for reader in some:
            if reader.key in frames:
                reader.offer(stamps.get(reader.key, ""), frames[reader.key])
            else:
                reader.close()

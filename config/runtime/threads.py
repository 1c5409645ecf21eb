"""The threads that run Django for the event loop.

Python runs one thread at a time, and many that take turns spend a quarter of the CPU on the
handovers. So a few regular threads take every request, and spares step in only while those are
all held up: by a lock, say, or a password hash.
"""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from django.db import connection

# Enough that one has work for the CPU while the others wait for PostgreSQL.
REGULARS = 3
PATIENCE_SECONDS = 0.015

Result = TypeVar("Result")


class Threads:
    def __init__(self, most: int) -> None:
        self._waiting: SimpleQueue[tuple[Callable[[], Any], asyncio.Future[Any]]] = SimpleQueue()
        self._spares = ThreadPoolExecutor(most - REGULARS, "spare") if most > REGULARS else None
        self._idle_spares = threading.Semaphore(max(0, most - REGULARS))
        self._last_taken = 0.0
        self._watching = False
        for _ in range(min(REGULARS, most)):
            threading.Thread(target=self._work_forever, name="django", daemon=True).start()

    def run(self, function: Callable[[], Result]) -> asyncio.Future[Result]:
        future: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.put((function, future))
        if self._spares and not self._watching:
            self._watch(self._spares)
        return future

    def _work_forever(self) -> None:
        connection.keeps_connection = True  # type: ignore[attr-defined]
        while True:
            self._take(*self._waiting.get())

    def _take(self, function: Callable[[], Result], future: asyncio.Future[Result]) -> None:
        self._last_taken = time.monotonic()
        _work(function, future)

    def _watch(self, spares: ThreadPoolExecutor) -> None:
        self._watching = True
        asyncio.get_running_loop().call_later(PATIENCE_SECONDS, self._relieve, spares)

    def _relieve(self, spares: ThreadPoolExecutor) -> None:
        if time.monotonic() - self._last_taken > PATIENCE_SECONDS:
            # What no spare can start on stays in line, for the first thread that comes free.
            for _ in range(self._waiting.qsize()):
                if not self._idle_spares.acquire(blocking=False):
                    break
                spares.submit(self._step_in)
        self._watching = False
        if not self._waiting.empty():
            self._watch(spares)

    def _step_in(self) -> None:
        with suppress(Empty):
            _work(*self._waiting.get_nowait())
        self._idle_spares.release()


def _work(function: Callable[[], Result], future: asyncio.Future[Result]) -> None:
    def settle(setter: Callable[[Any], None], outcome: object) -> None:
        if not future.cancelled():
            setter(outcome)

    try:
        settlement: tuple[Any, object] = future.set_result, function()
    except BaseException as error:
        settlement = future.set_exception, error
    with suppress(RuntimeError):  # The loop has closed.
        future.get_loop().call_soon_threadsafe(settle, *settlement)

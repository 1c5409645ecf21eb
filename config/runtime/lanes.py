"""Lanes keep one kind of request, or one caller, from holding up the others.

Each lane has threads of its own and a bounded queue, in which callers take turns.
"""

import asyncio
import math
import time
from collections import Counter, deque
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from cachetools import LRUCache

Result = TypeVar("Result")

_BUDGETS_KEPT = 10_000
# The caller of work done for many at once. It goes first, unless it could take every thread.
MANY = ""


class Busy(Exception):
    """The request was not run, and may be sent again."""

    def __init__(self, retry_after: float) -> None:
        self.retry_after = math.ceil(max(1, retry_after))


class Budget(NamedTuple):
    """A caller may use `burst` seconds of CPU at once, and after that a `share` of a core."""

    share: float
    burst: float


@dataclass
class _Line:
    """One caller's waiting requests. Each future is given True when its request may start."""

    tickets: deque[asyncio.Future[bool]]
    since: float  # When the caller began to wait, or last had a turn.


class Lane:
    """Use it only on the event loop."""

    def __init__(
        self,
        name: str,
        threads: int,
        *,
        queue: int,
        patience: float,
        budget: Budget | None = None,
        around: Callable[[], AbstractContextManager[object]] = nullcontext,
    ) -> None:
        """At most `queue` requests wait, each for `patience` seconds. They run inside `around`."""
        self.name = name
        self._threads, self._queue, self._patience = threads, queue, patience
        self._budget, self._around = budget, around
        self._executor = ThreadPoolExecutor(threads, name)
        self._running: Counter[str] = Counter()
        self._lines: dict[str, _Line] = {}  # In the order of their turns.
        self._waiting = 0
        self._rests_until: LRUCache[str, float] = LRUCache(_BUDGETS_KEPT)

    @property
    def delay(self) -> float:
        """How long the next caller has waited for a thread that others hold."""
        caller = self._next_caller()
        return 0.0 if caller is None else time.monotonic() - self._lines[caller].since

    async def run(
        self, caller: str, work: Callable[[], Result], hang_up: Callable[[], Awaitable[object]]
    ) -> Result:
        """Run `work` in a thread. Raises `Busy`, or `ConnectionError` if `hang_up` ends first."""
        if (rest := self._rest_of(caller)) > self._patience:
            raise Busy(rest)
        if self._has_thread() and self._may_start(caller) and caller not in self._lines:
            self._running[caller] += 1
        else:
            await self._wait(caller, hang_up)
        used = 0.0

        def measured() -> Result:
            nonlocal used
            started = time.thread_time()
            try:
                with self._around():
                    return work()
            finally:
                used = time.thread_time() - started

        try:
            return await asyncio.get_running_loop().run_in_executor(self._executor, measured)
        finally:
            self._charge(caller, used)
            self._release(caller)

    async def _wait(self, caller: str, hang_up: Callable[[], Awaitable[object]]) -> None:
        ticket: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._lines.setdefault(caller, _Line(deque(), time.monotonic())).tickets.append(ticket)
        self._waiting += 1
        if self._waiting > self._queue:
            # Whoever has the most waiting loses their newest, so a flood refuses only itself.
            most = max(reversed(self._lines), key=lambda name: len(self._lines[name].tickets))
            self._answer(most, self._lines[most].tickets[-1], False)
        gone: asyncio.Future[Any] = asyncio.ensure_future(hang_up())
        try:
            await asyncio.wait(
                [ticket, gone], timeout=self._patience, return_when=asyncio.FIRST_COMPLETED
            )
            if gone.done():
                raise ConnectionError
            if not (ticket.done() and ticket.result()):
                raise Busy(self._rest_of(caller))
        except BaseException:
            if not ticket.done():
                self._answer(caller, ticket, False)
            elif ticket.result():
                self._release(caller)
            raise
        finally:
            gone.cancel()

    def _answer(self, caller: str, ticket: asyncio.Future[bool], may_start: bool) -> None:
        tickets = self._lines[caller].tickets
        tickets.remove(ticket)
        self._waiting -= 1
        if not tickets:
            del self._lines[caller]
        ticket.set_result(may_start)

    def _release(self, caller: str) -> None:
        self._running[caller] -= 1
        if not self._running[caller]:
            del self._running[caller]
        self._start_next()

    def _start_next(self) -> None:
        while self._has_thread() and (caller := self._next_caller()) is not None:
            if MANY in self._lines and self._may_start(MANY) and self._threads > 1:
                caller = MANY
            line = self._lines[caller] = self._lines.pop(caller)  # To the back.
            line.since = time.monotonic()
            self._running[caller] += 1
            self._answer(caller, line.tickets[0], True)

    def _next_caller(self) -> str | None:
        return next(filter(self._may_start, self._lines), None)

    def _has_thread(self) -> bool:
        return self._running.total() < self._threads

    def _may_start(self, caller: str) -> bool:
        """Half of the threads are as many as one caller can hold."""
        return 2 * self._running[caller] < self._threads and self._rest_of(caller) <= 0

    def _rest_of(self, caller: str) -> float:
        """How long until the caller is within their budget again."""
        return self._rests_until.get(caller, -math.inf) - time.monotonic()

    def _charge(self, caller: str, seconds: float) -> None:
        if self._budget:
            share, burst = self._budget
            rest = max(self._rest_of(caller), -burst / share) + seconds / share
            self._rests_until[caller] = time.monotonic() + rest
            self._start_after_rest(caller)

    def _start_after_rest(self, caller: str) -> None:
        if (rest := self._rest_of(caller)) > 0:  # Asked again, since a timer may fire early.
            asyncio.get_running_loop().call_later(rest + 0.001, self._start_after_rest, caller)
        else:
            self._start_next()

"""Pins a busy process's threads to one core.

Python runs one thread at a time. Spread over cores, threads hand over the GIL at every system
call, and each finds the processor's caches cold.
"""

import logging
import os
import random
import threading
import time
from collections.abc import Iterator, Mapping, Set
from contextlib import contextmanager, suppress

import psutil
from django.conf import settings

logger = logging.getLogger(__name__)

SAMPLE_SECONDS = 0.25
BUSY = 0.3  # Of one core. A process below this is left to the kernel.
WORTH_MOVING = 0.1

_allowed: set[int] = set()
_unpinned: set[threading.Thread] = set()
_lock = threading.Lock()


def start_pinning() -> None:
    if settings.PIN_THREADS and hasattr(os, "sched_setaffinity"):
        threading.Thread(target=_balance_forever, name="cores", daemon=True).start()


@contextmanager
def unpinned() -> Iterator[None]:
    """Let this thread use any core, for long work that releases the GIL."""
    thread = threading.current_thread()
    with _lock:
        _unpinned.add(thread)
        if _allowed:
            _set_cores(thread, _allowed)
    try:
        yield
    finally:
        _unpinned.discard(thread)


def choose(core: int | None, own: float, loads: Mapping[int, float]) -> int | None:
    """Return the core to pin this process to, or None to leave it to the kernel.

    It is on `core`, and uses the share `own` of one. Each core's load includes that use.
    """
    if own < BUSY or len(loads) < 2:
        return None
    quietest = min(loads, key=lambda number: (loads[number], random.random()))
    if core is None or core not in loads:
        return quietest
    crowded = loads[core] - own > loads[quietest] + WORTH_MOVING
    # Move only half the time, or two processes on one core would move together for ever.
    return quietest if crowded and random.random() < 0.5 else core


def _balance_forever() -> None:
    core = None
    try:
        while True:
            previous, core = core, choose(core, *_measure())
            if (previous, core) != (None, None):
                _pin(core)
    except Exception:
        logger.exception("Threads are left to the kernel from now on")
        _pin(None)


def _measure() -> tuple[float, dict[int, float]]:
    started, used = time.monotonic(), time.process_time()
    percents = psutil.cpu_percent(SAMPLE_SECONDS, percpu=True)
    own = (time.process_time() - used) / (time.monotonic() - started)
    allowed = os.sched_getaffinity(0)
    if max(allowed) >= len(percents):  # Some cores are offline, so the list cannot be numbered.
        return own, {}
    return own, {number: percents[number] / 100 for number in allowed}


def _pin(core: int | None) -> None:
    with _lock:
        # This thread is never pinned, so it knows what `taskset` or a container allows.
        _allowed.clear()
        _allowed.update(os.sched_getaffinity(0))
        for thread in {*threading.enumerate()} - {threading.current_thread(), *_unpinned}:
            _set_cores(thread, _allowed if core is None else {core})


def _set_cores(thread: threading.Thread, cores: Set[int]) -> None:
    if thread.native_id:
        with suppress(OSError):  # It has just ended, or a sandbox forbids this.
            os.sched_setaffinity(thread.native_id, cores)

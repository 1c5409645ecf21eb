"""Keeps a busy process's threads on one core.

Python runs one thread at a time. Spread over cores, threads trade its lock at every system call,
and each finds the processor's caches cold: a move then takes half as much CPU time again.
"""

import os
import random
import threading
import time
from collections.abc import Mapping, Set
from contextlib import suppress

import psutil
from django.conf import settings

from config.threads import SPARE

REVIEW_SECONDS = 0.25
BUSY = 0.3  # Of one core. A process below this is left to the kernel.
WORTH_MOVING = 0.1


def keep_together() -> None:
    if settings.PIN_THREADS and hasattr(os, "sched_setaffinity"):
        threading.Thread(target=_review_forever, name="cores", daemon=True).start()


def choose(core: int | None, own: float, loads: Mapping[int, float]) -> int | None:
    """The core for a process that used `own` of one, on `core`. `loads` include that use."""
    if own < BUSY or len(loads) < 2:
        return None
    quietest = min(loads, key=lambda number: (loads[number], random.random()))
    if core is None or core not in loads:
        return quietest
    crowded = loads[core] - own > loads[quietest] + WORTH_MOVING
    # By chance, or two processes on one core would move together for ever.
    return quietest if crowded and random.random() < 0.5 else core


def confine(core: int | None, allowed: Set[int]) -> None:
    chosen = allowed if core is None else {core}
    for thread in threading.enumerate():
        # Spares are for work that lets go of the lock, such as a burst of password hashes.
        cores = allowed if thread.name.startswith(SPARE) else chosen
        if thread.native_id and thread is not threading.current_thread():
            with suppress(OSError):  # It has just ended, or a sandbox forbids this.
                os.sched_setaffinity(thread.native_id, cores)


def _review_forever() -> None:
    core = None
    while True:
        started, used = time.monotonic(), time.process_time()
        percents = psutil.cpu_percent(REVIEW_SECONDS, percpu=True)
        own = (time.process_time() - used) / (time.monotonic() - started)
        # This thread is never confined, so it knows what `taskset` or a container allows.
        allowed = os.sched_getaffinity(0)
        loads = {n: percent / 100 for n, percent in enumerate(percents) if n in allowed}
        previous, core = core, choose(core, own, loads)
        if (previous, core) != (None, None):
            confine(core, allowed)

"""Keeps a long computation in one thread from holding up the moves in others."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

# Python's own 5 ms is how long a move would wait for a busy thread, after each system call.
_SWITCH_SECONDS = 0.0002

_costly_threads: set[int] = set()
_switch_lock = threading.Lock()
_usual_switch_seconds = sys.getswitchinterval()


@contextmanager
def giving_way() -> Iterator[None]:
    """Have Python switch threads often, for as long as any such block runs."""
    with _switch_lock:
        _costly_threads.add(threading.get_ident())
        sys.setswitchinterval(_SWITCH_SECONDS)
    try:
        yield
    finally:
        with _switch_lock:
            _costly_threads.remove(threading.get_ident())
            if not _costly_threads:
                sys.setswitchinterval(_usual_switch_seconds)

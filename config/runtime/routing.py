"""Which lanes there are, and which a request takes. docs/deployment.md has them as a table."""

import re
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import parse_qs

from accounts.api.auth import bearer_key
from accounts.limits import network_of
from config.runtime import cores
from config.runtime.lanes import Budget, Lane

# A longer wait than this, in a lane that players need for their turn, is an outage for clocks.
LONG_WAIT_SECONDS = 1.0
# Python's own 5 ms is how long a move would wait for a busy thread, after each system call.
_SWITCH_SECONDS = 0.0002

# The first match of "METHOD path" names the lane. Anything else is among the `reads`.
_ROUTES = re.compile(
    r"""
      (?P<passwords>
          POST\ /api/v1/auth/(?!guest|logout) | DELETE\ /api/v1/me/?$
        | POST\ /admin/.*(login|password) )
    | (?P<moves> (POST|PUT|PATCH|DELETE)\ /api/v1/(games|rooms) | \w+\ /(healthz|readyz|metrics) )
    | (?P<streams> GET\ /api/v1/.*/stream/?$ )
    | (?P<costly> (GET|HEAD)\ /api/v1/.*/(review|hint|export)/?$ )
    """,
    re.VERBOSE,
)

_costly_threads: set[int] = set()
_switch_lock = threading.Lock()
_usual_switch_seconds = sys.getswitchinterval()


class Lanes:
    def __init__(self, threads: int) -> None:
        """Share out `threads`. Every lane needs one, so very few are exceeded."""
        seventh, others = max(1, threads // 7), max(1, threads // 14)
        reads = max(1, threads * 3 // 14)
        moves = max(1, threads - reads - seventh - 2 * others)
        lanes = [
            Lane("moves", threads=moves, queue=2000, patience=10),
            Lane("streams", threads=others, queue=2000, patience=20),
            Lane("reads", threads=reads, queue=500, patience=10),
            Lane("passwords", threads=others, queue=200, patience=30, around=cores.unpinned),
            Lane(
                "costly",
                threads=seventh,
                queue=200,
                patience=20,
                budget=Budget(share=0.2, burst=2),
                around=_giving_way,
            ),
        ]
        self._lanes = {lane.name: lane for lane in lanes}

    def of(self, environ: dict[str, Any]) -> Lane:
        match = _ROUTES.match(f"{environ['REQUEST_METHOD']} {environ['PATH_INFO']}")
        if match and match.lastgroup:
            return self._lanes[match.lastgroup]
        return self._lanes["costly" if "at" in parse_qs(environ["QUERY_STRING"]) else "reads"]

    def hold_up_play(self) -> bool:
        delays = (self._lanes[name].delay for name in ("moves", "streams", "reads"))
        return max(delays) > LONG_WAIT_SECONDS


def caller_of(environ: dict[str, Any]) -> str:
    """The token, or else the network. A made-up token gains nothing but a quick 401."""
    return bearer_key(environ.get("HTTP_AUTHORIZATION", "")) or network_of(environ["REMOTE_ADDR"])


@contextmanager
def _giving_way() -> Iterator[None]:
    """Have Python switch threads often, for as long as any costly request runs."""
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

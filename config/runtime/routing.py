"""Which lanes there are, and which a request takes. docs/deployment.md has them as a table."""

import re
from typing import Any
from urllib.parse import parse_qs

from accounts.api.auth import bearer_key
from accounts.limits import network_of
from config.runtime import cores
from config.runtime.lanes import Budget, Lane
from config.runtime.switching import giving_way

# A longer wait than this, in a lane that players need for their turn, is an outage for clocks.
LONG_WAIT_SECONDS = 1.0
_LONGEST_CALLER = 64  # Above a real token. Lanes remember callers, so their size is bounded.

# The first match of "METHOD path" names the lane. Anything else is among the `reads`.
_ROUTES = re.compile(
    r"""
      (?P<passwords>
          POST\ /api/v1/auth/(?!guest|logout) | DELETE\ /api/v1/me/?$
        | POST\ /admin/.*(login|password) )
    | (?P<moves> (?!.*/retry/?$)
          (POST|PUT|PATCH|DELETE)\ /api/v1/(games|rooms) | \w+\ /(healthz|readyz|metrics) )
    | (?P<streams> (GET|HEAD)\ /api/v1/.*/stream/?$ )
    | (?P<costly>
          (GET|HEAD)\ /api/v1/.*/(review(/\d+)?|hint|export|season|insights)/?$
        | (GET|HEAD)\ /api/v1/users
        | \w+\ /api/v1/.*/(retry|answer)/?$
        | POST\ /api/v1/tournaments/.*/(start|end|cancel)/?$
        | POST\ /admin/.*/export_data/ )
    """,
    re.VERBOSE,
)


class Lanes:
    def __init__(self, threads: int) -> None:
        """Share out `threads`. Every lane needs one, so very few are exceeded."""
        one, two, reads = (max(1, threads * fourteenths // 14) for fourteenths in (1, 2, 3))
        moves = max(1, threads - 2 * one - two - reads)
        # A stream that opens from the start of a long game costs as much as its export.
        opening, costly = Budget(share=0.2, burst=10), Budget(share=0.2, burst=2)
        lanes = [
            Lane("moves", moves, queue=2000, patience=10),
            Lane("streams", one, queue=2000, patience=20, budget=opening, around=giving_way),
            Lane("reads", reads, queue=500, patience=10),
            Lane("passwords", one, queue=200, patience=30, around=cores.unpinned),
            Lane("costly", two, queue=200, patience=20, budget=costly, around=giving_way),
        ]
        self._lanes = {lane.name: lane for lane in lanes}
        self.moves = self._lanes["moves"]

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
    token = bearer_key(environ.get("HTTP_AUTHORIZATION", ""))
    return token[:_LONGEST_CALLER] if token else network_of(environ["REMOTE_ADDR"])

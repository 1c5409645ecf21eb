"""Each request's id, its line in the log and its place in the metrics."""

import logging
import random
import re

from django.http import HttpRequest

from config.monitoring.logs import request_id
from config.monitoring.metrics import record_request

logger = logging.getLogger("liarsdice.request")

PROBES = frozenset({"/healthz", "/readyz", "/metrics"})
# Keys of `request.META`: the request's lane, and the seconds that it waited there.
LANE, WAITED = "liarsdice.lane", "liarsdice.waited"
CLIENT_GONE = 499  # As in nginx's logs.
_USABLE_ID = re.compile(r"[\w.-]{8,48}", re.ASCII)


def id_for(request: HttpRequest) -> str:
    offered: str = request.META.get("HTTP_X_REQUEST_ID", "")
    return offered if _USABLE_ID.fullmatch(offered) else f"{random.getrandbits(64):016x}"


def report(request: HttpRequest, status: int, worked: float) -> None:
    lane, waited = request.META.get(LANE), request.META.get(WAITED, 0.0)
    record_request(request, status, waited + worked, lane, waited)
    level = logging.DEBUG if status == 200 and request.path in PROBES else logging.INFO
    if logger.isEnabledFor(level):
        fields = {
            "method": request.method,
            "path": request.path[:200],
            "status": status,
            "ms": round((waited + worked) * 1000, 1),
            "wait_ms": round(waited * 1000, 1),
            "client": request.META.get("REMOTE_ADDR"),
        }
        # Not logger.log, which would walk the stack to find a caller that is always this one.
        logger.handle(
            logger.makeRecord(logger.name, level, "", 0, "request", (), None, extra=fields)
        )


def report_with_id(request: HttpRequest, status: int, worked: float) -> str:
    """`report` a request that never reached the middleware, and return its id."""
    outer = request_id.set(own_id := id_for(request))
    report(request, status, worked)
    request_id.reset(outer)
    return own_id

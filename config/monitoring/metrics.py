"""/metrics, summed over every process that shares PROMETHEUS_MULTIPROC_DIR."""

import hmac
from collections.abc import Iterator
from functools import cache
from typing import Any

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe
from prometheus_client import REGISTRY, CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.exposition import CONTENT_TYPE_PLAIN_0_0_4
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from accounts.api.auth import bearer_key
from games.metrics import (
    QUEUE_SECONDS,
    REQUEST_SECONDS,
    REQUESTS,
    SHARED_FOLDER,
    forget_dead_processes,
)

_METHODS = frozenset({"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"})


def record_request(
    request: HttpRequest, status: int, seconds: float, lane: str | None, waited: float
) -> None:
    # Labels come from fixed sets, so no client can make the series grow.
    method = request.method if request.method in _METHODS else "other"
    route = f"/{request.resolver_match.route}" if request.resolver_match else "other"
    count, duration = _series(method, "/admin/" if route.startswith("/admin/") else route, status)
    count.inc()
    duration.observe(seconds)
    if lane:
        _waits_in(lane).observe(waited)


@cache
def _series(method: str, route: str, status: int) -> tuple[Counter, Histogram]:
    return REQUESTS.labels(method, route, status), REQUEST_SECONDS.labels(route)


@cache
def _waits_in(lane: str) -> Histogram:
    return QUEUE_SECONDS.labels(lane)


class DatabaseCollector(Collector):
    def collect(self) -> Iterator[GaugeMetricFamily]:
        from games.scheduling.due_queue import overdue_count

        try:
            overdue = overdue_count()
        except (OperationalError, InterfaceError):
            overdue = None
        up = overdue is not None
        yield GaugeMetricFamily("liarsdice_database_up", "1 if PostgreSQL answered.", int(up))
        if overdue is not None:
            yield GaugeMetricFamily("liarsdice_overdue_turns", "Games kept waiting.", overdue)


@require_safe
def metrics(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        return _text("Set LIARSDICE_METRICS_TOKEN to turn /metrics on.", status=404)
    offered = bearer_key(request.headers.get("Authorization", "")) or ""
    if not hmac.compare_digest(offered.encode(), settings.METRICS_TOKEN.encode()):
        challenge = {"WWW-Authenticate": "Bearer"}
        return _text("Send the metrics token as a bearer token.", status=401, headers=challenge)
    registry = CollectorRegistry()
    registry.register(DatabaseCollector())
    if SHARED_FOLDER:
        forget_dead_processes(SHARED_FOLDER)
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    else:
        registry.register(REGISTRY)
    return HttpResponse(generate_latest(registry), content_type=CONTENT_TYPE_PLAIN_0_0_4)


def _text(line: str, **kwargs: Any) -> HttpResponse:
    return HttpResponse(f"{line}\n", content_type="text/plain", **kwargs)

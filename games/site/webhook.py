"""Telling the operator of new reports and of a dead worker.

Web processes do this, since a worker could not tell of its own death. A message is made of ids,
counts and our own words: no dice, and nothing that a user wrote.
"""

import json
import logging
import urllib.request
from collections.abc import Callable, Iterator
from datetime import timedelta
from http.client import HTTPException
from typing import Any, NamedTuple

from django.conf import settings
from django.db.models import Q
from django.template.defaultfilters import pluralize
from django.utils import timezone

from games.models import Heartbeat
from games.models.moderation import Report
from games.models.site import Site
from games.scheduling import liveness

logger = logging.getLogger(__name__)

INTERVAL = timedelta(seconds=15)
WORKER_SILENCE = timedelta(minutes=1)  # Longer than a restart takes.
REPORTS_STAY_NEW = timedelta(days=1)
TIMEOUT_SECONDS = 5
_REPORTS_A_MESSAGE = 100


class Message(NamedTuple):
    body: dict[str, Any]
    mark_sent: Callable[[], object]


def take_due() -> list[Message]:
    """What there is to tell, for one process in each `INTERVAL`. What is not marked comes again."""
    now = timezone.now()
    Site.objects.get_or_create(id=1)
    free = Q(webhook_taken_at=None) | ~Q(webhook_taken_at__range=(now - INTERVAL, now + INTERVAL))
    if not Site.objects.filter(free).update(webhook_taken_at=now):
        return []
    return [*_about_the_worker(), *_about_reports()]


def post(body: dict[str, Any]) -> bool:
    """Whether the webhook took it. The log leaves out its address, which is often a secret."""
    headers = {"Content-Type": "application/json", "User-Agent": "liarsdice"}
    request = urllib.request.Request(settings.WEBHOOK_URL, json.dumps(body).encode(), headers)
    try:
        urllib.request.build_opener(_NoRedirects).open(request, timeout=TIMEOUT_SECONDS).close()
    except (OSError, HTTPException) as error:
        logger.warning("The webhook failed: %s", error)
        return False
    return True


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    """A redirected POST would lose its body, and still look like a success."""

    def redirect_request(self, *args: Any, **kwargs: Any) -> None:
        return None


def _about_the_worker() -> Iterator[Message]:
    cutoff = timezone.now() - WORKER_SILENCE
    down = not Heartbeat.objects.filter(role=Heartbeat.Role.WORKER, seen_at__gt=cutoff).exists()
    if down == Site.read("worker_reported_down").worker_reported_down:
        return
    # After a start, or an outage of the database, the worker gets time to show itself.
    if down and (liveness.alive_since(Heartbeat.Role.WEB) or timezone.now()) > cutoff:
        return
    event, text = (
        ("worker_down", "No worker has been heard from for a minute. Check worker, beat and Redis.")
        if down
        else ("worker_up", "A worker is back.")
    )
    yield Message({"event": event, "text": text}, lambda: Site.write(worker_reported_down=down))


def _about_reports() -> Iterator[Message]:
    new = Report.objects.filter(
        status=Report.Status.OPEN, created_at__gt=timezone.now() - REPORTS_STAY_NEW, announced=False
    )
    if reports := list(new.order_by("id").values("id", "reason")[:_REPORTS_A_MESSAGE]):
        text = f"{len(reports)} new report{pluralize(len(reports))} in the moderators' queue."
        told = Report.objects.filter(id__in=[report["id"] for report in reports])
        body = {"event": "new_reports", "text": text, "reports": reports}
        yield Message(body, lambda: told.update(announced=True))

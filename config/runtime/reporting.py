"""What a web process tells the operator: the requests that it shed, and the webhook's news."""

import asyncio
from functools import partial

from django.conf import settings

from games.api.stream.queries import Query
from games.scheduling.outages import surviving_failure
from games.site import usage, webhook

REPORT_SECONDS = 5.0

_shed = 0  # Used only on the event loop. A write for each request would add to an overload.


def note_shed() -> None:
    global _shed
    _shed += 1


async def report_forever(query: Query) -> None:
    while True:
        await asyncio.sleep(REPORT_SECONDS)
        with surviving_failure("Reports to the operator"):
            await report(query)


async def report(query: Query) -> None:
    global _shed
    if count := _shed:
        await query(partial(usage.add_shed, count))
        _shed -= count
    for message in await query(webhook.take_due) if settings.WEBHOOK_URL else ():
        # In a thread of its own, so that a slow webhook holds up no stream and no heartbeat.
        if await asyncio.to_thread(webhook.post, message.body):
            await query(message.mark_sent)

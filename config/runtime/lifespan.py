"""What a web process runs beside its requests: the stream hub, and its own heartbeat."""

import asyncio
import gc
import signal
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from django.db import close_old_connections
from django.urls import get_resolver

from config.runtime import cores, reporting
from config.runtime.postgresql import watch
from config.runtime.types import Receive, Send
from games.api.stream.hub import hub
from games.models import Heartbeat
from games.scheduling import liveness
from games.scheduling.outages import surviving_failure

# Threads of their own, so that slow requests hold up neither streams nor the heartbeat.
BACKGROUND_THREADS = 2
HEARTBEAT_SECONDS = 1.0

Result = TypeVar("Result")

_threads = ThreadPoolExecutor(BACKGROUND_THREADS, "background")


async def lifespan(receive: Receive, send: Send, is_congested: Callable[[], bool]) -> None:
    await receive()
    get_resolver().url_patterns  # noqa: B018 - imports every view before the first request
    # A full collection stops every request while it walks through all that is live. So leave out
    # the imports, and make one only after a million new objects.
    gc.freeze()
    gc.set_threshold(5000, 10, 20)
    cores.start_pinning()
    watch.limit_queries()
    async with hub.running(_query):
        heartbeat = asyncio.create_task(_beat_forever(is_congested))
        reports = asyncio.create_task(reporting.report_forever(_query))
        _on_stop_signal(hub.close_all)
        await send({"type": "lifespan.startup.complete"})
        await receive()
        heartbeat.cancel()
        reports.cancel()
    await send({"type": "lifespan.shutdown.complete"})


async def _beat_forever(is_congested: Callable[[], bool]) -> None:
    while True:
        with surviving_failure("The heartbeat"):
            await _query(partial(liveness.beat, Heartbeat.Role.WEB, outage=is_congested()))
        await asyncio.sleep(HEARTBEAT_SECONDS)


async def _query(function: Callable[[], Result]) -> Result:
    """Run database work in a background thread, checking its connection as a request does."""

    def run() -> Result:
        close_old_connections()
        try:
            return function()
        finally:
            close_old_connections()

    return await asyncio.get_running_loop().run_in_executor(_threads, run)


def _on_stop_signal(callback: Callable[[], None]) -> None:
    """Call back as soon as uvicorn is told to stop.

    Its own shutdown event comes only after open responses have ended, and streams never do.
    """
    loop = asyncio.get_running_loop()
    for signum in (signal.SIGINT, signal.SIGTERM):
        if callable(uvicorn_handler := signal.getsignal(signum)):

            def handler(*args: Any, then: Callable[..., Any] = uvicorn_handler) -> None:
                loop.call_soon_threadsafe(callback)
                then(*args)

            signal.signal(signum, handler)

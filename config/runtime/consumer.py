"""The part of a Celery worker that holds its connection to Redis, and what runs beside it."""

import gc
import logging
import threading
import time

from celery.worker import consumer
from celery.worker.state import maybe_shutdown
from kombu import Connection

from config.runtime import cores
from config.runtime.postgresql import watch

logger = logging.getLogger(__name__)

RETRY_SECONDS = 1


class Consumer(consumer.Consumer):
    _warned = False

    def start(self) -> None:
        # Celery may import this module before Django is up.
        from games.scheduling import worker
        from games.tournaments import director

        gc.freeze()  # Or each full collection would stop every task to walk through the imports.
        cores.start_pinning()
        watch.limit_queries()
        stop = threading.Event()
        poller = threading.Thread(target=worker.poll_until, args=[stop], name="poller")
        poller.start()
        threading.Thread(target=director.run_until, args=[stop], name="tournaments").start()
        try:
            super().start()
        finally:
            stop.set()

    def ensure_connected(self, conn: Connection) -> Connection:
        """Retry at a steady pace. Celery's own pauses grow to 30 s, and no setting bounds them."""
        conn.ensure_connection(
            lambda error, _pause: self._warn_once(error),
            interval_start=RETRY_SECONDS,
            interval_max=RETRY_SECONDS,
            callback=maybe_shutdown,
        )
        return conn

    def on_connection_error_after_connected(self, exc: Exception) -> None:
        self._warn_once(exc)
        super().on_connection_error_after_connected(exc)
        time.sleep(RETRY_SECONDS)  # A full Redis accepts the connection, and fails it at once.

    def on_ready(self) -> None:
        if self._warned:
            logger.info("Redis is back")
        self._warned = False
        super().on_ready()

    def _warn_once(self, error: Exception) -> None:
        if not self._warned:
            logger.warning("No tasks from Redis, so CPUs and clocks rely on polling: %s", error)
        self._warned = True

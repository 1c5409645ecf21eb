"""The part of a Celery worker that holds its connection to Redis."""

import logging

from celery.worker import consumer
from celery.worker.state import maybe_shutdown
from kombu import Connection

logger = logging.getLogger(__name__)

RETRY_SECONDS = 1


class Consumer(consumer.Consumer):
    def ensure_connected(self, conn: Connection) -> Connection:
        """Retry at a steady pace. Celery's own pauses grow to 30 s, and no setting bounds them."""
        warned = False

        def warn_once(error: Exception, _pause: float) -> None:
            nonlocal warned
            if not warned:
                logger.warning("CPUs and clocks wait for Redis: %r", error)
            warned = True

        conn.ensure_connection(
            warn_once,
            interval_start=RETRY_SECONDS,
            interval_max=RETRY_SECONDS,
            callback=maybe_shutdown,
        )
        if warned:
            logger.info("Redis is back")
        return conn

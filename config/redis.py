"""Every Redis client gets its settings here, and Celery's does too.

The service works without Redis, so a call to it fails fast and is not repeated. The pool itself
replaces a connection that Redis closed while it was idle.
"""

from functools import cache
from typing import Any

import redis
import redis.asyncio
from django.conf import settings

# In seconds: for a call that a request waits for, and for one made in the background.
TIMEOUT = 0.2
BACKGROUND_TIMEOUT = 0.5
ERRORS = (redis.RedisError, OSError)
# Of every key and channel, so that other applications can share the server.
PREFIX = "liarsdice:"


def client(timeout: float = TIMEOUT) -> redis.Redis:
    """Return a client that all threads share. Its calls may raise `ERRORS`."""
    return _client(settings.REDIS_URL, timeout)


def async_client() -> redis.asyncio.Redis:
    """Return a new client for background work on the event loop. The caller closes it."""
    # The pings let a subscriber notice that a silent connection has died.
    return redis.asyncio.Redis.from_url(
        settings.REDIS_URL, health_check_interval=10, **_timeouts(BACKGROUND_TIMEOUT)
    )


def connection_options() -> dict[str, Any]:
    """Return what the background client connects with, for a library that makes its own pool."""
    options: dict[str, Any] = redis.connection.parse_url(settings.REDIS_URL)  # type: ignore[no-untyped-call]
    return {"connection_class": redis.Connection, "db": 0} | _timeouts(BACKGROUND_TIMEOUT) | options


def _timeouts(seconds: float) -> dict[str, Any]:
    return {"socket_timeout": seconds, "socket_connect_timeout": seconds}


@cache
def _client(url: str, timeout: float) -> redis.Redis:
    return redis.Redis.from_url(url, **_timeouts(timeout))

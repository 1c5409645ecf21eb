"""Every Redis client, and Django's cache, gets its settings here.

The service works without Redis, so a call to it fails fast and is not repeated. The pool itself
replaces a connection that Redis closed while it was idle.
"""

from functools import cache
from typing import Any

import msgspec
import redis
import redis.asyncio
from django.conf import settings

# In seconds: for a call that a request waits for, and for one made in the background.
TIMEOUT = 0.2
BACKGROUND_TIMEOUT = 0.5
ERRORS = (redis.RedisError, OSError)


def client(timeout: float = TIMEOUT) -> redis.Redis:
    """Return a client that all threads share. Its calls may raise `ERRORS`."""
    return _client(settings.REDIS_URL, timeout)


def async_client() -> redis.asyncio.Redis:
    """Return a new client for background work on the event loop. The caller closes it."""
    # The pings let a subscriber notice that a silent connection has died.
    return redis.asyncio.Redis.from_url(
        settings.REDIS_URL, health_check_interval=10, **timeouts(BACKGROUND_TIMEOUT)
    )


def cache_settings(url: str) -> dict[str, Any]:
    """Return an entry for `CACHES`. The cache's calls may raise `ERRORS` too."""
    return {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": url,
        "KEY_PREFIX": "liarsdice",
        "OPTIONS": {"serializer": _MessagePack, **timeouts(TIMEOUT)},
    }


def timeouts(seconds: float) -> dict[str, Any]:
    return {"socket_timeout": seconds, "socket_connect_timeout": seconds}


@cache
def _client(url: str, timeout: float) -> redis.Redis:
    return redis.Redis.from_url(url, **timeouts(timeout))


class _MessagePack:
    """Replaces Django's pickles, which would let whoever can write to Redis run code here."""

    dumps = staticmethod(msgspec.msgpack.encode)
    loads = staticmethod(msgspec.msgpack.decode)

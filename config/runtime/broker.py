"""Celery's connection to Redis, made from REDIS_URL as every other client reads it.

Kombu's own reading differs: it checks no certificate, and misreads `?db=`.
"""

from typing import Any

from kombu.transport import redis as transport

from config import redis


class Channel(transport.Channel):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        self._options = redis.connection_options()
        self.connection_class = self._options.pop("connection_class")
        super().__init__(*args, **kwargs)

    def _connparams(self, asynchronous: bool = False) -> dict[str, Any]:
        kombus = super()._connparams(asynchronous)  # type: ignore[misc]
        # The pings let a worker notice that a silent connection has died.
        kept = {name: kombus[name] for name in ("connection_class", "health_check_interval")}
        return kept | self._options


class Transport(transport.Transport):
    Channel = Channel

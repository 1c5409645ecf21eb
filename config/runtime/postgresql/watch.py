"""Gives up queries that will get no answer. The server cannot, since it may be what has failed.

A whole server that hangs is found quickly: whoever has waited a while asks whether a new
connection is answered. Connections that have gone silent one by one, as behind a broken proxy,
look like long queries, and only a deadline finds them.
"""

import logging
import math
import threading
import time
from collections.abc import Generator
from contextlib import suppress
from typing import Any, TypeVar

import psycopg
from django.conf import settings
from psycopg.errors import ConnectionTimeout
from psycopg_pool import ConnectionPool

logger = logging.getLogger(__name__)

QUIET_SECONDS = 0.5
PROBE_SECONDS = 3
_CANCEL_SECONDS = 1.0
_REST_SECONDS = 1.0

Result = TypeVar("Result")

_query_seconds = math.inf


def limit_queries() -> None:
    """Give this process's queries a deadline. Commands, such as `migrate`, go without."""
    global _query_seconds
    _query_seconds = settings.QUERY_SECONDS


class Watch:
    def __init__(self, pool: ConnectionPool[Any], conn_params: dict[str, Any]) -> None:
        self._pool = pool
        self._conn_params: dict[str, Any] = conn_params | {"connect_timeout": PROBE_SECONDS}
        self._probing = threading.Lock()
        self._hung = False
        self._renewed_at = -math.inf
        self._doubted_at = -math.inf

    def check(self, waited: float) -> None:
        """Raise if the server is known to hang. Never blocks."""
        if waited > QUIET_SECONDS and self._probing.acquire(blocking=False):
            threading.Thread(target=self._probe, name="postgresql-watch", daemon=True).start()
        if self._hung:
            raise psycopg.OperationalError("PostgreSQL has stopped answering")

    def renew_connections(self) -> None:
        """Replace all of the pool's connections, since what ails one is likely to ail the rest."""
        if time.monotonic() - self._renewed_at > _REST_SECONDS:
            self._renewed_at = time.monotonic()
            self._pool.drain()

    def is_overdue(self, started: float) -> bool:
        """Whether to give up a query. One that passes its deadline casts doubt on all that wait."""
        now = time.monotonic()
        if started < self._doubted_at:
            return now - started > min(_query_seconds, PROBE_SECONDS)
        if now - started <= _query_seconds:
            return False
        self._doubted_at = now
        self.renew_connections()
        return True

    def _probe(self) -> None:
        try:
            while not self._is_answered():
                logger.warning("PostgreSQL did not answer within %d s", PROBE_SECONDS)
                self._hung = True
        finally:
            self._hung = False
            time.sleep(_REST_SECONDS)
            self._probing.release()

    def _is_answered(self) -> bool:
        with suppress(psycopg.OperationalError):  # A refusal is an answer too.
            try:
                psycopg.connect(**self._conn_params).close()
            except ConnectionTimeout:
                return False
        return True


class WatchedConnection(psycopg.Connection[Any]):
    """Gives up a query, and closes, at its deadline or once its server is known to hang."""

    watch: Watch | None = None

    def wait(self, gen: Generator[Any, Any, Result], *args: Any, **kwargs: Any) -> Result:
        return super().wait(self._watched(gen), *args, **kwargs)

    def _watched(self, steps: Generator[Any, Any, Result]) -> Generator[Any, Any, Result]:
        started = time.monotonic()
        try:
            wanted = next(steps)
            while True:
                ready = yield wanted  # Psycopg sends a false value after each 0.1 s of silence.
                if not ready and self.watch:
                    self._check(self.watch, started)
                wanted = steps.send(ready)
        except StopIteration as end:
            return end.value  # type: ignore[no-any-return]

    def _check(self, watch: Watch, started: float) -> None:
        waited = time.monotonic() - started
        try:
            watch.check(waited)
            if watch.is_overdue(started):
                with suppress(psycopg.Error):
                    self.cancel_safe(timeout=_CANCEL_SECONDS)  # In case it is only slow.
                raise psycopg.OperationalError(f"A query got no answer in {waited:.0f} s")
        except psycopg.OperationalError:
            self.pgconn.finish()  # The answer may yet come, so nobody else may use this one.
            raise

import math
import select
import time
from typing import Any

from django.db.backends.postgresql import base
from psycopg import Connection
from psycopg_pool import ConnectionPool, PoolTimeout

from config.runtime.postgresql.watch import Watch, WatchedConnection

# Seconds to wait for a connection while PostgreSQL is busy. When it refuses connections the wait
# ends after one step, or requests would queue behind each other for a certain 503.
LONGEST_WAIT = 3.0
WAIT_STEP = 0.15
# For this long after a refusal no thread keeps its connection: a full server may grant no more.
SHARING_SECONDS = 60

_refused_at: dict[str, float] = {}
_watches: dict[str, Watch] = {}
_kept: set[Connection[Any]] = set()


def _note_refusal(pool: ConnectionPool[Any]) -> None:
    # A server that is merely full leaves the pool its other connections to wait for, but not the
    # kept ones, which an idle thread holds on to even when they are dead.
    if pool.get_stats()["pool_size"] <= len(_kept):
        _refused_at[pool.name] = time.monotonic()


POOL_OPTIONS = {
    "timeout": WAIT_STEP,
    # Give up early: the next request tries again at once, where the pool's own back-off would
    # go on sleeping after PostgreSQL is back.
    "reconnect_timeout": 0.1,
    "reconnect_failed": _note_refusal,
    "connection_class": WatchedConnection,
}
# After a failover the new server answers, and only these find that the old one's connections died.
KEEPALIVES = {"keepalives_idle": 5, "keepalives_interval": 1, "keepalives_count": 5}


class DatabaseWrapper(base.DatabaseWrapper):
    # Set by a thread that serves request after request, to save the trips to the pool and back.
    keeps_connection = False

    def __init__(self, settings_dict: dict[str, Any], *args: Any, **kwargs: Any) -> None:
        settings_dict["OPTIONS"]["pool"] |= POOL_OPTIONS
        settings_dict["OPTIONS"] = KEEPALIVES | settings_dict["OPTIONS"]
        super().__init__(settings_dict, *args, **kwargs)

    def close_if_unusable_or_obsolete(self) -> None:
        if self.keeps_connection and self.connection and self._may_keep():
            _kept.add(self.connection)
        else:
            super().close_if_unusable_or_obsolete()

    def _may_keep(self) -> bool:
        refused_at = _refused_at.get(self.pool.name, -math.inf)  # type: ignore[attr-defined]
        if time.monotonic() - refused_at < SHARING_SECONDS:
            return False
        return self.autocommit and not self.errors_occurred and not _was_hung_up(self.connection)

    def close(self) -> None:
        _kept.discard(self.connection)
        super().close()

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """Take a connection from the pool, passing over those that the server has closed."""
        pool = self.pool  # type: ignore[attr-defined]
        if pool is None:
            return super().get_new_connection(conn_params)
        watch = _watches.get(pool.name) or _watches.setdefault(pool.name, Watch(conn_params))
        started = time.monotonic()
        while True:
            watch.check(time.monotonic() - started)
            try:
                connection = super().get_new_connection(conn_params)
            except PoolTimeout:
                refused = _refused_at.get(pool.name, 0) > started
                if refused or time.monotonic() - started > LONGEST_WAIT:
                    raise
            else:
                if not _was_hung_up(connection):
                    connection.watch = watch
                    return connection
                connection.close()
                pool.putconn(connection)


def _was_hung_up(connection: Connection[Any]) -> bool:
    """An idle connection has nothing to read but a goodbye, so this check needs no query."""
    if connection.closed:
        return True
    poll = select.poll()
    poll.register(connection.fileno(), select.POLLIN)
    return bool(poll.poll(0))

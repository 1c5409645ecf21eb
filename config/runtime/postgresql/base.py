import select
import time
from functools import cached_property
from typing import Any

from django.db.backends.postgresql import base
from django.db.utils import DatabaseErrorWrapper, OperationalError
from psycopg import Connection
from psycopg.errors import ReadOnlySqlTransaction
from psycopg_pool import ConnectionPool, PoolTimeout

from config.runtime.postgresql.watch import Watch, WatchedConnection

# Seconds to wait for a connection while PostgreSQL is busy. When it refuses connections the wait
# ends after one step, or requests would queue behind each other for a certain 503.
LONGEST_WAIT = 3.0
WAIT_STEP = 0.15

_refused_at: dict[str, float] = {}
_watches: dict[str, Watch] = {}


def _note_refusal(pool: ConnectionPool[Any]) -> None:
    # A server that is only full leaves the pool with connections, which are worth waiting for.
    if not pool.get_stats()["pool_size"]:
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


class ErrorWrapper(DatabaseErrorWrapper):
    """Makes a read-only database an outage like any other, where Django would see a bug."""

    wrapper: Any

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        if isinstance(error, ReadOnlySqlTransaction):
            # After a failover, only new connections reach the server that takes writes.
            self.wrapper.connection.watch.renew_connections()
            raise OperationalError(*error.args) from error
        super().__exit__(kind, error, traceback)


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, settings_dict: dict[str, Any], *args: Any, **kwargs: Any) -> None:
        settings_dict["OPTIONS"]["pool"] |= POOL_OPTIONS
        settings_dict["OPTIONS"] = KEEPALIVES | settings_dict["OPTIONS"]
        super().__init__(settings_dict, *args, **kwargs)

    @cached_property
    def wrap_database_errors(self) -> ErrorWrapper:
        return ErrorWrapper(self)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """Take a connection from the pool, passing over those that the server has closed."""
        pool = self.pool  # type: ignore[attr-defined]
        if pool is None:
            return super().get_new_connection(conn_params)
        if (watch := _watches.get(pool.name)) is None:
            watch = _watches.setdefault(pool.name, Watch(pool, conn_params))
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
    """Tell without a query: a server writes to an idle connection only as it closes it."""
    if connection.closed:
        return True
    poll = select.poll()
    poll.register(connection.fileno(), select.POLLIN)
    return bool(poll.poll(0))

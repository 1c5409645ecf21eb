import select
from typing import Any

from django.db.backends.postgresql import base
from psycopg import Connection


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """Take a connection from the pool, passing over those that the server has closed."""
        while True:
            connection = super().get_new_connection(conn_params)
            if not self.pool or not _was_hung_up(connection):
                return connection
            connection.close()
            self.pool.putconn(connection)


def _was_hung_up(connection: Connection[Any]) -> bool:
    """An idle connection has nothing to read but a goodbye, so this check needs no query."""
    poll = select.poll()
    poll.register(connection.fileno(), select.POLLIN)
    return bool(poll.poll(0))

"""Run a command with the private services that its environment does not replace."""

import contextlib
import os
from collections.abc import Iterator

from config.local.datadir import DataDirectory
from config.local.environment import fill_environment
from config.local.lease import Lease, control
from config.local.postgres import Postgres
from config.local.valkey import Valkey


def start_services(data: DataDirectory, *, fsync: bool = True) -> list[Postgres | Valkey]:
    """Start or join the services, and point the environment at them. Needs a lease."""
    services: list[Postgres | Valkey] = []
    with control(data):
        if not os.environ.get("REDIS_URL"):
            services.append(Valkey(data))
        if not os.environ.get("DATABASE_URL"):
            postgres = Postgres(data, fsync=fsync)
            services.append(postgres)
            # For `dbshell`, which runs psql and does not pass on the URL's `host`.
            os.environ["PGHOST"] = str(data.postgres_sockets)
            os.environ["PATH"] = os.pathsep.join([*os.get_exec_path(), str(postgres.programs)])
        for service in services:
            service.start()
    fill_environment()
    return services


@contextlib.contextmanager
def database_available() -> Iterator[None]:
    """With DATABASE_URL set this only fills in defaults, and touches no data directory."""
    if os.environ.get("DATABASE_URL"):
        fill_environment()
        yield
    else:
        with Lease(DataDirectory.from_environment()) as lease:
            start_services(lease.data)
            yield

"""Starts the private PostgreSQL and Redis, unless DATABASE_URL and REDIS_URL name others."""

import contextlib
import os
from collections.abc import Iterator

from config.local.datadir import DataDirectory
from config.local.directory_lock import DirectoryLock, control
from config.local.environment import fill_environment
from config.local.postgres import Postgres
from config.local.valkey import Valkey


def start_services(data: DataDirectory, *, fsync: bool = True) -> list[Postgres | Valkey]:
    """Start or join the services, and point the environment at them. Hold a `DirectoryLock`."""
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
    """Run the private services for the length of the block, unless DATABASE_URL is set."""
    if os.environ.get("DATABASE_URL"):
        fill_environment()
        yield
    else:
        data = DataDirectory.from_environment()
        with DirectoryLock(data):
            start_services(data)
            yield

"""The private PostgreSQL of a data directory, reachable only through its Unix socket."""

import contextlib
import functools
import locale
import os
import pwd
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import psutil
import psycopg

from config.local.binaries import major_version, postgres_folder
from config.local.datadir import DATABASE, DataDirectory, is_root
from config.local.errors import LocalError, one_line
from config.local.process import Process

SETTINGS = {
    "listen_addresses": "",
    "port": "5432",
    "max_connections": "200",
    "timezone": "UTC",
    "jit": "off",
    # Statements, their parameters and the failing row in an error's detail all hold dice.
    "log_statement": "none",
    "log_min_error_statement": "panic",
    "log_error_verbosity": "terse",
    "log_parameter_max_length": "0",
    "log_parameter_max_length_on_error": "0",
    "log_checkpoints": "off",
}
NOT_DURABLE = {"fsync": "off", "synchronous_commit": "off", "full_page_writes": "off"}


class Postgres(Process):
    def __init__(self, data: DataDirectory, *, fsync: bool = True) -> None:
        super().__init__(data.run / "postgres.pid", data.logs / "postgres.log")
        self.data = data
        self.fsync = fsync

    @functools.cached_property
    def programs(self) -> Path:
        """A cluster opens only with the major version that made it."""
        made_by = self.data.cluster / "PG_VERSION"
        if made_by.exists():
            return postgres_folder(int(made_by.read_text()))
        wanted = os.environ.get("LIARSDICE_POSTGRES_VERSION")
        if wanted and not wanted.isdecimal():
            raise LocalError("LIARSDICE_POSTGRES_VERSION must be a major version, such as 18.")
        return postgres_folder(int(wanted) if wanted else None)

    def start(self) -> None:
        """Start the server unless it is running, and wait until the database answers."""
        if not self.alive:
            if not self.data.cluster.exists():
                self._create_cluster()
            self._remove_stale_locks()
            self._spawn()
        self.wait_ready(self._database_exists)

    def _create_cluster(self) -> None:
        # Made under another name first, so that an interrupted start leaves no partial cluster.
        draft = self.data.cluster.with_suffix(".new")
        initdb = self.programs / "initdb"
        shutil.rmtree(draft, ignore_errors=True)
        options = [f"--username={DATABASE}", "--auth=trust", "--encoding=UTF8"]
        options += [f"--locale={_utf8_locale()}", *([] if self.fsync else ["--no-sync"])]
        with _handed_over(draft) as (path, descriptor):
            result = subprocess.run(
                [initdb, "--pgdata", path, *options],
                capture_output=True,
                text=True,
                pass_fds=[descriptor],
                **_launch_options(),
            )
        if result.returncode != 0:
            raise LocalError(f"Could not create the database: {one_line(result.stderr)}")
        draft.rename(self.data.cluster)

    def _remove_stale_locks(self) -> None:
        # PostgreSQL will not start while any process has the id in these files, even a zombie
        # or another program that was given the same id.
        for file in (
            self.data.cluster / "postmaster.pid",
            self.data.postgres_sockets / ".s.PGSQL.5432.lock",
        ):
            if file.exists() and not self._is_postmaster(file.read_text().partition("\n")[0]):
                file.unlink()

    def _is_postmaster(self, pid: str) -> bool:
        try:
            return self.data.cluster.samefile(psutil.Process(int(pid)).cwd())
        except (ValueError, OSError, psutil.Error):
            return False

    def _spawn(self) -> None:
        with (
            _handed_over(self.data.cluster) as (cluster, cluster_descriptor),
            _handed_over(self.data.postgres_sockets) as (sockets, sockets_descriptor),
        ):
            settings = SETTINGS | ({} if self.fsync else NOT_DURABLE)
            settings["unix_socket_directories"] = sockets
            # Or each checkpoint writes a file for replication, and on a full disk that is fatal.
            is_recent = major_version(self.programs / "postgres") >= 18
            settings["max_active_replication_origins" if is_recent else "max_replication_slots"] = (
                "0"
            )
            options = [f"--{name}={value}" for name, value in settings.items()]
            self.spawn(
                [self.programs / "postgres", "-D", cluster, *options],
                stop_signal=signal.SIGINT,  # A fast shutdown: it does not wait for clients.
                pass_fds=[cluster_descriptor, sockets_descriptor],
                **_launch_options(),
            )

    def _database_exists(self) -> bool:
        try:
            with psycopg.connect(
                self.data.database_url, dbname="postgres", autocommit=True, connect_timeout=5
            ) as connection:
                query = "SELECT 1 FROM pg_database WHERE datname = %s"
                if not connection.execute(query, [DATABASE]).fetchone():
                    connection.execute(f"CREATE DATABASE {DATABASE}")
        except psycopg.OperationalError:
            return False
        return True


def _account() -> pwd.struct_passwd:
    """The user to run PostgreSQL as when we are root, since it refuses to run as root."""
    try:
        return pwd.getpwnam("postgres")
    except KeyError:
        return pwd.getpwnam("nobody")


def _launch_options() -> dict[str, Any]:
    environment = {"PATH": os.defpath, "LC_ALL": "C"}
    if libraries := os.environ.get("LD_LIBRARY_PATH"):
        environment["LD_LIBRARY_PATH"] = libraries
    options: dict[str, Any] = {"cwd": "/", "env": environment}
    if is_root():
        options |= {"user": _account().pw_uid, "group": _account().pw_gid, "extra_groups": []}
    return options


@contextlib.contextmanager
def _handed_over(folder: Path) -> Iterator[tuple[str, int]]:
    """Give PostgreSQL a folder: yields the path it should use and a descriptor to inherit.

    Root names the folder by that descriptor, so the folders above it can stay closed to
    PostgreSQL's account.
    """
    folder.mkdir(0o700, exist_ok=True)
    if is_root() and folder.stat().st_uid != (account := _account()).pw_uid:
        for path in (*folder.rglob("*"), folder):
            os.chown(path, account.pw_uid, account.pw_gid, follow_symlinks=False)
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        by_descriptor = is_root() and sys.platform == "linux"
        yield f"/proc/self/fd/{descriptor}" if by_descriptor else str(folder), descriptor
    finally:
        os.close(descriptor)


def _utf8_locale() -> str:
    """A locale in which case-insensitive searches work beyond ASCII."""
    current = locale.setlocale(locale.LC_COLLATE)
    for name in ("C.UTF-8", "en_US.UTF-8"):
        with contextlib.suppress(locale.Error):
            locale.setlocale(locale.LC_COLLATE, name)
            locale.setlocale(locale.LC_COLLATE, current)
            return name
    return "C"

"""Sharing a data directory: the first command in starts its services, the last out stops them.

Run as a module, this is the janitor: it waits for the command that started it to end and then
tidies up, so that even `kill -9` leaves nothing running.
"""

import contextlib
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import IO, Self

from config.local.datadir import DataDirectory
from config.local.errors import LocalError
from config.local.locks import is_locked, is_shared, lock
from config.local.process import STOP_SECONDS, Process, python_module, wait_until

SERVICES = ("postgres", "redis")


class DirectoryLock:
    """A shared lock on a data directory: its services keep running while any command holds one.

    Only one holder may be `serving`: it owns the web, worker and beat processes. A `throwaway`
    directory is deleted when its last holder ends.
    """

    def __init__(
        self, data: DataDirectory, *, serving: bool = False, throwaway: bool = False
    ) -> None:
        self.data = data
        self.serving = serving
        self.throwaway = throwaway
        self._locks = contextlib.ExitStack()
        self._janitor: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        self.data.create()
        with control(self.data):
            self.data.create()  # Again: the last command out may just have removed the sockets.
            if self.serving:
                self._become_the_server()
            self._locks.enter_context(lock(self.data.run / "users.lock", shared=True))
        self.keep_janitor()
        return self

    def __exit__(self, *exception: object) -> None:
        self._locks.close()
        tidy(self.data, remove=self.throwaway)
        if self._janitor is not None:
            self._janitor.kill()
            self._janitor.communicate()

    def keep_janitor(self) -> None:
        """Start the janitor unless it is running."""
        if self._janitor is None or self._janitor.poll() is not None:
            arguments = [
                str(os.getpid()),
                str(self.data.root),
                "remove" if self.throwaway else "keep",
            ]
            self._janitor = subprocess.Popen(
                python_module("config.local.directory_lock", *arguments),
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )

    def _become_the_server(self) -> None:
        if is_serving(self.data):
            raise LocalError(
                f"The data directory {self.data.root} is in use by another liarsdice server: "
                "stop that one, or choose another with --data-dir."
            )
        stop_all(_parts(self.data))
        self._locks.enter_context(lock(self.data.run / "serve.lock"))


def control(data: DataDirectory) -> IO[str]:
    """The exclusive lock to hold while joining a directory, or starting or stopping services."""
    return lock(data.run / "control.lock")


def is_serving(data: DataDirectory) -> bool:
    return is_locked(data.run / "serve.lock")


def stop_all(processes: list[Process]) -> None:
    for process in processes:
        process.ask_to_stop()
    for process in processes:
        process.wait_stopped()


def tidy(data: DataDirectory, *, remove: bool) -> None:
    """Stop the processes that no running command needs."""
    if not data.run.exists():
        return
    with control(data):
        if not is_serving(data):
            stop_all(_parts(data))
        if is_shared(data.run / "users.lock"):
            return
        stop_all([Process(data.run / f"{name}.pid") for name in SERVICES])
        if data.sockets != data.run:
            shutil.rmtree(data.sockets, ignore_errors=True)
        if remove:
            shutil.rmtree(data.root, ignore_errors=True)


def _parts(data: DataDirectory) -> list[Process]:
    return [Process(file) for file in data.run.glob("*.pid") if file.stem not in SERVICES]


def janitor(owner: str, root: str, afterwards: str) -> None:
    sys.stdin.read()  # Returns when the owner ends, which closes the pipe.
    # A dying process may close its pipes before it releases its locks.
    wait_until(lambda: os.getppid() != int(owner), STOP_SECONDS)
    tidy(DataDirectory(Path(root)), remove=afterwards == "remove")


if __name__ == "__main__":
    janitor(*sys.argv[1:])

"""A background process that any command can find, stop or take over through its pid file."""

import contextlib
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from config.local.errors import LocalError
from config.local.locks import is_locked, lock

STOP_SECONDS = 15.0
START_SECONDS = 120.0


def python_module(name: str, *arguments: str) -> list[str]:
    # -P: a `config` or `accounts` folder in the working directory must not shadow ours.
    return [sys.executable, "-P", "-m", name, *arguments]


def wait_until(condition: Callable[[], bool], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.03)
    return True


class Process:
    """A process that inherits a lock on its pid file, and counts as alive while that is held.

    So a zombie, or another program with the same id, is never mistaken for it, and PostgreSQL
    counts as running until its last backend has gone.
    """

    def __init__(self, pid_file: Path, log: Path | None = None) -> None:
        self.pid_file = pid_file
        self.log = log
        self._child: subprocess.Popen[bytes] | None = None

    @property
    def name(self) -> str:
        return self.pid_file.stem

    @property
    def alive(self) -> bool:
        if self._child is not None:
            self._child.poll()
        return is_locked(self.pid_file)

    @property
    def pid(self) -> int | None:
        record = self._record()
        return record[0] if record else None

    def spawn(
        self,
        command: Sequence[str | Path],
        *,
        stop_signal: signal.Signals = signal.SIGTERM,
        pass_fds: Sequence[int] = (),
        **options: Any,
    ) -> None:
        self._reap()
        with contextlib.ExitStack() as files:
            record = files.enter_context(lock(self.pid_file))
            record.truncate(0)

            def write_pid() -> None:
                # Runs in the child, so the id is written even if the parent dies just now.
                os.write(record.fileno(), b"%d %d\n" % (os.getpid(), stop_signal))

            output = files.enter_context(self.log.open("ab")) if self.log else None
            # A session of its own: Ctrl-C reaches only the owner, which stops things in order.
            self._child = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
                pass_fds=(record.fileno(), *pass_fds),
                preexec_fn=write_pid,
                **options,
            )

    def succeeds(self, command: Sequence[str | Path]) -> bool:
        """Run a command to its end. If we are interrupted, it is killed with all it started."""
        try:
            self.spawn(command)
            assert self._child is not None
            return self._child.wait() == 0
        finally:
            self.kill()

    def wait_ready(self, ready: Callable[[], bool]) -> None:
        if not wait_until(lambda: not self.alive or ready(), START_SECONDS):
            raise LocalError(f"{self.name} was not ready in {START_SECONDS:.0f} s{self._cause()}")
        if not self.alive:
            raise LocalError(f"{self.name} could not start{self._cause()}")

    def send(self, number: int) -> None:
        if (pid := self.pid) is not None:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, number)

    def ask_to_stop(self) -> None:
        if record := self._record():
            self.send(record[1])
            self.send(signal.SIGCONT)

    def wait_stopped(self) -> None:
        if not wait_until(lambda: not self.alive, STOP_SECONDS):
            self.kill()
        self._reap()

    def stop(self) -> None:
        self.ask_to_stop()
        self.wait_stopped()

    def kill(self) -> None:
        if (pid := self.pid) is not None:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(pid, signal.SIGKILL)
        wait_until(lambda: not self.alive, STOP_SECONDS)
        self._reap()

    def _reap(self) -> None:
        if self._child is not None and not self.alive:
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._child.wait(1)

    def _record(self) -> tuple[int, int] | None:
        """The process's id and the signal that stops it, while it is alive."""
        fields = self.pid_file.read_text().split() if self.alive else []
        return (int(fields[0]), int(fields[1])) if fields else None

    def _cause(self) -> str:
        if self.log is None:
            return "."
        lines = self.log.read_text(errors="replace").strip().splitlines()[-5:]
        fatal = [line for line in lines if "FATAL" in line] or lines or ["no output"]
        return f": {fatal[-1]} (see {self.log})"

"""Prometheus metrics. Those of processes that share a folder are summed at /metrics."""

import fcntl
import os
import secrets
from contextlib import suppress
from functools import cache
from pathlib import Path

from prometheus_client import Counter, Gauge, Histogram, multiprocess, values

_folder = os.environ.get("PROMETHEUS_MULTIPROC_DIR")
SHARED_FOLDER = Path(_folder) if _folder else None


@cache
def _identity(folder: Path, pid: int) -> str:
    """Name this process's files, and hold a lock that shows it is alive.

    The library would use the process id, which containers on one volume have in common.
    """
    name = f"{pid}-{secrets.token_hex(4)}"
    marker = folder / f"{name}.new"
    fcntl.flock(os.open(marker, os.O_CREAT | os.O_RDONLY, 0o644), fcntl.LOCK_EX)
    marker.rename(marker.with_suffix(".alive"))
    return name


def forget_dead_processes(folder: Path) -> None:
    """Drop the gauges of processes that have ended, however they did. Their counts stay."""
    for marker in folder.glob("*.alive"):
        with suppress(BlockingIOError, FileNotFoundError), marker.open() as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            multiprocess.mark_process_dead(marker.stem, str(folder))  # type: ignore[no-untyped-call]
            marker.unlink()


if SHARED_FOLDER:
    values.ValueClass = values.MultiProcessValue(  # type: ignore[no-untyped-call]
        lambda: _identity(SHARED_FOLDER, os.getpid())
    )

REQUESTS = Counter("liarsdice_requests", "HTTP requests answered.", ["method", "route", "status"])
REQUEST_SECONDS = Histogram(
    "liarsdice_request_seconds",
    "Time that Django took to answer.",
    ["route"],
    buckets=(0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5),
)
MOVES = Counter("liarsdice_moves", "Calls, challenges and exacts stored.", ["by"])
STREAMS = Gauge("liarsdice_streams", "Open event streams.", multiprocess_mode="livesum")

"""Prometheus metrics. Those of processes that share a folder are summed at /metrics."""

import fcntl
import logging
import os
import secrets
from contextlib import suppress
from functools import cache
from pathlib import Path

from prometheus_client import Counter, Gauge, Histogram, multiprocess, values

logger = logging.getLogger(__name__)

# The library maps sparse files into memory, where a full disk kills the process with SIGBUS. It
# also takes files that exist, so we write them first, with room for every series.
_FILE_BYTES = {"counter": 256 * 1024, "histogram": 256 * 1024, "gauge_livesum": 4096}
_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)


@cache
def _identity(folder: Path, pid: int) -> str:
    """Make this process's files, return their name, and hold a lock that shows it is alive.

    The library would use the process id, which containers on one volume have in common.
    """
    name = f"{pid}-{secrets.token_hex(4)}"
    marker = folder / f"{name}.new"
    fcntl.flock(os.open(marker, os.O_CREAT | os.O_RDONLY, 0o644), fcntl.LOCK_EX)
    marker.rename(marker.with_suffix(".alive"))
    for kind, size in _FILE_BYTES.items():
        draft = folder / f"{kind}_{name}.new"
        try:
            draft.write_bytes(bytes(size))
            draft.rename(draft.with_suffix(".db"))
        finally:
            draft.unlink(missing_ok=True)
    return name


def forget_dead_processes(folder: Path) -> None:
    """Drop the gauges of processes that have ended, however they did. Their counts stay."""
    for marker in folder.glob("*.alive"):
        with suppress(BlockingIOError, FileNotFoundError), marker.open() as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            multiprocess.mark_process_dead(marker.stem, str(folder))  # type: ignore[no-untyped-call]
            marker.unlink()


def _share_through(folder: Path) -> Path | None:
    try:
        values.ValueClass = values.MultiProcessValue(  # type: ignore[no-untyped-call]
            lambda: _identity(folder, os.getpid())
        )
    except OSError as error:
        logger.warning("This process keeps its metrics to itself: %s", error)
        values.ValueClass = values.MutexValue
        return None
    return folder


_folder = os.environ.get("PROMETHEUS_MULTIPROC_DIR")
SHARED_FOLDER = _share_through(Path(_folder)) if _folder else None

REQUESTS = Counter("liarsdice_requests", "HTTP requests answered.", ["method", "route", "status"])
REQUEST_SECONDS = Histogram(
    "liarsdice_request_seconds",
    "Time taken to answer, the wait in the queue included.",
    ["route"],
    buckets=_SECONDS,
)
QUEUE_SECONDS = Histogram(
    "liarsdice_queue_seconds", "Time that requests waited for a thread.", ["lane"], buckets=_SECONDS
)
MOVES = Counter("liarsdice_moves", "Calls, challenges and exacts stored.", ["by"])
STREAMS = Gauge("liarsdice_streams", "Open event streams.", multiprocess_mode="livesum")

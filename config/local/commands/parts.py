"""`web`, `worker` and `beat`: the three long-running parts."""

import contextlib
import os
import resource
import signal
import sys
import tempfile
import warnings
from collections.abc import Iterator

from config.local.commands.arguments import add_address, parser_for, positive
from config.local.commands.django import explained_errors, on_services, run_django
from config.local.errors import LocalError
from config.local.network import require_free

OPEN_FILES = 65536
# Longer than a player thinks, and than a proxy keeps an idle connection to us.
KEEP_ALIVE_SECONDS = 620
# Streams never end by themselves, so a shutdown cannot wait for them.
SHUTDOWN_SECONDS = 2
# A part that freezes or is cut off inside a transaction must not hold its game for ever.
SESSION_LIMITS = "-c lock_timeout=5s -c idle_in_transaction_session_timeout={idle}s"


def web(argv: list[str]) -> int:
    parser = parser_for("web", "Serve the API, the streams, the web client and the admin.")
    add_address(parser)
    parser.add_argument("--workers", type=positive, default=1, help="processes (default: 1)")
    options = parser.parse_args(argv)
    with _configured(idle_seconds=15), _metrics_folder():
        import uvicorn

        require_free(options.host, options.port)
        _raise_open_files_limit()
        uvicorn.run(
            "config.asgi:application",
            host=options.host,
            port=options.port,
            workers=options.workers,
            loop="uvloop",
            http="config.runtime.http_protocol:Protocol",
            ws="none",
            lifespan="on",
            log_config=None,
            log_level="warning",
            access_log=False,
            server_header=False,
            proxy_headers=False,  # Or uvicorn would believe 127.0.0.1. See config/asgi.py.
            backlog=4096,
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
            timeout_worker_healthcheck=60,
        )
    return 0


def worker(argv: list[str]) -> int:
    parser = parser_for("worker", "Take the computer players' turns and run the clocks.")
    parser.add_argument("--threads", type=positive, default=4, help="(default: %(default)s)")
    options = parser.parse_args(argv)
    with _configured():
        from celery.exceptions import SecurityWarning

        from config.celery import app

        # Celery warns root about pickled messages, which this app does not accept.
        warnings.filterwarnings("ignore", category=SecurityWarning)
        app.worker_main(
            [
                "--quiet",
                "worker",
                "--pool=threads",
                f"--concurrency={options.threads}",
                f"--hostname=worker-{os.getpid()}@%h",
                "--loglevel=WARNING",
                "--without-gossip",
                "--without-mingle",
                "--without-heartbeat",
            ]
        )
    return 0


def beat(argv: list[str]) -> int:
    parser_for("beat", "Call the workers to games that are due.").parse_args(argv)
    with _configured():
        from config.runtime.postgresql import watch

        watch.limit_queries()
        return run_django(["sweep"])


@contextlib.contextmanager
def _configured(idle_seconds: int = 20) -> Iterator[None]:
    """Parts on a given database must agree with each other, so no setting may be made up."""
    if os.environ.get("DATABASE_URL"):
        if not os.environ.get("SECRET_KEY"):
            raise LocalError(
                "SECRET_KEY is not set: give every part the same long random value, "
                "such as the output of `openssl rand -hex 32`."
            )
        if not os.environ.get("REDIS_URL"):
            raise LocalError("REDIS_URL is not set: give every part the same Redis or Valkey.")
    metrics = os.environ.get("PROMETHEUS_MULTIPROC_DIR")
    if metrics and not (os.path.isdir(metrics) and os.access(metrics, os.W_OK)):
        raise LocalError(f"PROMETHEUS_MULTIPROC_DIR: {metrics} is not a writable folder.")
    os.environ.setdefault("PGOPTIONS", SESSION_LIMITS.format(idle=idle_seconds))
    # uvicorn sends itself the signal again once it has stopped, which would skip our clean-up.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with on_services(), explained_errors():
        yield


@contextlib.contextmanager
def _metrics_folder() -> Iterator[None]:
    """Where the processes of one `web` pool their metrics, unless its starter chose a folder."""
    if os.environ.get("PROMETHEUS_MULTIPROC_DIR"):
        yield
        return
    with tempfile.TemporaryDirectory(prefix="liarsdice-metrics-") as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        yield


def _raise_open_files_limit() -> None:
    """Every stream holds a socket, and the usual limit is 1,024."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))

"""`serve` and `demo`: everything on one machine, in the foreground."""

import contextlib
import functools
import http.client
import os
import shutil
import signal
import tempfile
import time
from pathlib import Path

from config.local import network
from config.local.commands.arguments import add_address, parser_for
from config.local.datadir import DataDirectory
from config.local.directory_lock import DirectoryLock, control
from config.local.postgres import Postgres
from config.local.process import Process, python_module
from config.local.reload import Reloader, require_checkout
from config.local.services import start_services
from config.local.supervisor import Supervised
from config.local.valkey import Valkey

WATCH_SECONDS = 0.25


def serve(argv: list[str]) -> int:
    parser = parser_for(
        "serve", "Run PostgreSQL, Valkey or Redis, migrations, web, worker and sweeper."
    )
    add_address(parser)
    data = DataDirectory.from_environment()
    # `config.cli` has already taken this option; it is declared for the sake of --help.
    parser.add_argument("--data-dir", metavar="DIR", help="where the games are kept")
    parser.add_argument(
        "--reload",
        action="store_true",
        help="in a checkout, restart Python and rebuild the web client when a file is saved",
    )
    options = parser.parse_args(argv)
    if options.reload:
        require_checkout()
    lock = DirectoryLock(data, serving=True)
    return _run(lock, options.host, options.port, reload=options.reload)


def demo(argv: list[str]) -> int:
    parser = parser_for("demo", "Serve sample games and players, and delete them on exit.")
    add_address(parser)
    options = parser.parse_args(argv)
    for name in ("DATABASE_URL", "REDIS_URL", "SECRET_KEY"):
        os.environ.pop(name, None)
    os.environ["LIARSDICE_DATA_DIR"] = tempfile.mkdtemp(prefix="liarsdice-demo-")
    lock = DirectoryLock(DataDirectory.from_environment(), serving=True, throwaway=True)
    return _run(lock, options.host, options.port, "fill_demo")


def _run(
    lock: DirectoryLock, host: str, port: int, *setup_commands: str, reload: bool = False
) -> int:
    _interrupt_on_signals()
    with contextlib.suppress(KeyboardInterrupt), lock:
        data = lock.data
        network.require_free(host, port)
        print(f"Starting, with the data in {data.root}", flush=True)
        services = start_services(data, fsync=not lock.throwaway)
        os.environ.setdefault("LIARSDICE_LOG_FORMAT", "text")
        os.environ.setdefault("LIARSDICE_LOG_LEVEL", "warning")
        os.environ.update(
            ALLOWED_HOSTS=network.allowed_hosts(host, os.environ.get("ALLOWED_HOSTS", "")),
            PROMETHEUS_MULTIPROC_DIR=str(_emptied(data.metrics)),
            PYTHONUNBUFFERED="1",
        )
        web = _part(data, "web", "--host", host, "--port", str(port))
        parts = [web, _part(data, "worker"), _part(data, "beat")]
        is_ready = functools.partial(_is_ready, host, port)
        reloader = Reloader(data, parts, is_ready) if reload else None

        prepare = python_module("config.local.commands.prepare", *setup_commands)
        if not Process(data.run / "migrate.pid").succeeds(prepare):
            return 1
        for part in parts:
            part.start()
        web.process.wait_ready(is_ready)
        _announce(host, port)

        supervised = [Supervised(s, functools.partial(_restart, s)) for s in services]
        # A part that an edit has broken would only fail again, so it waits for the next save.
        supervised += [] if reloader else parts
        while True:
            if reloader:
                reloader.poll()
            else:
                time.sleep(WATCH_SECONDS)
            lock.keep_janitor()
            for each in supervised:
                each.revive()
    return 0


def _interrupt_on_signals() -> None:
    """The first signal begins the shutdown; later ones must not cut it short."""
    numbers = [signal.SIGINT, signal.SIGTERM]
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # As under nohup.
        numbers.append(signal.SIGHUP)

    def interrupt(*_: object) -> None:
        for number in numbers:
            signal.signal(number, signal.SIG_IGN)
        raise KeyboardInterrupt

    for number in numbers:
        signal.signal(number, interrupt)


def _emptied(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    return folder


def _part(data: DataDirectory, name: str, *arguments: str) -> Supervised:
    process = Process(data.run / f"{name}.pid")
    return Supervised(process, lambda: process.spawn(python_module("config.cli", name, *arguments)))


def _restart(service: Postgres | Valkey) -> None:
    with control(service.data):
        service.start()


def _is_ready(host: str, port: int) -> bool:
    connection = http.client.HTTPConnection(f"{network.local_host(host)}:{port}", timeout=10)
    try:
        with contextlib.closing(connection):
            connection.request("GET", "/readyz")
            return connection.getresponse().status == 200
    except (OSError, http.client.HTTPException):
        return False


def _announce(host: str, port: int) -> None:
    address = f"http://{network.local_host(host)}:{port}"
    lines = [
        ("Play", f"{address}/"),
        *(("Other devices", f"http://{other}:{port}/") for other in network.network_hosts(host)),
        ("Admin", f"{address}/admin/"),
        ("API docs", f"{address}/api/docs"),
    ]
    table = "\n".join(f"  {label + ':':<15}{url}" for label, url in lines)
    print(f"\nLiar's Dice is ready. Ctrl-C stops it.\n{table}\n", flush=True)

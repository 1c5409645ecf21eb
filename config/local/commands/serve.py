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
from config.local.lease import Lease, control
from config.local.postgres import Postgres
from config.local.process import Process, python_module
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
    options = parser.parse_args(argv)
    return _run(Lease(data, serving=True), options.host, options.port)


def demo(argv: list[str]) -> int:
    parser = parser_for("demo", "Serve sample games and players, and delete them on exit.")
    add_address(parser)
    options = parser.parse_args(argv)
    for name in ("DATABASE_URL", "REDIS_URL", "SECRET_KEY"):
        os.environ.pop(name, None)
    os.environ["LIARSDICE_DATA_DIR"] = tempfile.mkdtemp(prefix="liarsdice-demo-")
    lease = Lease(DataDirectory.from_environment(), serving=True, throwaway=True)
    return _run(lease, options.host, options.port, "fill_demo")


def _run(lease: Lease, host: str, port: int, *setup_commands: str) -> int:
    _interrupt_on_signals()
    with contextlib.suppress(KeyboardInterrupt), lease:
        data = lease.data
        network.require_free(host, port)
        print(f"Starting, with the data in {data.root}", flush=True)
        services = start_services(data, fsync=not lease.throwaway)
        os.environ.setdefault("LIARSDICE_LOG_FORMAT", "text")
        os.environ.setdefault("LIARSDICE_LOG_LEVEL", "warning")
        os.environ.update(
            ALLOWED_HOSTS=network.allowed_hosts(host, os.environ.get("ALLOWED_HOSTS", "")),
            PROMETHEUS_MULTIPROC_DIR=str(_emptied(data.metrics)),
            PYTHONUNBUFFERED="1",
        )
        prepare = Process(data.run / "migrate.pid")
        prepare.spawn(python_module("config.local.commands.prepare", *setup_commands))
        if prepare.wait() != 0:
            return 1

        web = _start_part(data, "web", "--host", host, "--port", str(port))
        supervised = [Supervised(s, functools.partial(_restart, s)) for s in services]
        supervised += [web, _start_part(data, "worker"), _start_part(data, "beat")]
        web.process.wait_ready(lambda: _is_ready(host, port))
        _announce(host, port)
        while True:
            time.sleep(WATCH_SECONDS)
            lease.keep_janitor()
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


def _start_part(data: DataDirectory, name: str, *arguments: str) -> Supervised:
    process = Process(data.run / f"{name}.pid")
    part = Supervised(process, lambda: process.spawn(python_module("config.cli", name, *arguments)))
    part.start()
    return part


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

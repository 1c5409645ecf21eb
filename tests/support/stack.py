"""The real system in a throw-away directory, for tests, fault injection and benchmarks."""

import atexit
import contextlib
import functools
import os
import random
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

import httpx
import psycopg
import redis

from config.local.datadir import DataDirectory
from config.local.directory_lock import DirectoryLock
from config.local.locks import lock
from config.local.postgres import Postgres
from config.local.process import Process, python_module
from config.local.valkey import Valkey
from tests.support.relay import Relay

SCRATCH_VARIABLE = "LIARSDICE_TEST_SCRATCH"
PORTS = range(20_000, 32_768)


@functools.cache
def scratch():
    """A folder that this run shares with its xdist workers, deleted when the run ends."""
    if SCRATCH_VARIABLE not in os.environ:
        os.environ[SCRATCH_VARIABLE] = tempfile.mkdtemp(prefix="liarsdice-test-")
        atexit.register(shutil.rmtree, os.environ[SCRATCH_VARIABLE], ignore_errors=True)
    return Path(os.environ[SCRATCH_VARIABLE]).resolve()


def free_port():
    """A port that stays free until it is used, and between a kill and a restart.

    No other test of this run gets it, and the kernel hands out only higher ones by itself.
    """
    for port in random.SystemRandom().sample(PORTS, 100):
        with contextlib.suppress(OSError), socket.socket() as probe:
            (scratch() / f"port-{port}").touch(exist_ok=False)
            probe.bind(("127.0.0.1", port))
            return port
    raise OSError("no free port")


def liarsdice(*arguments):
    return python_module("config.cli", *map(str, arguments))


def migrated_cluster():
    """A stopped cluster with every migration applied: made once a run, then copied."""
    template = scratch() / "template"
    with lock(scratch() / "template.lock"):
        if not template.exists():
            with Stack(webs=0, workers=0, beat=False, migrated=False) as stack:
                stack.run("migrate")
                stack.stop("postgres")
                stack.data.cluster.rename(template)
    return template


def copy_migrated_cluster(data):
    data.create()
    shutil.copytree(migrated_cluster(), data.cluster)


class Stack:
    """PostgreSQL, Redis and real `liarsdice web`, `worker` and `beat` processes of its own.

    The parts are named postgres, redis, web0, web1, ..., worker0, worker1, ... and beat;
    "web" and "worker" mean the first. Rate limits are off unless `env` says otherwise.
    With `relay`, the parts reach PostgreSQL through `stack.relay`. Without `start`, only
    PostgreSQL and Redis are started.

        with Stack(webs=2, workers=2, fsync=True) as stack:
            httpx.get(f"{stack.url}/readyz")
            stack.kill("worker1")
            stack.start("worker1")
    """

    def __init__(
        self,
        *,
        webs=1,
        workers=1,
        beat=True,
        web_processes=1,
        fsync=False,
        migrated=True,
        relay=False,
        start=True,
        env=None,
        directory=None,
    ):
        self.data = DataDirectory(Path(directory or tempfile.mkdtemp(dir=scratch())))
        self.database_url = self.data.database_url
        self.redis_url = self.data.redis_url
        self._ports = {f"web{index}": free_port() for index in range(webs)}
        self.urls = [f"http://127.0.0.1:{port}" for port in self._ports.values()]
        self._commands = {
            name: liarsdice("web", "--port", port, "--workers", web_processes)
            for name, port in self._ports.items()
        }
        self._commands |= {f"worker{index}": liarsdice("worker") for index in range(workers)}
        self._commands |= {"beat": liarsdice("beat")} if beat else {}
        self.parts = {"postgres": Postgres(self.data, fsync=fsync), "redis": Valkey(self.data)}
        for name in self._commands:
            self.parts[name] = Process(
                self.data.run / f"{name}.pid", self.data.logs / f"{name}.log"
            )
        self._migrated = migrated
        self._started = list(self.parts) if start else ["postgres", "redis"]
        self.relay = Relay(self.data.postgres_sockets / ".s.PGSQL.5432") if relay else None
        self.extra_env = env or {}
        self._cleanup = contextlib.ExitStack()

    @property
    def url(self):
        return self.urls[0]

    @property
    def env(self):
        """The environment of every part."""
        return {
            **os.environ,
            "DATABASE_URL": self.database_url,
            "REDIS_URL": self.redis_url,
            "SECRET_KEY": self.data.secret_key(),
            "LIARSDICE_DATA_DIR": str(self.data.root / "unused"),
            "LIARSDICE_THROTTLE": "off",
            "PROMETHEUS_MULTIPROC_DIR": str(self.data.metrics),
            "PYTHONUNBUFFERED": "1",
            **self.extra_env,
        }

    def __enter__(self):
        with contextlib.ExitStack() as cleanup:
            cleanup.enter_context(DirectoryLock(self.data, serving=True, throwaway=True))
            cleanup.callback(self.kill, *self._commands)
            self.data.metrics.mkdir(exist_ok=True)
            if self._migrated:
                copy_migrated_cluster(self.data)
            if self.relay:
                port = cleanup.enter_context(self.relay).port
                url = f"postgresql://liarsdice@127.0.0.1:{port}/liarsdice"
                self.extra_env = {"DATABASE_URL": url, **self.extra_env}
            self.start(*self._started)
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *exception):
        self._cleanup.close()
        self.stop("postgres", "redis")  # Already stopped: this collects their exit status.

    def part(self, name):
        return self.parts.get(name) or self.parts[f"{name}0"]

    def pid(self, name):
        return self.part(name).pid

    def start(self, *names, wait=True):
        """Start those that are not running, and wait until each web part answers."""
        parts = [self.part(name) for name in names]
        for part in parts:
            if part.name not in self._commands:
                part.start()
            elif not part.alive:
                part.spawn(self._commands[part.name], env=self.env)
        for part in parts:
            if wait and part.name in self._ports:
                try:
                    part.wait_ready(functools.partial(self._answers, part.name))
                except Exception as error:
                    error.add_note(self.logs(part.name))
                    raise

    def stop(self, *names):
        for name in names:
            self.part(name).stop()

    def kill(self, *names):
        """SIGKILL, by process id."""
        for name in names:
            self.part(name).kill()

    def restart(self, *names):
        self.stop(*names)
        self.start(*names)

    def freeze(self, name):
        self.part(name).send(signal.SIGSTOP)

    def thaw(self, name):
        self.part(name).send(signal.SIGCONT)

    def empty_redis(self):
        with redis.Redis.from_url(self.redis_url) as client:
            client.flushall()

    def logs(self, *names):
        """What those parts (by default, all) have written so far."""
        files = [self.part(name).log for name in names or self.parts]
        return "".join(file.read_text(errors="replace") for file in files if file.exists())

    def sql(self, query, parameters=None):
        options = "-c application_name=tests -c default_transaction_read_only=off"
        with psycopg.connect(self.database_url, autocommit=True, options=options) as connection:
            cursor = connection.execute(query, parameters)
            return cursor.fetchall() if cursor.description else None

    def run(self, *arguments, check=True, env=None, **options):
        """Run `liarsdice ARGUMENTS` on this stack's data."""
        result = subprocess.run(
            liarsdice(*arguments),
            env=self.env | (env or {}),
            capture_output=True,
            text=True,
            **options,
        )
        assert not check or result.returncode == 0, result.stdout + result.stderr
        return result

    def _answers(self, name):
        try:
            url = f"http://127.0.0.1:{self._ports[name]}/healthz"
            # No TLS here, and loading the certificates would cost more than the request.
            httpx.get(url, trust_env=False, verify=False)
        except httpx.TransportError:
            return False
        return True

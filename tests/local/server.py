"""Drives `liarsdice serve` from outside, as its user does."""

import contextlib
import os
import re
import signal
import subprocess
import tempfile
from pathlib import Path

import httpx
import psutil

from config.local.process import wait_until
from tests.support.stack import free_port, liarsdice, scratch

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 180
SET_BY_TESTS = ("DATABASE_URL", "REDIS_URL", "SECRET_KEY", "DJANGO_SETTINGS_MODULE")


def plain_env(data=None, **extra):
    """The environment of someone who has configured nothing, but for the data directory."""
    env = {name: value for name, value in os.environ.items() if name not in SET_BY_TESTS}
    return env | ({"LIARSDICE_DATA_DIR": str(data)} if data else {}) | extra


def run(command, env, **options):
    return subprocess.run(
        command, env=env, capture_output=True, text=True, timeout=PATIENCE, **options
    )


def one_line_cause(result):
    assert result.returncode == 1, result.stdout + result.stderr
    assert len(result.stderr.splitlines()) == 1, result.stderr
    return result.stderr.strip()


def running(processes):
    def runs(process):
        with contextlib.suppress(psutil.NoSuchProcess):
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE

    return [process for process in processes if runs(process)]


def described(processes, field):
    """Each one's name or command line. PostgreSQL's children may end at any moment."""
    found = {}
    for process in processes:
        with contextlib.suppress(psutil.NoSuchProcess):
            found[process] = getattr(process, field)()
    return found


class Server:
    def __init__(self, env, command=None, *, port=None, **options):
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._log = Path(tempfile.mkdtemp(dir=scratch()), "output")
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [*(command or liarsdice("serve")), "--port", str(self.port)],
                env=env,
                stdout=log,
                stderr=log,
                **options,
            )

    def __enter__(self):
        wait_until(lambda: "is ready" in self.output or self.process.poll() is not None, PATIENCE)
        if "is ready" not in self.output:
            self.stop()
            raise AssertionError(self.output)
        return self

    def __exit__(self, *exception):
        self.stop()

    @property
    def output(self):
        return self._log.read_text()

    @property
    def password(self):
        found = re.search(r"Password: (\S+)", self.output)
        return found and found[1]

    def descendants(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def stop(self, number=signal.SIGTERM):
        self.process.send_signal(number)
        return self.process.wait(PATIENCE)


class Player:
    """A guest who plays against one CPU."""

    def __init__(self, url, **options):
        options.setdefault("verify", False)
        self.http = httpx.Client(base_url=f"{url}/api/v1", trust_env=False, timeout=60, **options)
        self.http.headers["Connection"] = "close"
        self.http.headers["Authorization"] = f"Bearer {self.post('/auth/guest')['token']}"

    def get(self, path):
        return self.http.get(path).raise_for_status().json()

    def post(self, path, **body):
        return self.http.post(path, json=body).raise_for_status().json()

    def play_game(self):
        """Play to a winner, always with an opening call or a raise so that the CPU must move."""
        game = self.post("/games", dice=2, pace="instant", cpu_level="hard")
        path = f"/games/{game['id']}"
        self.post(f"{path}/start")

        def finished():
            view = self.get(path)
            if (legal := view["legal"]) and legal["min_quantity"]:
                face, quantity = min(legal["min_quantity"].items(), key=lambda item: item[1])
                self.post(f"{path}/call", quantity=quantity, face=int(face))
            elif legal:
                self.post(f"{path}/challenge")
            return view["status"] == "finished"

        assert wait_until(finished, PATIENCE), self.get(path)
        return game["id"]


def admin_can_sign_in(url, password, **options):
    options.setdefault("verify", False)
    with httpx.Client(base_url=url, trust_env=False, timeout=60, **options) as browser:
        token = browser.get("/admin/login/").cookies["csrftoken"]
        form = {"username": "admin", "password": password, "csrfmiddlewaretoken": token}
        browser.post("/admin/login/", data=form, headers={"Origin": url})
        return browser.get("/admin/").status_code == 200

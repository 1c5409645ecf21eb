"""`serve` on a small file system of its own, which then fills up."""

import contextlib
import subprocess

import httpx
import psutil
import psycopg
import pytest

from config.local.datadir import DataDirectory
from config.local.process import Process
from tests.local.server import Server, plain_env
from tests.support.players import Player, eventually, http_client, outcome, over, room

pytestmark = pytest.mark.slow


@pytest.fixture
def disk(tmp_path):
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=128m", "tmpfs", tmp_path]).returncode:
        pytest.skip("needs the right to mount a tmpfs")
    yield tmp_path
    subprocess.run(["umount", "--lazy", tmp_path], check=True)


def fill(disk):
    with contextlib.suppress(OSError), (disk / "filler").open("ab", buffering=0) as filler:
        for _ in range(256):
            filler.write(bytes(2**20))
    assert psutil.disk_usage(disk).free == 0


def test_reads_go_on_and_writes_get_503_until_there_is_room(disk):
    with Server(plain_env(disk / "data")) as server, http_client(server.url) as http:
        web = Process(disk / "data/run/web.pid")
        ann, first_pid = Player(over(http)), web.pid
        game = room(ann, Player(over(http)))
        reads = [f"/games/{game['id']}{end}" for end in ("", "/events", "?at=1")]
        reads += ["/me", "/games", "/rooms", "/presets", "/leaderboard", f"/users/{ann.id}"]

        def write():
            return outcome(ann.send("POST", "/games", {"mode": "computer"}))

        fill(disk)
        assert {write() for _ in range(60)} - {"201"} == {"503 unavailable"}
        assert {outcome(ann.send("GET", path)) for path in reads} == {"200"}
        assert web.pid == first_pid

        # PostgreSQL tries one every five minutes. It may fail, but must not stop the server.
        with psycopg.connect(DataDirectory(disk / "data").database_url, autocommit=True) as admin:
            with contextlib.suppress(psycopg.InternalError):
                admin.execute("CHECKPOINT")
            assert admin.execute("SELECT 1").fetchone() == (1,)

        web.kill()  # Its successor cannot make its metrics files at all.
        fill(disk)
        eventually(lambda: is_up(http), 120)
        assert {outcome(ann.send("GET", path)) for path in reads} == {"200"}

        (disk / "filler").unlink()
        assert ann.do(game, "start")["status"] == "playing"


def is_up(http):
    with contextlib.suppress(httpx.TransportError):
        return http.get("/readyz").is_success

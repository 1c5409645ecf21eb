import stat
import subprocess
import sys
import time

import psutil
import psycopg
import pytest

from config.local.datadir import DataDirectory
from config.local.errors import LocalError
from config.local.postgres import Postgres
from config.local.process import Process, wait_until
from config.local.supervisor import Supervised
from tests.local.server import PATIENCE, plain_env, running
from tests.support.stack import Stack, copy_migrated_cluster

HOLD_SERVICES = """
import sys
from config.local.services import database_available
with database_available():
    print("up", flush=True)
    sys.stdin.read()
"""


def command_on(data):
    command = subprocess.Popen(
        [sys.executable, "-c", HOLD_SERVICES],
        env=plain_env(data.root),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    )
    assert command.stdout.readline() == b"up\n"
    return command


def test_services_last_until_their_last_user_ends_even_by_kill_9(tmp_path):
    data = DataDirectory(tmp_path / ("サイコロ, and a name too long for a socket " * 3))
    copy_migrated_cluster(data)
    with command_on(data) as first, command_on(data) as second:
        pids = [Process(data.run / f"{name}.pid").pid for name in ("postgres", "redis")]
        services = [psutil.Process(pid) for pid in pids]
        assert [each for service in services for each in service.net_connections("inet")] == []

        first.stdin.close()
        assert first.wait(PATIENCE) == 0
        assert running(services) == services
        psycopg.connect(data.database_url).close()

        second.kill()
        assert wait_until(lambda: not running(services) and not data.sockets.exists(), PATIENCE)


def test_postgres_starts_over_a_lock_file_that_names_a_living_stranger():
    with Stack(webs=0, workers=0, beat=False) as stack:
        stack.sql("CREATE TABLE kept AS SELECT 7 AS number")
        stack.sql("CHECKPOINT")
        stack.kill("postgres")
        lock_file = stack.data.cluster / "postmaster.pid"
        with subprocess.Popen(["cat"], stdin=subprocess.PIPE, user=lock_file.stat().st_uid) as cat:
            lock_file.write_text(f"{cat.pid}\n" + lock_file.read_text().partition("\n")[2])
            stack.start("postgres")
            assert cat.poll() is None
        assert stack.sql("SELECT number FROM kept") == [(7,)]


def test_a_failed_statement_leaves_no_values_in_the_log(services):
    with psycopg.connect(services.database_url) as connection:
        connection.execute("CREATE TEMP TABLE hands (a text, b text, CONSTRAINT odd CHECK (a = b))")
        with pytest.raises(psycopg.errors.CheckViolation):
            connection.execute("INSERT INTO hands VALUES ('literal-dice', %s)", ["bound-dice"])
    assert 'check constraint "odd"' in services.logs("postgres")
    assert "-dice" not in services.logs("postgres")


def test_a_damaged_cluster_is_explained_and_left_alone(tmp_path):
    data = DataDirectory(tmp_path)
    data.create()
    data.cluster.mkdir(0o700)
    (data.cluster / "postgresql.conf").touch()
    with pytest.raises(LocalError, match=r"postgres could not start: .*not a valid data directory"):
        Postgres(data).start()
    assert (data.cluster / "postgresql.conf").exists()


def test_the_data_directory_is_private_and_keeps_its_key(tmp_path):
    data = DataDirectory(tmp_path / "new")
    data.create()
    key = data.secret_key()
    data.create()
    assert len(key) >= 50
    assert data.secret_key() == key
    assert stat.S_IMODE((data.root / "secret_key").stat().st_mode) == 0o600
    assert not data.root.stat().st_mode & (stat.S_IRGRP | stat.S_IROTH)


def test_a_process_that_keeps_dying_is_retried_ever_less_often(tmp_path, monkeypatch):
    now, starts = 0, []
    monkeypatch.setattr(time, "monotonic", lambda: now)
    never_alive = Supervised(Process(tmp_path / "web.pid"), lambda: starts.append(now), now)
    for now in range(40):  # noqa: B007 - the clock above reads it
        never_alive.revive()
    assert starts == [0, 1, 4, 11, 21, 31]

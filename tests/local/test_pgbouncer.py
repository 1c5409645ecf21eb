"""The service behind a real PgBouncer, set up as docs/deployment.md says."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import psycopg
import pytest

from config.local.process import wait_until
from tests.local.server import PATIENCE, Player, one_line_cause
from tests.support.stack import Stack, free_port

PGBOUNCER = shutil.which("pgbouncer", path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"]))

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not PGBOUNCER, reason="needs pgbouncer")]


@contextmanager
def pgbouncer(stack, folder):
    """Yields the URL of each pool mode."""
    port, file = free_port(), folder / "pgbouncer.ini"
    # Root's PgBouncer must run as another user, who cannot reach the socket by its own path.
    sockets = os.open(stack.data.postgres_sockets, os.O_RDONLY)
    as_root = os.geteuid() == 0
    host = f"/proc/self/fd/{sockets}" if as_root else stack.data.postgres_sockets
    server = f"host={host} dbname=liarsdice user=liarsdice"
    file.write_text(f"""\
[databases]
transaction = {server} pool_mode=transaction pool_size=4
session = {server} pool_mode=session
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
""")
    user = [f"--user={stack.data.postgres_sockets.owner()}"] if as_root else []
    urls = {m: f"postgresql://liarsdice@127.0.0.1:{port}/{m}" for m in ("transaction", "session")}

    def answers():
        try:
            psycopg.connect(urls["session"]).close()
        except psycopg.OperationalError:
            return False
        return True

    with subprocess.Popen([PGBOUNCER, *user, file], pass_fds=[sockets]) as process:
        try:
            assert wait_until(answers, PATIENCE)
            yield urls
        finally:
            process.kill()
            os.close(sockets)


def test_restoring_playing_and_backing_up_through_a_pooler(live_stack, tmp_path):
    file = tmp_path / "games.dump"
    live_stack.run("backup", file)
    with Stack(start=False) as stack, pgbouncer(stack, tmp_path) as urls:
        stack.extra_env |= {
            "DATABASE_URL": urls["transaction"],
            "LIARSDICE_DB_PREPARE": "off",
            "PGOPTIONS": "",
        }
        stack.run("restore", file)
        stack.start(*stack.parts)
        player = Player(stack.url)
        game = player.play_game()
        assert game in player.http.get("/games/export").raise_for_status().text
        assert wait_until(lambda: player.get("/me") and counted(stack, game), PATIENCE)

        assert "PostgreSQL itself" in one_line_cause(stack.run("backup", file, check=False))
        stack.run("backup", file, env={"DATABASE_URL": urls["session"]})
        stack.run("backup", file, env={"DATABASE_URL": stack.database_url})
        player.play_game()
        stack.run("audit")
        assert '"level":"error"' not in stack.logs()


def counted(stack, game):
    return stack.sql("SELECT 1 FROM games_tally WHERE game_id = %s", [game])

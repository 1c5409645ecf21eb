import signal
import sys

import httpx
import psutil
import pytest

from config.local.datadir import DataDirectory
from config.local.network import network_hosts
from config.local.process import Process, wait_until
from tests.local.server import (
    PATIENCE,
    ROOT,
    Player,
    Server,
    admin_can_sign_in,
    described,
    one_line_cause,
    plain_env,
    run,
    running,
)
from tests.support.stack import Stack, copy_migrated_cluster, free_port, liarsdice


def status(url, **headers):
    try:
        options = {"trust_env": False, "verify": False, "timeout": 60}
        return httpx.get(url, headers=headers, **options).status_code
    except httpx.TransportError:
        return None


@pytest.mark.slow
def test_a_data_directory_from_first_start_through_a_crash_to_ctrl_c(tmp_path):
    """One story, because each start costs seconds."""
    data = DataDirectory(tmp_path / "my games")
    env = plain_env(data.root)
    # A package of the same name in the working directory must not be imported for ours.
    (tmp_path / "config.py").write_text("raise SystemExit('shadowed')")

    with Server(env, liarsdice("serve", "--host", "0.0.0.0"), cwd=tmp_path) as first:
        assert f"{first.url}/" in first.output
        assert admin_can_sign_in(first.url, first.password)
        for host in network_hosts("0.0.0.0"):
            assert f"http://{host}:{first.port}/" in first.output
            assert status(f"{first.url}/api/v1/presets", Host=f"{host}:{first.port}") == 200
        assert status(f"{first.url}/api/v1/presets", Host="elsewhere.example") == 400
        player = Player(first.url)
        game = player.play_game()

        busy = run(liarsdice("serve", "--port", first.port), plain_env(tmp_path / "other"))
        assert f"Port {first.port} is already in use" in one_line_cause(busy)
        taken = run(liarsdice("serve", "--port", free_port()), env)
        assert f"{data.root} is in use" in one_line_cause(taken)

        query = ["dbshell", "--", "-Atc", "SELECT DISTINCT game_id FROM games_event"]
        assert run([sys.executable, ROOT / "manage.py", *query], env).stdout.split() == [game]
        assert status(f"{first.url}/readyz") == 200

        # Its janitor too, so that the next start finds everything still running.
        orphans = first.descendants()
        first.process.send_signal(signal.SIGSTOP)
        module = "config.local.directory_lock"
        [janitor] = [p for p, words in described(orphans, "cmdline").items() if module in words]
        janitor.kill()
        first.stop(signal.SIGKILL)

    with Server(env, port=first.port) as second:
        assert second.password is None
        assert player.get(f"/games/{game}")["status"] == "finished"

        names = ("postgres", "redis", "web", "worker", "beat")
        parts = [Process(data.run / f"{name}.pid") for name in names]
        before = [part.pid for part in parts]
        for part in parts:
            part.send(signal.SIGKILL)
        assert wait_until(lambda: all(part.pid not in (None, *before) for part in parts), PATIENCE)
        assert wait_until(lambda: status(f"{second.url}/readyz") == 200, PATIENCE), second.output
        player.play_game()

        children = second.descendants()
        assert second.stop(signal.SIGINT) == 0
        assert wait_until(lambda: not running(children + orphans), PATIENCE)


@pytest.mark.release
def test_serve_uses_the_services_it_is_given(tmp_path):
    with Stack(webs=0, workers=0, beat=False, migrated=False) as given:
        env = plain_env(tmp_path, DATABASE_URL=given.database_url, REDIS_URL=given.redis_url)
        with Server(env) as server:
            game = Player(server.url).play_game()
            names = described(server.descendants(), "name").values()
            assert not set(names) & {"postgres", "redis-server", "valkey-server"}
        assert given.sql("SELECT DISTINCT game_id::text FROM games_event") == [(game,)]
        assert not DataDirectory(tmp_path).cluster.exists()


@pytest.mark.release
def test_demo_fills_a_directory_of_its_own_and_deletes_it(tmp_path):
    mine, temporary = tmp_path / "mine", tmp_path / "temporary"
    temporary.mkdir()
    nowhere = f"postgresql:///liarsdice?host={tmp_path}"
    env = plain_env(mine, DATABASE_URL=nowhere, TMPDIR=str(temporary))
    with Server(env, liarsdice("demo")) as server:
        assert admin_can_sign_in(server.url, server.password)
        assert Player(server.url).get("/leaderboard")["results"]
        assert list(temporary.glob("liarsdice-demo-*"))
    assert not mine.exists()
    assert not list(temporary.glob("liarsdice-demo-*"))


@pytest.mark.release
def test_web_alone_lifts_the_open_files_limit_and_cleans_up_after_sigterm(tmp_path):
    data, port = DataDirectory(tmp_path / "data"), free_port()
    copy_migrated_cluster(data)
    env = plain_env(data.root, TMPDIR=str(tmp_path))
    limited = ["sh", "-c", 'ulimit -Sn 256; exec "$@"', "sh", *liarsdice("web", "--port", port)]
    with psutil.Popen(limited, env=env) as web:
        try:
            assert wait_until(lambda: status(f"http://127.0.0.1:{port}/readyz") == 200, PATIENCE)
            soft, hard = web.rlimit(psutil.RLIMIT_NOFILE)
            assert soft >= min(hard, 10_000)
            assert list(tmp_path.glob("liarsdice-metrics-*"))
            children = web.children(recursive=True)
        finally:
            web.terminate()
        assert web.wait(PATIENCE) == 0
    assert wait_until(lambda: not running(children), PATIENCE)
    assert not list(tmp_path.glob("liarsdice-metrics-*"))

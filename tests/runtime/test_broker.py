"""Celery on the Redis that REDIS_URL names, beside other applications."""

import os
import subprocess
import sys
from contextlib import contextmanager

import celery
import pytest
from kombu.exceptions import OperationalError

from config import redis
from config.celery import app
from config.local.binaries import redis_server
from config.local.process import wait_until
from games import tasks
from games.scheduling import shared_queue, wakeups
from tests.support.players import PATIENCE
from tests.support.stack import free_port


def enqueue():
    with app.connection_for_write() as connection:
        wakeups.enqueue("games.heartbeat", connection=connection)


@pytest.fixture(scope="module")
def tls_redis(tmp_path_factory):
    """Its plain port, its TLS port, and its certificate, which names only localhost."""
    folder, plain, secure = tmp_path_factory.mktemp("redis"), free_port(), free_port()
    certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert"
    name = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"]
    subprocess.run(["openssl", *certify.split(), *name], cwd=folder, check=True)
    options = f"""--bind 127.0.0.1 --port {plain} --tls-port {secure} --tls-auth-clients no
        --tls-cert-file cert --tls-key-file key --requirepass p@ss --logfile log"""
    with subprocess.Popen([redis_server(), *options.split()], cwd=folder) as server:
        try:
            log = folder / "log"
            assert wait_until(lambda: log.exists() and "Ready" in log.read_text(), PATIENCE)
            yield {"plain": plain, "secure": secure, "cert": folder / "cert"}
        finally:
            server.kill()


@pytest.mark.parametrize(
    "url",
    [
        "redis://:p%40ss@127.0.0.1:{plain}/1",
        "redis://:p%40ss@127.0.0.1:{plain}?db=3",
        "rediss://:p%40ss@localhost:{secure}/4?ssl_ca_certs={cert}",
        "rediss://:p%40ss@127.0.0.1:{secure}/5?ssl_cert_reqs=none",
        "{socket}?db=2",
    ],
)
@pytest.mark.usefixtures("patient_redis")
def test_tasks_go_where_every_other_client_looks(settings, services, tls_redis, url):
    settings.REDIS_URL = url.format(socket=services.redis_url, **tls_redis)
    enqueue()
    assert wakeups.backlog() == 1


@pytest.mark.parametrize(
    "url",
    [
        pytest.param("rediss://:p%40ss@localhost:{secure}", id="unknown issuer"),
        pytest.param("rediss://:p%40ss@127.0.0.1:{secure}?ssl_ca_certs={cert}", id="wrong name"),
    ],
)
@pytest.mark.usefixtures("patient_redis")
def test_celery_checks_the_certificate(settings, tls_redis, url):
    settings.REDIS_URL = url.format(**tls_redis)
    with pytest.raises(OperationalError, match="CERTIFICATE_VERIFY_FAILED"):
        enqueue()


@pytest.mark.usefixtures("patient_redis")
def test_celerys_own_variables_are_ignored(services, tmp_path):
    script = "from config.celery import app; app.send_task('games.heartbeat', ignore_result=True)"
    elsewhere = dict.fromkeys(
        ["CELERY_BROKER_URL", "CELERY_RESULT_BACKEND"], f"redis+socket://{tmp_path}/absent.sock"
    )
    subprocess.run([sys.executable, "-c", script], env=os.environ | elsewhere, check=True)
    assert wakeups.backlog() >= 1


@contextmanager
def stock_celery(stack):
    url = stack.redis_url.replace("unix://", "redis+socket://")
    with celery.Celery(broker=url, set_as_current=False) as other:
        yield other


@pytest.mark.usefixtures("patient_redis")
def test_our_tasks_leave_the_default_queue_and_those_of_others_stay(services, monkeypatch):
    monkeypatch.setattr(shared_queue, "PAGE", 2)
    with stock_celery(services) as other:
        for name in ("games.fold", "shop.mail", "games.scores", "games.clean_up", "shop.bill"):
            other.send_task(name)
    client = redis.client(PATIENCE)
    client.lpush("celery", "not a task")
    before = client.lrange("celery", 0, -1)
    for _ in range(4):
        tasks.adopt_tasks()
    assert client.lrange("celery", 0, -1) == [before[n] for n in (0, 1, 3, 4)]
    assert {before[2], before[5]} <= set(client.lrange(wakeups.queue_key(), 0, -1))


def test_a_worker_runs_a_task_that_an_earlier_release_queued(live_stack):
    live_stack.sql(
        "INSERT INTO games_presence (game_id, user_id, seen_at)"
        " VALUES (gen_random_uuid(), gen_random_uuid(), '2001-01-01')"
    )
    with stock_celery(live_stack) as other:
        other.send_task("shop.mail")
        other.send_task("games.clean_up")
        stale = "SELECT 1 FROM games_presence WHERE seen_at = '2001-01-01'"
        assert wait_until(lambda: not live_stack.sql(stale), PATIENCE)
        with other.connection_for_read() as connection:
            assert connection.SimpleQueue("celery").get_nowait().headers["task"] == "shop.mail"

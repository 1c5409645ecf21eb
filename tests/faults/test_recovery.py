"""What a short outage cannot show: back-offs, hangs, and errors that nobody expected."""

import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import kombu
import pytest
from celery.utils.imports import symbol_by_name
from django.core.management import call_command
from django.db import OperationalError, close_old_connections, connection
from kombu.exceptions import OperationalError as BrokerError

from config.celery import app
from config.local.process import wait_until
from config.runtime.postgresql import base, watch
from games.engine import initial_state
from games.management.commands import sweep
from games.scheduling import due_queue, sweeper, wakeups
from games.store import Log
from tests.faults.injection import PATIENCE_SECONDS, frozen

ERRORS = [OperationalError(), BrokerError(), TimeoutError(), AttributeError(), KeyError()]


def test_a_worker_tries_redis_as_often_after_a_long_outage(monkeypatch, tmp_path):
    class OutageOver(BaseException):
        pass

    slept = []

    def sleep(seconds):
        slept.append(seconds)
        if sum(slept) > 60:
            raise OutageOver

    monkeypatch.setattr("kombu.utils.functional.sleep", sleep)
    broker = kombu.Connection(f"redis+socket://{tmp_path}/absent.sock")
    consumer = mock.MagicMock(app=app)
    with (
        mock.patch.object(broker, "_connection_factory", side_effect=ConnectionError) as tries,
        pytest.raises(OutageOver),
    ):
        symbol_by_name(app.conf.worker_consumer).ensure_connected(consumer, broker)
    assert tries.call_count >= 50


def test_the_sweeper_outlives_any_error(monkeypatch):
    stops, errors = {}, list(ERRORS)

    def any_waiting(now):
        if errors:
            raise errors.pop()
        stops[signal.SIGTERM]()
        return True

    monkeypatch.setattr(sweep.signal, "signal", stops.__setitem__)
    monkeypatch.setattr(sweeper, "RETRY_SECONDS", 0)
    monkeypatch.setattr(sweeper, "connection", mock.Mock(**{"close.side_effect": OperationalError}))
    monkeypatch.setattr(due_queue, "any_waiting", any_waiting)
    monkeypatch.setattr(wakeups, "backlog", lambda: 0)
    with mock.patch.object(wakeups, "enqueue") as enqueue:
        call_command("sweep")
    enqueue.assert_any_call(wakeups.RUN_DUE_TASK, mock.ANY, eta=None)


def test_the_dispatch_thread_outlives_any_error(monkeypatch):
    errors, sent = list(ERRORS), threading.Event()

    def send(*_):
        if errors:
            raise errors.pop()
        sent.set()

    def commit_is_announced():
        wakeups.after_commit(Log(initial_state("game"), ()))
        return sent.is_set()

    monkeypatch.setattr(wakeups, "_RETRY_SECONDS", 0)
    monkeypatch.setattr(wakeups, "_send", send)
    assert wait_until(commit_is_announced, PATIENCE_SECONDS)


@pytest.mark.django_db(transaction=True)
def test_a_hung_postgresql_gives_503_and_then_serves_again(services, client):
    def status():
        try:
            return client.get("/readyz").status_code
        finally:
            connection.close()  # As after a real request.

    assert status() == 200
    with frozen("postgres", services):
        assert [status(), status(), status()] == [503] * 3
    assert wait_until(lambda: status() == 200, PATIENCE_SECONDS)


@pytest.mark.django_db
def test_a_long_query_is_not_taken_for_a_hang():
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1, pg_sleep(%s::float)", [watch.QUIET_SECONDS * 2])
        assert cursor.fetchone()[0] == 1


@pytest.mark.django_db(transaction=True)
def test_a_thread_keeps_its_connection_until_the_server_ends_it(services, monkeypatch):
    def backend_of_next_request():
        close_old_connections()
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_backend_pid()")
            [backend] = cursor.fetchone()
        close_old_connections()
        return backend

    monkeypatch.setattr(connection, "keeps_connection", True)
    monkeypatch.setattr(base, "_refused_at", {})
    first = backend_of_next_request()
    assert connection.connection is not None
    assert backend_of_next_request() == first
    services.sql("SELECT pg_terminate_backend(%s, 10000)", [first])
    assert backend_of_next_request() != first


@pytest.mark.django_db(transaction=True)
def test_nobody_waits_for_a_connection_that_an_idle_thread_keeps(services, monkeypatch):
    def serve_one_request():
        connection.keeps_connection = True
        connection.ensure_connection()
        close_old_connections()

    monkeypatch.setattr(base, "_refused_at", {})
    monkeypatch.setattr(base, "LONGEST_WAIT", 10)
    connection.close()
    with ThreadPoolExecutor(1) as regular:
        regular.submit(serve_one_request).result()
        services.stop("postgres")
        try:
            started = time.monotonic()
            with pytest.raises(OperationalError):
                connection.ensure_connection()
            assert time.monotonic() - started < base.LONGEST_WAIT
        finally:
            services.start("postgres")
            regular.submit(lambda: connection.close()).result()


@pytest.mark.django_db(transaction=True)
def test_no_thread_keeps_a_connection_while_the_server_has_none_to_spare(monkeypatch):
    monkeypatch.setattr(connection, "keeps_connection", True)
    monkeypatch.setattr(base, "_refused_at", {connection.pool.name: time.monotonic()})
    connection.ensure_connection()
    close_old_connections()
    assert connection.connection is None

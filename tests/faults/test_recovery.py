"""What a short outage cannot show: back-offs, hangs, and errors that nobody expected."""

import signal
import threading
import time
from unittest import mock

import kombu
import pytest
from celery.utils.imports import symbol_by_name
from django.core.management import call_command
from django.db import OperationalError, connection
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
    consumer = mock.MagicMock()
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
def test_a_long_query_is_not_taken_for_a_hang(monkeypatch):
    monkeypatch.setattr(watch, "QUIET_SECONDS", 0.05)
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1, pg_sleep(%s::float)", [watch.QUIET_SECONDS * 8])
        assert cursor.fetchone()[0] == 1


def test_a_query_past_its_deadline_shortens_the_wait_of_those_already_sent(monkeypatch):
    pool, clock = mock.Mock(), mock.Mock()
    monkeypatch.setattr(watch, "time", clock)
    monkeypatch.setattr(watch, "_query_seconds", 10)
    watcher = watch.Watch(pool, {})

    def overdue(at, *started):
        clock.monotonic.return_value = at
        return [each for each in started if watcher.is_overdue(each)]

    assert overdue(9.9, 0, 5, 9) == []
    assert overdue(10.1, 0, 5, 9) == [0, 5]
    assert overdue(12.1, 9, 10.2) == [9]
    assert overdue(20, 10.2) == []
    assert pool.drain.call_count == 1


@pytest.mark.django_db(transaction=True)
def test_a_connection_that_the_server_ended_is_not_handed_out(services):
    def backend_of_next_request():
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_backend_pid()")
            [backend] = cursor.fetchone()
        connection.close()
        return backend

    first = backend_of_next_request()
    services.sql("SELECT pg_terminate_backend(%s, 10000)", [first])
    assert first not in [backend_of_next_request() for _ in range(connection.pool.max_size)]


@pytest.mark.django_db(transaction=True)
def test_nobody_waits_long_for_a_server_that_refuses_connections(services, monkeypatch):
    monkeypatch.setattr(base, "LONGEST_WAIT", 10)
    connection.close()
    services.stop("postgres")
    try:
        started = time.monotonic()
        with pytest.raises(OperationalError):
            connection.ensure_connection()
        assert time.monotonic() - started < base.LONGEST_WAIT
    finally:
        services.start("postgres")

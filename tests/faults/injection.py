"""The faults. Each is a context manager: the part is broken inside it, and back after it."""

import random
import time
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple

import httpx
import psutil
import redis

from config.local.process import wait_until

PATIENCE_SECONDS = 90


def _family(stack, name):
    """PostgreSQL's children have sessions of their own, so a signal to its group misses them."""
    parent = psutil.Process(stack.pid(name))
    parent.suspend()  # It must not start another child meanwhile.
    return [parent, *parent.children(recursive=True)]


def _each(processes, action):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            action(process)


@contextmanager
def killed(name, stack):
    _each(_family(stack, name), psutil.Process.kill)
    assert wait_until(lambda: not stack.part(name).alive, PATIENCE_SECONDS)
    yield
    stack.start(name)


@contextmanager
def frozen(name, stack):
    family = _family(stack, name)
    _each(family, psutil.Process.suspend)
    try:
        yield
    finally:
        _each(family, psutil.Process.resume)


@contextmanager
def emptied(stack):
    stack.empty_redis()
    yield
    stack.empty_redis()


@contextmanager
def filled(stack):
    with redis.Redis.from_url(stack.redis_url) as client:
        client.config_set("maxmemory", 1)
        try:
            yield
        finally:
            client.config_set("maxmemory", 0)


@contextmanager
def silenced(stack):
    stack.relay.silence()
    yield


@contextmanager
def read_only(stack):
    """As in a failover: a session that was opened meanwhile stays read-only for good."""
    sessions = (
        "SELECT pid FROM pg_stat_activity WHERE application_name <> 'tests' AND usename = user"
    )
    stack.sql("ALTER DATABASE liarsdice SET default_transaction_read_only = on")
    try:
        stack.sql(f"SELECT pg_terminate_backend(pid) FROM ({sessions} AND datid > 0) AS parts")
        yield
    finally:
        stack.sql("ALTER DATABASE liarsdice RESET default_transaction_read_only")


FAULTS = {
    "kill web0": partial(killed, "web0"),
    "kill web1": partial(killed, "web1"),
    "kill worker0": partial(killed, "worker0"),
    "kill worker1": partial(killed, "worker1"),
    "kill beat": partial(killed, "beat"),
    "kill redis": partial(killed, "redis"),
    "empty redis": emptied,
    "fill redis": filled,
    "freeze redis": partial(frozen, "redis"),
    "kill postgres": partial(killed, "postgres"),
    "freeze postgres": partial(frozen, "postgres"),
    "silence postgres": silenced,
    "read-only postgres": read_only,
}


class Outage(NamedTuple):
    fault: str
    began: float
    ended: float  # When the repair began.
    api_seconds: float  # From the part's return until every web process was ready.
    overdue: int  # Games that waited for a worker at the part's return.
    cpu_seconds: float  # From the part's return until the last of those had moved.


def plan(seed, count, longest):
    """(fault, seconds) pairs. Every fault has its turn before any has another."""
    rng, faults = random.Random(seed), []
    while len(faults) < count:
        faults += rng.sample(list(FAULTS), len(FAULTS))
    return [(fault, rng.uniform(longest / 10, longest)) for fault in faults[:count]]


def inject(stack, fault, seconds):
    """Strike in the middle of play, and wait until the service has caught up by itself."""
    await_play(stack)
    with FAULTS[fault](stack):
        began = time.monotonic()
        time.sleep(seconds)
        ended = time.monotonic()
    back = time.monotonic()
    overdue = _overdue(stack)
    _await(lambda: all(map(_is_ready, stack.urls)), f"the API did not recover from: {fault}")
    _await(lambda: not stack.relay.silent_clients, f"dead connections outlived: {fault}")
    api_seconds = time.monotonic() - back
    _await(lambda: not overdue & _overdue(stack), f"the CPUs did not resume after: {fault}")
    cpu_seconds = time.monotonic() - back
    if dead := [name for name, part in stack.parts.items() if not part.alive]:
        raise TimeoutError(f"{', '.join(dead)} died of: {fault}")
    return Outage(fault, began, ended, api_seconds, len(overdue), cpu_seconds)


def await_play(stack):
    count = "SELECT sum(version) FROM games_game"
    before = stack.sql(count)
    _await(lambda: stack.sql(count) != before, "play has stopped")


def await_tasks(stack):
    """Play goes on without tasks, so only a periodic one shows that they run."""
    beat = "SELECT seen_at FROM games_heartbeat WHERE role = 'worker'"
    before = stack.sql(beat)
    _await(lambda: stack.sql(beat) != before, "tasks have stopped")


def _overdue(stack):
    return set(stack.sql("SELECT id, version FROM games_game WHERE due_at <= now()"))


def _is_ready(url):
    with suppress(httpx.TransportError):
        return httpx.get(f"{url}/readyz", trust_env=False, verify=False).is_success
    return False


def _await(condition, complaint):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(complaint)
        time.sleep(0.1)

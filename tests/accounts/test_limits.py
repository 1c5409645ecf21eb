"""Two Limit objects with one name stand for two processes: they share only Redis."""

import socket
import time
from contextlib import suppress

import pytest
import redis

from accounts.errors import LimitReached
from accounts.limits import Limit, SharedCounts, network_of


@pytest.fixture(autouse=True)
def limits(settings, services, monkeypatch):
    monkeypatch.setattr("accounts.limits._shared_counts", SharedCounts())
    settings.THROTTLE = True
    settings.RATE_LIMITS = {"test": (10, 600)}


def process(**options):
    return Limit("test", "Too many.", **options)


def passed(limits, attempts, subject="ann"):
    count = 0
    for attempt in range(attempts):
        with suppress(LimitReached):
            limits[attempt % len(limits)].take(subject)
            count += 1
    return count


@pytest.mark.usefixtures("patient_redis")
def test_processes_share_one_budget_for_each_subject():
    both = [process(), process()]
    assert passed(both, 30) == 10
    assert passed(both, 30, "bob") == 10
    with pytest.raises(LimitReached) as reached:
        process().check("ann")
    assert 500 < reached.value.wait <= 600


def test_the_budget_returns_when_its_window_ends(settings):
    settings.RATE_LIMITS = {"test": (1, 0.2)}
    limit = process()
    while passed([limit], 1):
        pass
    give_up = time.monotonic() + 30
    while not passed([limit], 1):
        assert time.monotonic() < give_up
        time.sleep(0.02)


@pytest.mark.usefixtures("patient_redis")
def test_batches_spare_redis_and_overshoot_by_at_most_one_each(settings):
    settings.RATE_LIMITS = {"test": (500, 600)}
    with redis.Redis.from_url(settings.REDIS_URL) as client:
        client.config_resetstat()
        assert 500 <= passed([process(batch=50), process(batch=50)], 1000) <= 600
        assert client.info("commandstats")["cmdstat_eval"]["calls"] == 1000 / 50


def test_emptying_redis_gives_no_fresh_budget(services):
    limit = process()
    assert passed([limit], 7) == 7
    services.empty_redis()
    assert passed([limit], 20) == 3


def test_limits_hold_with_redis_down(settings, tmp_path):
    settings.REDIS_URL = f"unix://{tmp_path}/nothing"
    assert passed([process()], 30) == 10


def test_a_frozen_redis_is_waited_for_once(settings):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        settings.REDIS_URL = f"redis://127.0.0.1:{silent.getsockname()[1]}"
        assert passed([process()], 30) == 10
        silent.setblocking(False)
        silent.accept()[0].close()
        with pytest.raises(BlockingIOError):
            silent.accept()


@pytest.mark.usefixtures("patient_redis")
def test_redis_holds_no_subject_and_every_count_expires(settings):
    process().take("203.0.113.9 ann")
    process().check("never hit")
    with redis.Redis.from_url(settings.REDIS_URL) as client:
        (key,) = client.keys()
        assert b"203.0" not in key
        assert b"ann" not in key
        assert 0 < client.ttl(key) <= 600


def test_switching_throttles_off_lifts_the_limit(settings):
    settings.THROTTLE = False
    assert passed([process()], 30) == 30


def test_an_ipv6_subscriber_is_one_network():
    assert network_of("2001:db8:0:1::5") == network_of("2001:db8:0:1:ffff::9")
    assert network_of("2001:db8:0:1::5") != network_of("2001:db8:0:2::5")
    assert network_of("::ffff:203.0.113.9") == network_of("203.0.113.9") == "203.0.113.9"
    assert network_of("junk") == network_of("other junk") != network_of("203.0.113.9")

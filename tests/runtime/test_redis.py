import socket

import pytest
from django.core.cache import cache

from config import redis

READS = [lambda: redis.client().get("key"), lambda: cache.get("key")]


@pytest.mark.parametrize("read", READS, ids=["client", "cache"])
def test_a_frozen_redis_is_tried_once(settings, read):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        settings.REDIS_URL = f"redis://127.0.0.1:{silent.getsockname()[1]}"
        settings.CACHES = {"default": redis.cache_settings(settings.REDIS_URL)}
        with pytest.raises(redis.ERRORS, match="Timeout"):
            read()
        silent.setblocking(False)
        silent.accept()[0].close()
        with pytest.raises(BlockingIOError):
            silent.accept()


def test_connections_that_died_while_idle_are_replaced(services):
    assert [read() for read in READS] == [None, None]
    services.restart("redis")
    assert [read() for read in READS] == [None, None]


def test_the_cache_keeps_bytes_and_holds_no_pickle(services):
    cache.set("key", b"\x00\xff")
    assert cache.get("key") == b"\x00\xff"
    assert redis.client().get(cache.make_key("key")) == b"\xc4\x02\x00\xff"  # MessagePack

import socket

import pytest
from django.core.cache import cache

from config import redis


def test_a_frozen_redis_is_tried_once(settings):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        settings.REDIS_URL = f"redis://127.0.0.1:{silent.getsockname()[1]}"
        with pytest.raises(redis.ERRORS, match="Timeout"):
            redis.client().get("key")
        silent.setblocking(False)
        silent.accept()[0].close()
        with pytest.raises(BlockingIOError):
            silent.accept()


@pytest.mark.usefixtures("patient_redis")
def test_connections_that_died_while_idle_are_replaced(services):
    assert redis.client().get("key") is None
    services.restart("redis")
    assert redis.client().get("key") is None


@pytest.mark.usefixtures("patient_redis")
def test_the_cache_takes_no_room_in_redis(services):
    cache.set("review", b"long")
    assert cache.get("review") == b"long"
    assert redis.client().keys("*review*") == []

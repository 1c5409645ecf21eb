"""Reviews of games that are over. Redis keeps them; without it they are made each time."""

import hashlib
import logging
import zlib
from datetime import timedelta
from functools import cache
from pathlib import Path
from typing import cast

import msgspec
import redis
from django.conf import settings
from redis.backoff import NoBackoff
from redis.retry import Retry

import games
from games import store
from games.engine.table import guards
from games.review import analysis

logger = logging.getLogger(__name__)

KEPT_FOR = timedelta(days=1)
_REDIS_TIMEOUT = 0.2
_ANALYSIS_FILES = ("review/*.py", "cpu/*.py", "cpu/data/*.npz")


def review_json(game_id: str) -> bytes:
    """The review, encoded. Refuses with `wrong_phase` while the game is live."""
    state, events = store.load(game_id)
    guards.require_over(state)
    key = f"liarsdice:review:{analysis_release()}:{state.id}:{state.version}:{state.head}"
    client, body = _redis(settings.REDIS_URL), None
    try:
        if kept := cast("bytes | None", client.get(key)):
            return zlib.decompress(kept)
        body = msgspec.json.encode(analysis.review(events))
        client.set(key, zlib.compress(body), ex=KEPT_FOR)
    except redis.RedisError as error:
        logger.warning("A review goes uncached: %s", error)
    return body or msgspec.json.encode(analysis.review(events))


@cache
def analysis_release() -> str:
    """Changes with the analysis's code and weights, so no release serves another's reviews."""
    digest = hashlib.sha256()
    for pattern in _ANALYSIS_FILES:
        for path in sorted(Path(games.__file__).parent.glob(pattern)):
            digest.update(path.read_bytes())
    return f"{analysis.METHOD}-{digest.hexdigest()[:12]}"


@cache
def _redis(url: str) -> redis.Redis:
    return redis.Redis.from_url(
        url,
        socket_timeout=_REDIS_TIMEOUT,
        socket_connect_timeout=_REDIS_TIMEOUT,
        retry=Retry(NoBackoff(), 1),  # Once more, for a connection that died while idle.
    )

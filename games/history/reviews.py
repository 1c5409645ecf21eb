"""Reviews of games that are over. They are cached, or made each time while Redis is down."""

import functools
import hashlib
import logging
import zlib
from datetime import timedelta
from pathlib import Path

import msgspec
from django.core.cache import cache

import games
from config import redis
from games import store
from games.engine.table import guards
from games.review import analysis

logger = logging.getLogger(__name__)

KEPT_FOR = timedelta(days=1)
_ANALYSIS_FILES = ("review/*.py", "cpu/*.py", "cpu/data/*.npz")


def review_json(game_id: str) -> bytes:
    """The review, encoded. Refuses with `wrong_phase` while the game is live."""
    state, events = store.load(game_id)
    guards.require_over(state)
    key = f"review:{analysis_release()}:{state.id}:{state.version}:{state.head}"
    body = None
    try:
        if kept := cache.get(key):
            return zlib.decompress(kept)
        body = msgspec.json.encode(analysis.review(events))
        cache.set(key, zlib.compress(body), KEPT_FOR.total_seconds())
    except redis.ERRORS as error:
        logger.warning("A review goes uncached: %s", error)
    return body or msgspec.json.encode(analysis.review(events))


@functools.cache
def analysis_release() -> str:
    """A digest of the analysis's code and weights, so that no release serves another's reviews."""
    digest = hashlib.sha256()
    for pattern in _ANALYSIS_FILES:
        for path in sorted(Path(games.__file__).parent.glob(pattern)):
            digest.update(path.read_bytes())
    return f"{analysis.METHOD}-{digest.hexdigest()[:12]}"

"""Reviews of games that are over, kept in the cache once made."""

import functools
import hashlib
import zlib
from datetime import timedelta
from pathlib import Path

import msgspec
from django.core.cache import cache

import games
from games import store
from games.engine.table import guards
from games.review import analysis

KEPT_FOR = timedelta(days=1)
_ANALYSIS_FILES = ("review/*.py", "cpu/*.py", "cpu/data/*.npz")


def review_json(game_id: str) -> bytes:
    """The review, encoded. Refuses with `wrong_phase` while the game is live."""
    state, events = store.load(game_id)
    guards.require_over(state)
    key = f"review:{analysis_release()}:{state.id}:{state.version}:{state.head}"
    if kept := cache.get(key):
        return zlib.decompress(kept)
    body = msgspec.json.encode(analysis.review(events))
    cache.set(key, zlib.compress(body), KEPT_FOR.total_seconds())
    return body


@functools.cache
def analysis_release() -> str:
    """A digest of the analysis's code and weights, so that no release serves another's reviews."""
    digest = hashlib.sha256()
    for pattern in _ANALYSIS_FILES:
        for path in sorted(Path(games.__file__).parent.glob(pattern)):
            digest.update(path.read_bytes())
    return f"{analysis.METHOD}-{digest.hexdigest()[:12]}"

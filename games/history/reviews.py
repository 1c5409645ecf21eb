"""Reviews of games that are over. Each is made once, and kept in PostgreSQL for every process."""

import functools
import hashlib
import zlib
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from time import sleep

import msgspec
from django.db import OperationalError
from django.utils import timezone

import games
from games import store
from games.engine import Event, Refusal
from games.engine.refusals import gettext_noop
from games.engine.table import guards
from games.models.reviews import StoredReview
from games.review import analysis, details
from games.review.shapes import MoveDetail

_ANALYSIS_FILES = ("review/*.py", "cpu/*.py", "cpu/data/*.npz")
# How long other requests wait for the one that is making a review, in case its process has died.
_LEASE, _LEASE_PER_EVENT = timedelta(seconds=5), timedelta(milliseconds=6)
_WAIT_SECONDS = 0.1


def review_json(game_id: str) -> bytes:
    """The review, encoded. Refuses with `wrong_phase` while the game is live."""
    if body := _stored(game_id):
        return body
    events = _events_once_over(game_id)
    # While the database takes no writes, the review is made and not kept.
    with suppress(OperationalError):
        while not _lease(game_id, _LEASE + len(events) * _LEASE_PER_EVENT):
            if body := _stored(game_id):
                return body
            sleep(_WAIT_SECONDS)
    body = msgspec.json.encode(analysis.review(events))
    with suppress(OperationalError):
        StoredReview(game_id, analysis_release(), zlib.compress(body), timezone.now()).save()
    return body


def move_detail(game_id: str, version: int) -> MoveDetail:
    """Refuses with `wrong_phase` while the game is live."""
    if detail := details.detail(_events_once_over(game_id), version):
        return detail
    raise Refusal("not_found", gettext_noop("This game has no move with this version."))


@functools.cache
def analysis_release() -> str:
    """A digest of the analysis's code and weights, so that no release serves another's reviews."""
    digest = hashlib.sha256()
    for pattern in _ANALYSIS_FILES:
        for path in sorted(Path(games.__file__).parent.glob(pattern)):
            digest.update(path.read_bytes())
    return f"{analysis.METHOD}-{digest.hexdigest()[:12]}"


def _stored(game_id: str) -> bytes | None:
    row = StoredReview.objects.filter(game_id=game_id, release=analysis_release()).first()
    return zlib.decompress(row.body) if row else None


def _lease(game_id: str, length: timedelta) -> bool:
    """Take on making the review, unless another request has. A lock would need a transaction."""
    now = timezone.now()
    StoredReview.objects.get_or_create(game_id=game_id, defaults={"leased_until": now})
    free = StoredReview.objects.filter(game_id=game_id, leased_until__lte=now)
    return bool(free.exclude(release=analysis_release()).update(leased_until=now + length))


def _events_once_over(game_id: str) -> tuple[Event, ...]:
    state, events = store.load(game_id)
    guards.require_over(state)
    return events

import msgspec
from django.utils import timezone

from games.engine import public_events, view
from games.engine.visibility import Names
from games.store import Log

KEEP_ALIVE = b": keep-alive\n\n"


def frame(log: Log, user: str, after: int, names: Names) -> bytes:
    """The events after version `after`, and the game as `user` may know it.

    A log always ends with a whole command, so no frame splits one.
    """
    state, events = log
    update = {
        "events": public_events(state, events[after:]),
        "game": view(state, user, timezone.now(), names),
    }
    return b"event: update\nid: %d\ndata: %b\n\n" % (state.version, msgspec.json.encode(update))

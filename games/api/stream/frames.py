"""What a stream sends."""

from typing import Annotated, TypedDict

import msgspec
from django.utils import timezone

from games.engine import public_events, view
from games.engine.events.envelope import EventDict
from games.engine.rules.outcomes import Outcome
from games.engine.views import View
from games.engine.visibility import Names, outcomes_of
from games.store import Log

KEEP_ALIVE = b": keep-alive\n\n"


class StreamUpdate(TypedDict):
    """The `data` of a frame."""

    events: Annotated[list[EventDict], "Those since the last frame."]
    outcomes: Annotated[list[Outcome], "One for each `dice_revealed` in `events`."]
    game: View


def frame(log: Log, user: str, after: int, names: Names) -> bytes:
    """The events after version `after`, and the game as `user` may know it.

    A log always ends with a whole command, so no frame splits one.
    """
    state, events = log
    new = events[after:]
    update: StreamUpdate = {
        "events": public_events(state, new),
        "outcomes": outcomes_of(new),
        "game": view(state, user, timezone.now(), names),
    }
    return b"event: update\nid: %d\ndata: %b\n\n" % (state.version, msgspec.json.encode(update))

"""What a game's stream sends."""

from typing import Annotated, NotRequired, TypedDict

import msgspec
from django.utils import timezone

from games.engine import public_events, view
from games.engine.events.envelope import EventDict
from games.engine.rules.outcomes import Outcome
from games.engine.views import View
from games.engine.visibility import Names, insiders, outcomes_of
from games.play.hearing import Unheard, without_talk
from games.store import Log


class StreamUpdate(TypedDict):
    """The `data` of a frame."""

    events: Annotated[list[EventDict], "Those since the last frame."]
    outcomes: Annotated[list[Outcome], "One for each `dice_revealed` in `events`."]
    game: View
    reset: NotRequired[
        Annotated[bool, "The server has lost events that you had. `events` replaces them all."]
    ]


def frame(log: Log, user: str, after: int | None, names: Names, unheard: Unheard) -> bytes:
    """The events after version `after`, and the game as `user` may know it.

    With no `after` the stream starts afresh. A log always ends with a whole command, so no frame
    splits one.
    """
    state, events = log
    new = events[after:]
    update: StreamUpdate = {
        "events": without_talk(public_events(state, new), unheard.get(user)),
        "outcomes": outcomes_of(new),
        "game": view(state, user, timezone.now(), names),
    }
    if after is None:
        update["reset"] = True
    return b"event: update\nid: %d\ndata: %b\n\n" % (state.version, msgspec.json.encode(update))


class Update:
    """A game's new log on its way to the readers. Spectators share one encoded frame."""

    def __init__(self, log: Log, names: Names, unheard: Unheard) -> None:
        self.log, self.state, self.names, self.unheard = log, log.state, names, unheard
        self.insiders = insiders(log.state).union(unheard)
        self._frames: dict[tuple[str | None, int | None], bytes] = {}

    def continues(self, version: int, head: str) -> bool:
        """Whether it has the event that a reader had last. After a restore it may not."""
        return 0 < version <= self.state.version and self.log.events[version - 1].hash == head

    def frame_for(self, user: str, after: int | None) -> bytes:
        key = user if user in self.insiders else None, after
        if key not in self._frames:
            self._frames[key] = frame(self.log, user, after, self.names, self.unheard)
        return self._frames[key]

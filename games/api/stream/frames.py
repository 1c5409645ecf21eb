"""What a game's stream sends."""

from typing import Annotated, NotRequired, TypedDict

import msgspec
from django.utils import timezone

from games.engine import public_events
from games.engine.events.envelope import EventDict, format_time
from games.engine.rules.outcomes import Outcome
from games.engine.views import View
from games.engine.visibility import Names, insiders, outcomes_of, own_view, public_view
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


class Update:
    """A game's new log on its way to the readers. Spectators share one encoded frame."""

    def __init__(self, log: Log, names: Names, unheard: Unheard) -> None:
        self.log, self.state, self.names, self.unheard = log, log.state, names, unheard
        self.insiders = insiders(log.state).union(unheard)
        self._public = public_view(log.state, timezone.now(), names)
        self._news: dict[int | None, tuple[list[EventDict], list[Outcome]]] = {}
        self._frames: dict[tuple[str | None, int | None], bytes] = {}

    def continues(self, version: int, head: str) -> bool:
        """Whether it has the event that a reader had last. After a restore it may not."""
        return 0 < version <= self.state.version and self.log.events[version - 1].hash == head

    def frame_for(self, user: str, after: int | None) -> bytes:
        """The events after version `after`, and the game as `user` may know it.

        With no `after` the stream starts afresh. A log always ends with a whole command, so no
        frame splits one.
        """
        key = user if user in self.insiders else None, after
        if key not in self._frames:
            data = msgspec.json.encode(self._data(user, after))
            self._frames[key] = b"event: update\nid: %d\ndata: %b\n\n" % (self.state.version, data)
        return self._frames[key]

    def _data(self, user: str, after: int | None) -> StreamUpdate:
        if after not in self._news:
            new = self.log.events[after:]
            self._news[after] = public_events(self.state, new), outcomes_of(new)
        events, outcomes = self._news[after]
        game = own_view(self._public, self.state, user)
        game["now"] = format_time(timezone.now())  # A slow reader gets its frame late.
        data: StreamUpdate = {
            "events": without_talk(events, self.unheard.get(user)),
            "outcomes": outcomes,
            "game": game,
        }
        if after is None:
            data["reset"] = True
        return data

"""One open stream of a game."""

from typing import NamedTuple

from games.api.stream.base import Stream
from games.api.stream.frames import Update
from games.engine import State
from games.engine.visibility import Names
from games.scheduling.liveness import presence_matters


class Subscription(NamedTuple):
    user: str
    token_digest: str
    # As the first frame showed them.
    state: State
    names: Names
    background: bool = False


class Reader(Stream):
    """A game's stream. A frame holds every event since the last one."""

    def __init__(self, subscription: Subscription) -> None:
        user, token_digest, state, names, background = subscription
        super().__init__(user, token_digest, state.id, background)
        self.game_id = state.id
        self._note(state, names)
        self._sent = state.version, state.head
        self._unsent: Update | None = None

    def offer(self, update: Update) -> None:
        renames = self.lobby and update.state.version == self.version and update.names != self.names
        if renames or update.state.version > self.version:
            self._note(update.state, update.names)
            self._unsent = update
            self._woken.set()

    def rewind(self) -> None:
        """Accept the next offer even if it is older."""
        self.version, self._unsent = 0, None

    def _note(self, state: State, names: Names) -> None:
        """Remember what the hub needs of the newest frame, sent or not."""
        self.version, self.names = state.version, names
        self.lobby = state if state.status == "lobby" else None
        self.counts_as_present = presence_matters(state, self.user)

    def _take_frame(self) -> bytes | None:
        update, self._unsent = self._unsent, None
        if update is None:
            return None
        after = self._sent[0] if update.continues(*self._sent) else None
        self._sent = update.state.version, update.state.head
        return update.frame_for(self.user, after)

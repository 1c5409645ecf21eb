"""Table talk, which changes nothing in a game."""

from datetime import datetime

from games.engine.events.base import Public, SeatEvent
from games.engine.phrases import Phrase
from games.engine.state import State


class PhraseSaid(SeatEvent, type="phrase_said", schema=1):
    """A player or a CPU said one of the fixed phrases. `GET /phrases` has the words."""

    sentence = "{seat} said “{phrase}”"
    statuses = ("playing", "finished")

    phrase: Public[Phrase]

    def is_possible(self, state: State) -> bool:
        return not state.frozen

    def apply(self, state: State, at: datetime) -> State:
        return state.with_seat(self.seat, said=state.seats[self.seat].said + 1)

"""Keeping a player's talk from those who have blocked them."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from games.engine import LEVELS, State
from games.engine.events.envelope import EventDict
from games.engine.events.talk import PhraseSaid
from games.models.people import Block

# By reader: the seats that they do not hear.
Unheard = Mapping[str, frozenset[int]]
WITHHELD = "withheld"


def speakers(state: State) -> dict[str, int]:
    """The seat of each user who has said something. Only in online games can they be blocked."""
    seats = enumerate(state.players if state.mode == "online" else ())
    return {user: n for n, user in seats if state.seats[n].said and user not in LEVELS}


def unheard(state: State) -> Unheard:
    """It queries only if there are `speakers`."""
    if not (seat_of := speakers(state)):
        return {}
    found: dict[str, frozenset[int]] = defaultdict(frozenset)
    for reader, speaker in Block.objects.filter(other__in=seat_of).values_list("user", "other"):
        found[str(reader)] |= {seat_of[str(speaker)]}
    return dict(found)


def without_talk(events: list[EventDict], seats: Collection[int] | None) -> list[EventDict]:
    """`events`, with an empty one for each phrase from `seats`, so that versions have no gaps."""
    if not seats:
        return events
    return [
        {**event, "type": WITHHELD, "data": {}}
        if event["type"] == PhraseSaid.type and event["data"]["seat"] in seats
        else event
        for event in events
    ]

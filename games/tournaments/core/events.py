"""One class for each type of event. They are stored and chained as a game's are.

None holds free text, since no erasure could take it out again. So the name is kept elsewhere.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import ClassVar, dataclass_transform

from games.engine import Event, Setup
from games.engine.events import BadEvent
from games.engine.parsing import Malformed, parse
from games.engine.state import LeaveReason
from games.engine.table.setup import MIN_SEATS
from games.tournaments.core.state import EndReason, Entrant, Round, State, Table

SCHEMA = 1
DEFINITIONS: dict[str, type["EventData"]] = {}


@dataclass_transform(frozen_default=True)
class EventData:
    """The base of the event types. A field that is added later needs a default."""

    type: ClassVar[str]

    def __init_subclass__(cls, type: str | None = None) -> None:
        dataclass(cls, frozen=True)
        if type:
            cls.type = type
            DEFINITIONS[type] = cls

    def fits(self, state: State) -> bool:
        """Whether `apply` can make sense of it."""
        return True

    def apply(self, state: State, at: datetime) -> State:
        """The state after it. This judges nothing, so that no change of rules alters old ones."""
        return state


class Created(EventData, type="tournament_created"):
    organiser: str
    code: str
    seed: str
    setup: Setup
    rounds: int
    starts_at: str | None = None
    season: str | None = None
    night: int = 1

    def fits(self, state: State) -> bool:
        try:
            return not self.starts_at or bool(datetime.fromisoformat(self.starts_at).tzinfo)
        except ValueError:
            return False

    def apply(self, state: State, at: datetime) -> State:
        return state._replace(
            organiser=self.organiser,
            code=self.code,
            seed=self.seed,
            setup=self.setup,
            planned_rounds=self.rounds,
            last_round=self.rounds,
            starts_at=datetime.fromisoformat(self.starts_at) if self.starts_at else None,
            season=self.season or state.id,
            night=self.night,
            created_at=at,
            waiting_since=at,
        )


class PlayerEntered(EventData, type="player_entered"):
    """Someone arrived, or came back after leaving or being paused."""

    user: str
    bot: bool = False

    def apply(self, state: State, at: datetime) -> State:
        if len(state.users("active")) == MIN_SEATS - 1:  # Others may be on their way back too.
            state = state._replace(waiting_since=at)
        return state._replace(
            entrants={**state.entrants, self.user: Entrant(bot=self.bot)},
            entries={**state.entries, self.user: state.entries.get(self.user, 0) + 1},
        )


class _EntrantEvent(EventData):
    user: str

    def fits(self, state: State) -> bool:
        return self.user in state.entrants


class PlayerLeft(_EntrantEvent, type="player_left"):
    """They keep their points. Someone who was never dealt in leaves the list."""

    reason: LeaveReason

    def apply(self, state: State, at: datetime) -> State:
        if state.was_dealt(self.user):
            return state.with_status(self.user, "left")
        return state._replace(entrants={u: e for u, e in state.entrants.items() if u != self.user})


class PlayerPaused(_EntrantEvent, type="player_paused"):
    def apply(self, state: State, at: datetime) -> State:
        return state.with_status(self.user, "paused")


class PlayerRemoved(_EntrantEvent, type="player_removed"):
    def apply(self, state: State, at: datetime) -> State:
        return state.with_status(self.user, "removed")


class GuestMerged(_EntrantEvent, type="guest_merged"):
    """A guest joined an account, which has their place from now on."""

    account: str

    def apply(self, state: State, at: datetime) -> State:
        def renamed(user: str) -> str:
            return self.account if user == self.user else user

        rounds = tuple(
            Round(
                tuple(t._replace(users=tuple(map(renamed, t.users))) for t in round_.tables),
                round_.bye and renamed(round_.bye),
            )
            for round_ in state.rounds
        )
        entrants = {renamed(user): entrant for user, entrant in state.entrants.items()}
        return state._replace(entrants=entrants, rounds=rounds)


@dataclass(frozen=True)
class DealtTable:
    game: str
    users: list[str]


class RoundDealt(EventData, type="round_dealt"):
    round: int
    tables: list[DealtTable]
    bye: str | None = None

    def fits(self, state: State) -> bool:
        users = [user for table in self.tables for user in table.users]
        return all(len(table.users) >= MIN_SEATS for table in self.tables) and all(
            user in state.entrants for user in filter(None, [*users, self.bye])
        )

    def apply(self, state: State, at: datetime) -> State:
        tables = tuple(Table(table.game, tuple(table.users)) for table in self.tables)
        rounds = (*state.rounds, Round(tables, self.bye))
        return state._replace(status="playing", rounds=rounds, held=False)


class TableScored(EventData, type="table_scored"):
    game: str
    places: list[int | None]

    def fits(self, state: State) -> bool:
        table = state.table_of(self.game)
        return table is not None and len(table.users) == len(self.places)

    def apply(self, state: State, at: datetime) -> State:
        scored = state.with_table(self.game, status="scored", places=tuple(self.places))
        return scored._replace(waiting_since=at)


class TableVoided(EventData, type="table_voided"):
    """Its game was voided, before its end or at any time after. Nobody scores there."""

    game: str

    def fits(self, state: State) -> bool:
        return state.table_of(self.game) is not None

    def apply(self, state: State, at: datetime) -> State:
        if any(table.game == self.game for table in state.live_tables):
            state = state._replace(waiting_since=at)
        return state.with_table(self.game, status="voided", places=None)


class RoundCalledOff(EventData, type="round_called_off"):
    """The round in play counts for nobody, not even at the tables that have finished it."""

    def fits(self, state: State) -> bool:
        return bool(state.rounds)

    def apply(self, state: State, at: datetime) -> State:
        *earlier, last = state.rounds
        tables = tuple(table._replace(status="called_off", places=None) for table in last.tables)
        return state._replace(rounds=(*earlier, Round(tables)))


class Held(EventData, type="tournament_held"):
    def apply(self, state: State, at: datetime) -> State:
        return state._replace(held=True)


class Resumed(EventData, type="tournament_resumed"):
    def apply(self, state: State, at: datetime) -> State:
        return state._replace(held=False)


class Shortened(EventData, type="tournament_shortened"):
    """The round in play became the last."""

    def apply(self, state: State, at: datetime) -> State:
        return state._replace(last_round=len(state.rounds), held=False)


class Finished(EventData, type="tournament_finished"):
    reason: EndReason

    def apply(self, state: State, at: datetime) -> State:
        return state._replace(status="finished", end_reason=self.reason, ended_at=at, held=False)


class Cancelled(EventData, type="tournament_cancelled"):
    reason: EndReason

    def apply(self, state: State, at: datetime) -> State:
        ended_at = state.ended_at or at
        return state._replace(
            status="cancelled", end_reason=self.reason, ended_at=ended_at, held=False
        )


class Renamed(EventData, type="tournament_renamed"):
    """A moderator changed the name, or an erasure took the organiser's name out of it."""


class NextNightOpened(EventData, type="next_night_opened"):
    tournament: str

    def apply(self, state: State, at: datetime) -> State:
        return state._replace(next_night=self.tournament)


def read(event: Event) -> EventData:
    """A stored event's data, or `BadEvent`."""
    if event.type not in DEFINITIONS or event.schema != SCHEMA:
        raise BadEvent(f"unknown event type {event.type!r} with schema {event.schema!r}")
    try:
        return parse(DEFINITIONS[event.type], event.data)
    except Malformed as error:
        raise BadEvent(f"the data of {event.type} is malformed: {error}") from None


def apply(state: State, event: Event, data: EventData) -> State:
    if not data.fits(state):
        raise BadEvent(f"{data.type} is impossible here, or with this data")
    state = state._replace(version=event.version, head=event.hash, updated_at=event.at)
    return data.apply(state, event.at)


def replay(state: State, events: Iterable[Event]) -> State:
    for event in events:
        state = apply(state, event, read(event))
    return state

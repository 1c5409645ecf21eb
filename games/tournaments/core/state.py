"""Everything that a tournament's events add up to."""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from typing import Any, Literal, NamedTuple, get_args

from games.engine import Setup

Status = Literal["open", "playing", "finished", "cancelled"]
EntrantStatus = Literal["active", "paused", "left", "removed"]
TableStatus = Literal["playing", "scored", "voided", "called_off"]
EndReason = Literal["played", "organiser", "moderator", "too_few", "idle", "organiser_gone"]
Places = tuple[int | None, ...]  # For each player: 1 is first, and None is absent throughout.

STATUSES: tuple[Status, ...] = get_args(Status)
LIVE_STATUSES: tuple[Status, ...] = ("open", "playing")

_NEVER = datetime.min.replace(tzinfo=UTC)


class Entrant(NamedTuple):
    status: EntrantStatus = "active"
    bot: bool = False


class Table(NamedTuple):
    game: str
    users: tuple[str, ...]  # In the order of their seats.
    status: TableStatus = "playing"
    places: Places | None = None  # Only while it is `scored`.


class Round(NamedTuple):
    tables: tuple[Table, ...]
    bye: str | None = None


class State(NamedTuple):
    id: str
    head: str  # The last event's hash; before the first event, the id.
    version: int = 0

    organiser: str = ""
    code: str = ""
    seed: str = ""
    setup: Setup = Setup()  # Its `seats` is the size of a full table.
    planned_rounds: int = 0
    starts_at: datetime | None = None
    season: str = ""  # The id of the season's first night.
    night: int = 1

    status: Status = "open"
    entrants: Mapping[str, Entrant] = {}  # In order of arrival.
    entries: Mapping[str, int] = {}  # How often each user has entered or come back.
    rounds: tuple[Round, ...] = ()
    last_round: int = 0
    held: bool = False
    end_reason: EndReason | None = None
    next_night: str | None = None

    created_at: datetime = _NEVER
    updated_at: datetime = _NEVER
    waiting_since: datetime = _NEVER  # A break counts from here.
    ended_at: datetime | None = None

    @classmethod
    def blank(cls, tournament_id: str) -> "State":
        return cls(id=tournament_id, head=tournament_id)

    @property
    def is_over(self) -> bool:
        return self.status not in LIVE_STATUSES

    @property
    def live_tables(self) -> list[Table]:
        """The tables that the round still waits for."""
        latest = self.rounds[-1].tables if self.rounds else ()
        return [table for table in latest if table.status == "playing"]

    def tables(self) -> Iterator[Table]:
        return (table for round_ in self.rounds for table in round_.tables)

    def table_of(self, game: str) -> Table | None:
        return next((table for table in self.tables() if table.game == game), None)

    def users(self, *statuses: EntrantStatus) -> list[str]:
        return [user for user, entrant in self.entrants.items() if entrant.status in statuses]

    def status_of(self, user: str) -> EntrantStatus | None:
        return self.entrants[user].status if user in self.entrants else None

    def was_dealt(self, user: str) -> bool:
        seated = any(user in table.users for table in self.tables())
        return seated or any(round_.bye == user for round_ in self.rounds)

    def with_status(self, user: str, status: EntrantStatus) -> "State":
        entrant = self.entrants[user]._replace(status=status)
        return self._replace(entrants={**self.entrants, user: entrant})

    def with_table(self, game: str, **changes: Any) -> "State":
        rounds = list(self.rounds)
        for number in reversed(range(len(rounds))):  # It is nearly always in the last.
            tables = list(rounds[number].tables)
            for index, table in enumerate(tables):
                if table.game == game:
                    tables[index] = table._replace(**changes)
                    rounds[number] = rounds[number]._replace(tables=tuple(tables))
                    return self._replace(rounds=tuple(rounds))
        raise KeyError(game)

"""What can be asked of a tournament. Users appear as opaque ids."""

from dataclasses import dataclass
from datetime import datetime

from games.engine import Setup
from games.engine.state import LeaveReason
from games.tournaments.core.state import Places


@dataclass(frozen=True)
class Command:
    pass


@dataclass(frozen=True)
class Create(Command):
    organiser: str
    code: str
    seed: str
    setup: Setup
    rounds: int
    starts_at: datetime | None = None
    season: str | None = None
    night: int = 1


@dataclass(frozen=True)
class Enter(Command):
    """Arrive, or come back."""

    user: str
    bot: bool = False


@dataclass(frozen=True)
class Leave(Command):
    user: str


@dataclass(frozen=True)
class OrganiserCommand(Command):
    """Open only to the organiser."""

    by: str


@dataclass(frozen=True)
class Start(OrganiserCommand):
    pass


@dataclass(frozen=True)
class Remove(OrganiserCommand):
    user: str


@dataclass(frozen=True)
class Hold(OrganiserCommand):
    """Keep the next round waiting."""


@dataclass(frozen=True)
class Resume(OrganiserCommand):
    pass


@dataclass(frozen=True)
class End(OrganiserCommand):
    """Finish after the round in play, or `now` and without it."""

    now: bool = False


@dataclass(frozen=True)
class Cancel(OrganiserCommand):
    pass


@dataclass(frozen=True)
class LinkNextNight(OrganiserCommand):
    """Name the season's next night, unless there is one already."""

    tournament: str


@dataclass(frozen=True)
class Advance(Command):
    """Do what has fallen due, if anything has."""


@dataclass(frozen=True)
class Score(Command):
    """Take a table's result, unless it has one."""

    game: str
    places: Places
    missing: frozenset[int] = frozenset()  # The seats whose players stayed away to the end.


@dataclass(frozen=True)
class VoidTable(Command):
    game: str


@dataclass(frozen=True)
class Expel(Command):
    """What a ban or an erasure does, to an entrant or to the organiser."""

    user: str
    reason: LeaveReason


@dataclass(frozen=True)
class MergeGuest(Command):
    guest: str
    account: str


@dataclass(frozen=True)
class Annul(Command):
    """A moderator's cancellation, which may also come after the finish."""


@dataclass(frozen=True)
class Rename(Command):
    pass

"""What players, the clock and operators can ask of a game. Users appear as opaque ids."""

from dataclasses import dataclass, field
from typing import Literal

from games.engine.rules.calls import make_call
from games.engine.rules.moves import Move, Showdown
from games.engine.shapes import Data
from games.engine.state import LeaveReason
from games.engine.table.setup import Mode, Setup

AbandonReason = Literal[LeaveReason, "idle", "deserted", "too_long", "called_off"]


def move_from_dict(move: Data) -> Move:
    """Read a move as CPUs and the hint write it."""
    if move["move"] == "call":
        return make_call(move["quantity"], move["face"], move.get("pure"))
    showdown: Showdown = move["move"]
    return showdown


@dataclass(frozen=True)
class Command:
    pass


@dataclass(frozen=True)
class Create(Command):
    creator: str
    mode: Mode
    setup: Setup
    secret: bytes = field(repr=False)
    code: str | None = None
    quick: bool = False
    hold_for: tuple[str, ...] = ()  # Each gets a held seat, in order, after the creator's.
    closed: bool = False  # Only they and the creator may join, unless the room is listed.
    kicked: frozenset[str] = frozenset()
    bots: frozenset[str] = frozenset()  # Among the creator and `hold_for`.
    tournament: str | None = None  # Its id. The creator's seat is then only held too.


@dataclass(frozen=True)
class Join(Command):
    """Take a free seat in a room; for someone already seated, the same as `Rejoin`."""

    user: str
    seed: str | None = None
    has_code: bool = True  # Without it, only a listed room or an invitation lets them in.
    bot: bool = False


@dataclass(frozen=True)
class SeatedCommand(Command):
    """Open only to someone who holds a seat."""

    user: str


@dataclass(frozen=True)
class Rejoin(SeatedCommand):
    seed: str | None = None


@dataclass(frozen=True)
class ChangeSetup(SeatedCommand):
    choices: Data


@dataclass(frozen=True)
class Kick(SeatedCommand):
    seat: int


@dataclass(frozen=True)
class Invite(SeatedCommand):
    invitee: str
    bot: bool = False


@dataclass(frozen=True)
class Withdraw(SeatedCommand):
    """Free the seat that is held for someone, if there is one."""

    invitee: str


@dataclass(frozen=True)
class Decline(Command):
    """Give up a held seat, if there is one. Unlike `Leave`, it spares a seat that was taken."""

    user: str
    reason: LeaveReason = "left"


@dataclass(frozen=True)
class Start(SeatedCommand):
    seed: str | None = None
    registered: frozenset[str] = frozenset()  # The seated users who are not guests.
    talk: bool = False  # A CPU greets the table, and the CPUs go on talking.


@dataclass(frozen=True)
class Play(SeatedCommand):
    move: Move


@dataclass(frozen=True)
class Continue(SeatedCommand):
    pass


@dataclass(frozen=True)
class Say(SeatedCommand):
    phrase: str


@dataclass(frozen=True)
class Pause(SeatedCommand):
    pass


@dataclass(frozen=True)
class Resume(SeatedCommand):
    pass


@dataclass(frozen=True)
class Leave(SeatedCommand):
    """Give up a seat, or decline one that is held."""


@dataclass(frozen=True)
class LinkRematch(SeatedCommand):
    """Name the follow-up game, unless there already is one other than `replaces`."""

    game: str
    replaces: str | None = None


@dataclass(frozen=True)
class CpuPlay(Command):
    """The move of a CPU, of an away seat or of a seat whose time ran out; refused unless due."""

    move: Move


@dataclass(frozen=True)
class Advance(Command):
    """Do what has fallen due and needs no choice: start, deal the next round, or expire."""

    registered: frozenset[str] = frozenset()


@dataclass(frozen=True)
class RestartClock(Command):
    pass


@dataclass(frozen=True)
class PassHost(Command):
    """Make the next of the `present` users host of a lobby; refused unless due."""

    present: frozenset[str]


@dataclass(frozen=True)
class Unseat(Command):
    """Make a user leave, whatever state the game is in."""

    user: str
    reason: LeaveReason


@dataclass(frozen=True)
class CallOff(Command):
    """End a table whose tournament has ended, unless it is over already."""


@dataclass(frozen=True)
class HandToCpu(Command):
    seat: int


@dataclass(frozen=True)
class Freeze(Command):
    pass


@dataclass(frozen=True)
class Unfreeze(Command):
    pass


@dataclass(frozen=True)
class Void(Command):
    reason: str = "operator"

"""Everything that a game's events add up to, hidden dice included."""

from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, get_args

from games.engine.rules.calls import Call, min_quantities
from games.engine.rules.moves import Showdown
from games.engine.rules.options import Rules
from games.engine.shapes import Data
from games.engine.table.setup import Level, Mode, Setup

if TYPE_CHECKING:  # Events import this module, to apply themselves to a state.
    from games.engine.events.play import DiceRevealed

Status = Literal["lobby", "playing", "finished", "abandoned", "voided"]
Phase = Literal["calling", "reveal"]
SeatKind = Literal["human", "cpu", "empty"]
PausedBy = Literal["player", "operator"]
LeaveReason = Literal["left", "banned", "erased", "operator"]

STATUSES: tuple[Status, ...] = get_args(Status)
LIVE_STATUSES: tuple[Status, ...] = ("lobby", "playing")

_NEVER = datetime.min.replace(tzinfo=UTC)


class Seat(NamedTuple):
    user: str | None = None
    level: Level | None = None
    seed: str | None = None
    dice: int = 0
    ready: bool = False
    away: bool = False
    misses: int = 0
    opened_locked: bool = False
    out_at: int | None = None  # The version at which it lost its last die.
    left_at: int | None = None  # The version at which a CPU took it for good.
    left: LeaveReason | None = None
    # The version at which its player, still with dice, left or went away and has not come back.
    forfeited_at: int | None = None
    held_for: str | None = None  # The only user who may take this empty seat.
    lives: int = 0  # Only under `penalty: life`.
    invited_by: str | None = None  # Who had it held. None if it has been since the game was made.
    moved_at: int | None = None  # The version of its last move that was not automatic.
    said: int = 0  # How many phrases.

    @property
    def kind(self) -> SeatKind:
        return "human" if self.user else "cpu" if self.level else "empty"


class Round(NamedTuple):
    number: int = 0
    opener: int = 0
    wild: bool = False
    locked: bool = False
    hands: tuple[tuple[int, ...], ...] = ()
    calls: tuple[tuple[int, Call], ...] = ()  # Each with the seat that made it.
    ended_by: Showdown | None = None
    autos: tuple[bool, ...] = ()  # For each move, whether a CPU made it for a person.

    def __repr__(self) -> str:
        return f"<Round {self.number}>"

    @property
    def standing(self) -> Call | None:
        return self.calls[-1][1] if self.calls else None


class State(NamedTuple):
    id: str
    head: str  # The last event's hash; before the first event, the game id.
    version: int = 0
    play_version: int = 0  # The last call, reveal or new round.

    mode: Mode = "computer"
    setup: Setup = Setup()
    secret: bytes = b""
    commitment: str = ""
    code: str | None = None
    quick: bool = False

    status: Status = "lobby"
    seats: tuple[Seat, ...] = ()
    host: int = 0
    kicked: frozenset[str] = frozenset()
    paused_by_player: bool = False
    frozen: bool = False

    rules_version: int = 1
    players: tuple[str, ...] = ()  # Who started in each seat: a user id or a CPU level.
    seeds: tuple[str | None, ...] = ()
    rated_seats: tuple[int, ...] = ()
    roll_offs: int = 0
    contenders: tuple[int, ...] = ()  # Seats that may still open the first round.

    round: Round = Round()
    phase: Phase | None = None
    turn: int | None = None
    cpu_cued: bool = False
    last_reveal: Data | None = None  # As readers get it.

    winner: int | None = None
    places: tuple[int, ...] | None = None
    end_reason: str | None = None
    rematch: str | None = None

    created_at: datetime = _NEVER
    updated_at: datetime = _NEVER
    waiting_since: datetime = _NEVER  # Every clock and delay counts from here.
    started_at: datetime | None = None
    ended_at: datetime | None = None

    # New fields go last, since programs may give the others by position.
    reveal: "DiceRevealed | None" = None  # The typed form of `last_reveal`.
    table_version: int = 1
    revealed_round: Round = Round()  # The one that `reveal` ended.
    closed: bool = False  # Unless it is listed, only the invited may join.
    invited: frozenset[str] = frozenset()  # They need no code, even once their seat is not held.
    rematches: int = 0
    # From the store, not from events: each guest here who has joined an account, with its id.
    merged_guests: tuple[tuple[str, str], ...] = ()
    bots: frozenset[str] = frozenset()  # The users here, past or awaited, who are programs.
    solo_rated: bool = False
    tournament: str | None = None  # The id of the one that dealt this table.

    def __repr__(self) -> str:
        # The secret and the hands must not reach a log or an error report.
        return f"<State {self.id} at {self.version}>"

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def is_over(self) -> bool:
        return self.status not in LIVE_STATUSES

    @property
    def paused(self) -> PausedBy | None:
        return "operator" if self.frozen else "player" if self.paused_by_player else None

    @property
    def seats_in(self) -> int:
        return sum(seat.dice > 0 for seat in self.seats)

    @property
    def dice_in_play(self) -> int:
        return sum(seat.dice for seat in self.seats)

    @property
    def said(self) -> int:
        """How many of the events are talk."""
        return sum(seat.said for seat in self.seats)

    @property
    def users(self) -> list[str]:
        """Everyone seated now, once each."""
        return list(dict.fromkeys(seat.user for seat in self.seats if seat.user))

    @property
    def people(self) -> list[str]:
        """Everyone whom a view names: those seated, those who left after the start, the awaited."""
        named = (
            seat.user or self.former_user(n) or seat.held_for for n, seat in enumerate(self.seats)
        )
        return list(dict.fromkeys(user for user in named if user))

    @property
    def free_seat(self) -> int | None:
        """The first seat that is neither taken nor held."""
        return next((n for n, seat in enumerate(self.seats) if seat == Seat()), None)

    @property
    def is_full(self) -> bool:
        return len(self.users) == len(self.seats)

    @property
    def is_open(self) -> bool:
        """Whether a stranger with the code could sit down now."""
        return self.seat_for(None) is not None

    @property
    def is_deserted(self) -> bool:
        """Some people have dice, and nobody is at the table to play or to watch."""
        playing = [seat for seat in self.seats if seat.user and seat.dice]
        if self.status != "playing" or not playing:
            return False
        counted = playing if self.table_version == 1 else self.seats
        return all(seat.away for seat in counted if seat.user)

    @property
    def may_be_rated(self) -> bool:
        """Whether the setup allows it. It also takes enough players with accounts at the start."""
        return self.mode == "online" and self.setup.rated and not self.setup.hints

    @property
    def may_be_solo_rated(self) -> bool:
        return self.mode == "computer" and self.setup.rated and not self.setup.hints

    @property
    def allows_exact(self) -> bool:
        exact = self.rules.exact
        return exact == "others_lose" or (exact == "regain" and not self.round.locked)

    def has_seats(self, *numbers: int) -> bool:
        return not numbers or (min(numbers) >= 0 and max(numbers) < len(self.seats))

    def seats_of(self, user: str | None) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if user and seat.user == user]

    def seat_held_for(self, user: str | None) -> int | None:
        return next((n for n, s in enumerate(self.seats) if user and s.held_for == user), None)

    def seat_for(self, user: str | None) -> int | None:
        """The seat that this user would get by joining now, if any."""
        if self.mode != "online" or self.status != "lobby" or self.frozen or user in self.kicked:
            return None
        if (held := self.seat_held_for(user)) is not None:
            return held
        if self.tournament or (self.closed and not self.needs_no_code(user)):
            return None
        return self.free_seat

    def needs_no_code(self, user: str | None) -> bool:
        return self.setup.listed or user in self.invited

    def former_user(self, number: int) -> str | None:
        """Who started in this seat, if a CPU has since taken it for good."""
        return self.players[number] if self.seats[number].left else None

    def seats_after(self, seat: int) -> list[int]:
        """The other seats in turn order, then `seat` itself."""
        size = len(self.seats)
        return [(seat + step) % size for step in range(1, size + 1)]

    def min_quantities(self, pure: bool = False) -> dict[int, int]:
        standing, locked = self.round.standing, self.round.locked
        return min_quantities(self.rules, standing, locked, self.dice_in_play, self.seats_in, pure)

    def with_seat(self, number: int, **changes: Any) -> "State":
        seats = list(self.seats)
        seats[number] = seats[number]._replace(**changes)
        return self._replace(seats=tuple(seats))

    def ended(self, status: Status, at: datetime) -> "State":
        """Over, with no result yet. A game that is voided later keeps the time of its end."""
        return self._replace(
            status=status,
            seats=tuple(seat._replace(held_for=None, invited_by=None) for seat in self.seats),
            phase=None,
            turn=None,
            paused_by_player=False,
            frozen=False,
            winner=None,
            places=None,
            ended_at=self.ended_at or at,
        )


def initial_state(game_id: str) -> State:
    return State(id=game_id, head=game_id)

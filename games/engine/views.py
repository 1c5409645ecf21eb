"""The shapes of what readers get. The OpenAPI schema and the client's types are made from these."""

from typing import Annotated, Literal, NotRequired, TypedDict

from games.engine.events.play import DiceRevealed
from games.engine.rules.options import CUSTOM, PRESETS, Rules
from games.engine.rules.outcomes import Outcome
from games.engine.shapes import Data, Id, Time
from games.engine.state import LeaveReason, PausedBy, Phase, SeatKind, Status
from games.engine.table.results import Result
from games.engine.table.setup import Level, Mode, Pace

# A class in `Annotated` gives the shape of a dict that was made from it.
RulesDict = Annotated[dict[str, str], Rules]
RevealDict = Annotated[Data, DiceRevealed]
Preset = Annotated[str, Literal[(*PRESETS, CUSTOM)]]


class Occupant(TypedDict):
    seat: int
    kind: SeatKind
    user: Id | None
    name: str | None
    level: Level | None
    bot: Annotated[bool, "The user whom this seat names, or awaits, is someone's program."]


class SeatView(Occupant):
    away: Annotated[bool, "Missed two turns in a row; a CPU moves until they return."]
    ready: Annotated[bool, "Has asked for the next round."]
    left: Annotated[LeaveReason | None, "Why a CPU took this seat for good."]
    dice: int
    lives: Annotated[int | None, "Null unless `penalty` is `life`."]
    former_user: Annotated[Id | None, "Who had this seat before a CPU took it for good."]
    former_name: str | None
    forfeited: Annotated[
        bool, "Its player left with dice, or went away and is not back. A win here is a CPU's."
    ]
    held_for: Annotated[Id | None, "The only user who may take this empty seat."]
    held_name: str | None
    invited_by: Annotated[Id | None, "Who invited `held_for`. Null for a rematch's seat."]


class RoundCall(TypedDict):
    seat: int
    quantity: int
    face: int
    pure: NotRequired[Annotated[bool, "Only under `wild_ones: declared`."]]
    auto: NotRequired[Annotated[bool, "Only if a CPU made it for a player."]]


class RoundView(TypedDict):
    number: int
    opener: int
    wild: Annotated[bool, "Whether ones are wild at this moment."]
    locked: bool
    calls: list[RoundCall]


class Legal(TypedDict):
    min_quantity: Annotated[dict[str, int], "By face. A face with no legal call is absent."]
    min_pure_quantity: Annotated[
        dict[str, int], "The same for pure calls. Empty unless `wild_ones` is `declared`."
    ]
    max_quantity: int
    challenge: bool
    exact: bool


class Table(TypedDict):
    """What a view and a summary in a list have in common."""

    id: Id
    version: int
    mode: Mode
    code: Annotated[str | None, "Null for a spectator of an unlisted room."]
    status: Status
    preset: Preset
    rules: RulesDict
    dice: Annotated[int, "How many each seat starts with."]
    winner: int | None
    tournament: Annotated[Id | None, "The one that dealt this table."]


class View(Table):
    """What the caller may know of a game."""

    rules_version: int
    lives: Annotated[int | None, "How many each seat starts with. Null unless `penalty` is `life`."]
    rated: Annotated[
        bool,
        "Against the computer, for the solo rating. In an online lobby: it will be, if two players"
        " with accounts start it.",
    ]
    casual: Annotated[bool, "The setup has `rated: false`."]
    host: int
    phase: Phase | None
    paused: PausedBy | None
    pace: Pace
    cpu_level: Level
    turn_seconds: int | None
    slow: Annotated[bool, "The clock is over ten minutes, so nobody is expected to stay."]
    listed: bool
    hints: bool
    quick: Annotated[bool, "A quick-play room, which starts by itself."]
    closed: Annotated[bool, "Only invited players may join, as in a rematch that is not listed."]
    commitment: Annotated[str, "SHA-256 of the secret that fixes the dice."]
    seeds: list[str | None] | None
    now: Annotated[Time, "The server's clock, for drawing the times below."]
    seats: list[SeatView]
    my_seats: list[int]
    my_former_seat: Annotated[int | None, "Yours until a CPU took it. Its `left` says why."]
    my_last_move: Annotated[int | None, "Its version. Moves that a CPU made for you do not count."]
    kicked: Annotated[bool, "The host removed you."]
    can_join: Annotated[bool, "`POST /games/{id}/join` would give you a seat."]
    can_start: bool
    result: Annotated[Result | None, "Yours, once it is settled, even if you left."]
    hand: Annotated[list[int] | None, "Null outside calling, and in pass-and-play."]
    round: RoundView | None
    turn: int | None
    deadline: Annotated[Time | None, "When a CPU moves for the seat in turn."]
    starts_at: Annotated[Time | None, "When a quick-play room or a tournament's table starts."]
    next_round_at: Annotated[Time | None, "When the reveal ends by itself."]
    waiting: Annotated[
        bool, "A person has dice, but all who are seated are away. Play stands still."
    ]
    can_continue: bool
    legal: Annotated[Legal | None, "Null unless the caller may move now."]
    last_reveal: RevealDict | None
    last_outcome: Annotated[Outcome | None, "What `last_reveal` did."]
    last_locked: Annotated[bool, "The round of `last_reveal` was locked."]
    last_auto: Annotated[list[int], "The seats for which a CPU made that call or showdown."]
    places: Annotated[list[int] | None, "For each seat; 1 is first."]
    ended: Annotated[str | None, "Why the game was abandoned or voided."]
    rematch: Id | None


class Hand(TypedDict):
    seat: int
    hand: list[int]

"""Events from the making of a game to its start."""

import re
from datetime import datetime
from typing import Annotated

from games.engine.events.base import BadEvent, EventData, Public, SeatEvent, SeatNumber
from games.engine.rules.options import RULES_VERSION, Rules
from games.engine.shapes import Id
from games.engine.state import LeaveReason, Seat, State
from games.engine.table.setup import (
    LEVELS,
    MAX_DICE,
    MAX_LIVES,
    MAX_SEATS,
    MIN_DICE,
    MIN_LIVES,
    MIN_RATED_PLAYERS,
    MIN_SEATS,
    TABLE_VERSION,
    Mode,
    Setup,
)

_MOST_SEATS_TO_BUILD = 100  # Not a rule: a damaged number must not use up the memory.
_HEX = re.compile(r"(?:[0-9a-fA-F]{2})*")
# With a comma in a seed, two different lists of seeds would roll the same dice.
_SEED = re.compile(r"[A-Za-z0-9_-]{1,64}")

IsBot = Annotated[bool, "Only for a bot."]


def _is_user(player: str) -> bool:
    return player not in ("", *LEVELS)


def _is_seed(seed: str | None) -> bool:
    return seed is None or bool(_SEED.fullmatch(seed))


def _is_within_limits(setup: Setup) -> bool:
    return (
        MIN_SEATS <= setup.seats <= MAX_SEATS
        and MIN_DICE <= setup.dice <= MAX_DICE
        and MIN_LIVES <= setup.lives <= MAX_LIVES
    )


class GameCreated(EventData, type="game_created", schema=1):
    """A lobby was made, with its creator in seat 0 as host."""

    sentence = "{creator} created the game"

    mode: Public[Mode]
    creator: Public[Id]
    setup: Public[Setup]
    quick: Public[bool]
    commitment: Public[Annotated[str, "SHA-256 of the secret, in hex."]]
    secret: Annotated[str, "The bytes that fix every die, in hex."]
    code: Annotated[str | None, "An online room's code."] = None
    held_for: Public[
        Annotated[list[Id | None] | None, "For each seat, the only user who may take it."]
    ] = None
    closed: Public[Annotated[bool, "Unless it is listed, nobody else may join."]] = False
    kicked: Public[Annotated[list[Id] | None, "Users who may not join."]] = None
    bots: Public[Annotated[list[Id] | None, "The bots among the creator and `held_for`."]] = None

    def fits(self, state: State) -> bool:
        return (
            0 < self.setup.seats <= _MOST_SEATS_TO_BUILD
            and bool(_HEX.fullmatch(self.secret))
            and (self.held_for is None or len(self.held_for) == self.setup.seats)
        )

    def is_possible(self, state: State) -> bool:
        awaited = [user for user in self.held_for or () if user is not None]
        named = [self.creator, *awaited, *(self.kicked or ())]
        return (
            all(map(_is_user, named))
            and len(set(named)) == len(named)
            and (self.mode == "online" or named == [self.creator])
            and not (self.held_for and self.held_for[0])
            and _is_within_limits(self.setup)
        )

    def apply(self, state: State, at: datetime) -> State:
        own = self.setup.seats if self.mode == "pass_and_play" else 1
        held_for = self.held_for or [None] * self.setup.seats
        invited = {self.creator, *filter(None, held_for)} if self.closed else filter(None, held_for)
        return state._replace(
            mode=self.mode,
            setup=self.setup,
            secret=bytes.fromhex(self.secret),
            commitment=self.commitment,
            code=self.code,
            quick=self.quick,
            seats=(Seat(user=self.creator),) * own
            + tuple(Seat(held_for=u) for u in held_for[own:]),
            closed=self.closed,
            invited=frozenset(invited),
            kicked=frozenset(self.kicked or ()),
            bots=frozenset(self.bots or ()),
            created_at=at,
            waiting_since=at,
        )


class SetupChanged(EventData, type="setup_changed", schema=1):
    """The host changed the setup. After the start, only the pace can change."""

    sentence = "The host changed the setup"

    setup: Public[Setup]
    seats_from: Public[Annotated[list[int | None], "The old seat that moved to each new one."]]

    def fits(self, state: State) -> bool:
        return (
            len(self.seats_from) == self.setup.seats
            and state.has_seats(*(old for old in self.seats_from if old is not None))
            and state.host in self.seats_from
        )

    def is_possible(self, state: State) -> bool:
        keeps_everyone = self.apply(state, state.updated_at).users == state.users
        return keeps_everyone and _is_within_limits(self.setup)

    def apply(self, state: State, at: datetime) -> State:
        return state._replace(
            setup=self.setup,
            seats=tuple(Seat() if old is None else state.seats[old] for old in self.seats_from),
            host=self.seats_from.index(state.host),
        )


class PlayerJoined(SeatEvent, type="player_joined", schema=1):
    """Someone took a free seat in a room."""

    sentence = "{seat} joined"
    statuses = ("lobby",)

    user: Public[Id]
    seed: Public[str | None]
    bot: Public[IsBot] = False

    def is_possible(self, state: State) -> bool:
        return (
            state.seat_for(self.user) == self.seat
            and _is_user(self.user)
            and self.user not in state.users
            and _is_seed(self.seed)
        )

    def apply(self, state: State, at: datetime) -> State:
        if len(state.users) == 1:  # The host's clock starts once someone is waiting.
            state = state._replace(waiting_since=at)
        if self.bot:
            state = state._replace(bots=state.bots | {self.user})
        return state.with_seat(
            self.seat, user=self.user, seed=self.seed, held_for=None, invited_by=None
        )


class SeatHeld(SeatEvent, type="seat_held", schema=1):
    """The host invited someone, even one who was kicked. Only they may take this seat."""

    sentence = "The host invited {seat}"
    statuses = ("lobby",)

    user: Public[Id]
    by: Public[Id]
    bot: Public[IsBot] = False

    def is_possible(self, state: State) -> bool:
        return (
            state.mode == "online"
            and state.free_seat == self.seat
            and state.seats[state.host].user == self.by
            and _is_user(self.user)
            and self.user not in state.people
        )

    def apply(self, state: State, at: datetime) -> State:
        if self.bot:
            state = state._replace(bots=state.bots | {self.user})
        return state.with_seat(self.seat, held_for=self.user, invited_by=self.by)._replace(
            invited=state.invited | {self.user}, kicked=state.kicked - {self.user}
        )


class _Departure(SeatEvent):
    statuses = ("lobby",)

    user: Public[Id]

    def is_possible(self, state: State) -> bool:
        seat = state.seats[self.seat]
        return self.user in (seat.user, seat.held_for)

    def apply(self, state: State, at: datetime) -> State:
        return state.with_seat(self.seat, user=None, seed=None, held_for=None, invited_by=None)


class PlayerLeft(_Departure, type="player_left", schema=1):
    """Someone gave up a seat in the lobby, or one that was held for them."""

    sentence = "{seat} left ({reason})"

    reason: Public[LeaveReason]


class PlayerKicked(_Departure, type="player_kicked", schema=1):
    """The host removed someone, who cannot join again unless invited."""

    sentence = "The host removed {seat}"

    def apply(self, state: State, at: datetime) -> State:
        return super().apply(state, at)._replace(kicked=state.kicked | {self.user})


class InvitationWithdrawn(_Departure, type="invitation_withdrawn", schema=1):
    """The host freed a held seat. Its player may now join only as anyone else may."""

    sentence = "The host withdrew the invitation to {seat}"

    def is_possible(self, state: State) -> bool:
        return state.seats[self.seat].held_for == self.user

    def apply(self, state: State, at: datetime) -> State:
        return super().apply(state, at)._replace(invited=state.invited - {self.user})


class SeedSet(EventData, type="seed_set", schema=1):
    """A player gave a seed for the seats that they hold."""

    sentence = "A player set their seed"
    tone = "minor"
    statuses = ("lobby",)

    seats: Public[list[int]]
    seed: Public[str | None]

    def fits(self, state: State) -> bool:
        return state.has_seats(*self.seats)

    def is_possible(self, state: State) -> bool:
        return _is_seed(self.seed) and all(state.seats[seat].user for seat in self.seats)

    def apply(self, state: State, at: datetime) -> State:
        for seat in self.seats:
            state = state.with_seat(seat, seed=self.seed)
        return state


class HostChanged(SeatEvent, type="host_changed", schema=1):
    """Another seat became host."""

    sentence = "{seat} became host"

    def is_possible(self, state: State) -> bool:
        return bool(state.seats[self.seat].user)

    def apply(self, state: State, at: datetime) -> State:
        state = state._replace(host=self.seat)
        return state._replace(waiting_since=at) if state.status == "lobby" else state


class GameStarted(EventData, type="game_started", schema=1):
    """Play began, with CPUs in the empty seats. This fixes the rules and the seeds."""

    sentence = "The game started"
    statuses = ("lobby",)

    rules: Public[Rules]
    rules_version: Public[int]
    seats: Public[int]
    players: Public[Annotated[list[str], "For each seat, a user id or a CPU level."]]
    dice: Public[int]
    host: Public[SeatNumber]
    seeds: Public[list[str | None]]
    rated: Public[bool]
    rated_seats: Public[list[int]]
    lives: Public[Annotated[int | None, "Only under `penalty: life`."]] = None
    table_version: Public[Annotated[int, "How absence and ratings are treated. Absent for 1."]] = 1

    def fits(self, state: State) -> bool:
        if not 1 <= self.rules_version <= RULES_VERSION:
            raise BadEvent(f"rules version {self.rules_version} is unknown to this release")
        return len(self.players) == len(self.seeds) == self.seats == len(
            state.seats
        ) and state.has_seats(*self.rated_seats)

    def is_possible(self, state: State) -> bool:
        rated = self.rated_seats
        return (
            self.rules_version >= self.rules.version
            and self.rated is bool(rated)
            and rated == sorted(set(rated))
            and all(state.seats[seat].user for seat in rated)
            and (not rated or (state.may_be_rated and len(rated) >= MIN_RATED_PLAYERS))
            and 1 <= self.table_version <= (TABLE_VERSION if state.mode == "online" else 1)
        )

    def apply(self, state: State, at: datetime) -> State:
        fresh = Seat(dice=self.dice, lives=self.lives or 0)
        seats = tuple(
            fresh._replace(level=player) if player in LEVELS else fresh._replace(user=player)
            for player in self.players
        )
        rolls_off = self.rules.first_opener == "roll_off"
        return state._replace(
            status="playing",
            setup=state.setup._replace(rules=self.rules, seats=self.seats, dice=self.dice),
            rules_version=self.rules_version,
            seats=seats,
            host=self.host,
            players=tuple(self.players),
            seeds=tuple(self.seeds),
            rated_seats=tuple(self.rated_seats),
            table_version=self.table_version,
            contenders=tuple(range(len(seats))) if rolls_off else (self.host,),
            started_at=at,
        )

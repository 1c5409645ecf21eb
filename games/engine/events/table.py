"""Events in the running of a table: waiting, absence, pauses, moderation and rematches."""

from datetime import datetime

from games.engine.commands import AbandonReason
from games.engine.events.base import EventData, Public, SeatEvent
from games.engine.shapes import Id
from games.engine.state import STATUSES, LeaveReason, State
from games.engine.table.setup import Level


class _PlayerEvent(SeatEvent):
    statuses = ("playing",)

    def is_possible(self, state: State) -> bool:
        return bool(state.seats[self.seat].user)


class PlayerReady(_PlayerEvent, type="player_ready", schema=1):
    """A player has seen the reveal, and asks for the next round."""

    sentence = "{seat} was ready"
    tone = "minor"

    def apply(self, state: State, at: datetime) -> State:
        return state.with_seat(self.seat, ready=True)


class CpuCued(SeatEvent, type="cpu_cued", schema=1):
    """At `step` pace, the player let the next CPU move."""

    sentence = "{seat} was told to move"
    tone = "minor"

    def apply(self, state: State, at: datetime) -> State:
        return state._replace(cpu_cued=True)


class PlayerAway(_PlayerEvent, type="player_away", schema=1):
    """A player missed two turns in a row. A CPU moves for them until they return."""

    sentence = "{seat} went away"

    def apply(self, state: State, at: datetime) -> State:
        forfeited_at = state.version if state.table_version > 1 else None
        return state.with_seat(self.seat, away=True, forfeited_at=forfeited_at)


class PlayerReturned(_PlayerEvent, type="player_returned", schema=1):
    """A player who was away took their seat back."""

    sentence = "{seat} came back"

    def apply(self, state: State, at: datetime) -> State:
        back = state.with_seat(self.seat, away=False, misses=0)
        if state.seats[self.seat].dice:
            back = back.with_seat(self.seat, forfeited_at=None)
        resumes_play = state.is_deserted and not back.is_deserted
        return back._replace(waiting_since=at) if resumes_play or state.turn == self.seat else back


class ClockRestarted(EventData, type="clock_restarted", schema=1):
    """The turn got a fresh clock, because the service may have been down."""

    sentence = "The clock restarted after an outage"

    def apply(self, state: State, at: datetime) -> State:
        return state._replace(waiting_since=at)


class SeatHandedToCpu(_PlayerEvent, type="seat_handed_to_cpu", schema=1):
    """A CPU took a player's seat for the rest of the game."""

    sentence = "A CPU took the seat of {seat} ({reason})"
    tone = "moderation"

    user: Public[Id]
    level: Public[Level]
    reason: Public[LeaveReason]

    def is_possible(self, state: State) -> bool:
        return state.seats[self.seat].user == self.user

    def apply(self, state: State, at: datetime) -> State:
        seat = state.seats[self.seat]
        handed = state.with_seat(
            self.seat,
            user=None,
            level=self.level,
            away=False,
            ready=False,
            left_at=state.version,
            left=self.reason,
            forfeited_at=seat.forfeited_at or (state.version if seat.dice else None),
        )
        changes_the_wait = state.turn == self.seat or handed.is_deserted != state.is_deserted
        return handed._replace(waiting_since=at) if changes_the_wait else handed


class GamePaused(EventData, type="game_paused", schema=1):
    """The player paused a game that is not online."""

    sentence = "The player paused"
    statuses = ("playing",)

    def is_possible(self, state: State) -> bool:
        return state.mode != "online"

    def apply(self, state: State, at: datetime) -> State:
        return state._replace(paused_by_player=True)


class GameResumed(EventData, type="game_resumed", schema=1):
    """The player's own pause ended."""

    sentence = "Play resumed"

    def apply(self, state: State, at: datetime) -> State:
        return state._replace(paused_by_player=False, waiting_since=at)


class GameFrozen(EventData, type="game_frozen", schema=1):
    """A moderator stopped play."""

    sentence = "A moderator froze the game"
    tone = "moderation"

    def apply(self, state: State, at: datetime) -> State:
        return state._replace(frozen=True)


class GameUnfrozen(EventData, type="game_unfrozen", schema=1):
    """A moderator let play go on."""

    sentence = "A moderator unfroze the game"
    tone = "moderation"

    def apply(self, state: State, at: datetime) -> State:
        return state._replace(frozen=False, waiting_since=at)


class GameAbandoned(EventData, type="game_abandoned", schema=1):
    """The game ended with no winner."""

    sentence = "The game was abandoned ({reason})"

    reason: Public[AbandonReason]

    def apply(self, state: State, at: datetime) -> State:
        return state.ended("abandoned", at)._replace(end_reason=self.reason)


class GameVoided(EventData, type="game_voided", schema=1):
    """A moderator cancelled the game, and its result if it had one."""

    sentence = "A moderator voided the game"
    tone = "moderation"
    statuses = STATUSES

    reason: Public[str]

    def is_possible(self, state: State) -> bool:
        return state.status != "voided"

    def apply(self, state: State, at: datetime) -> State:
        return state.ended("voided", at)._replace(end_reason=self.reason)


class RematchCreated(EventData, type="rematch_created", schema=1):
    """A player opened the game's follow-up, in place of any earlier one that is over."""

    sentence = "A rematch was opened: {game}"
    statuses = STATUSES

    game: Public[Id]

    def is_possible(self, state: State) -> bool:
        return state.is_over and state.rematch != self.game

    def apply(self, state: State, at: datetime) -> State:
        return state._replace(rematch=self.game, rematches=state.rematches + 1)

"""The one way from a command to events."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

from games.engine import Event, Refusal, format_time
from games.engine.events.base import fields_as_json
from games.engine.refusals import gettext_noop
from games.engine.table.setup import MAX_LIVE_TURN_SECONDS, MIN_SEATS
from games.tournaments.core import commands, events, seating
from games.tournaments.core.clock import next_due
from games.tournaments.core.state import EndReason, State

MAX_ENTRANTS = 200
MAX_ROUNDS = 20
MAX_NIGHTS = 100
MAX_ENTRIES_EACH = 50
MAX_EVENTS = 10_000  # Only entering and holding stop here: the rounds bound everything else.
LONGEST_NOTICE = timedelta(days=366)
_CLOCK_SLACK = timedelta(minutes=5)  # A start "now" is a little old by the time that it arrives.


class Batch:
    """The events of one command, and the state after them."""

    def __init__(self, state: State, now: datetime) -> None:
        self.state = state
        self.events: list[Event] = []
        self.now = max(now.replace(microsecond=now.microsecond // 1000 * 1000), state.updated_at)

    def add(self, data: events.EventData) -> None:
        stored = fields_as_json(data)
        event = Event(self.state.version + 1, data.type, events.SCHEMA, self.now, stored, "")
        self.events.append(event._replace(hash=event.hash_after(self.state.head)))
        self.state = events.apply(self.state, self.events[-1], data)


def decide(state: State, command: commands.Command, now: datetime) -> Batch:
    """What `command` causes, which may be nothing, or a `Refusal`."""
    if isinstance(command, commands.OrganiserCommand) and command.by != state.organiser:
        raise Refusal("not_host", gettext_noop("Only the organiser can do that."))
    batch = Batch(state, now)
    _HANDLERS[type(command)](batch, command)
    if reason := _reason_to_finish(batch.state):
        batch.add(events.Finished(reason))
    return batch


def _reason_to_finish(state: State) -> EndReason | None:
    if state.status != "playing" or state.live_tables:
        return None
    if len(state.rounds) >= state.last_round:
        return "played" if state.last_round == state.planned_rounds else "organiser"
    return "too_few" if len(state.users("active", "paused")) < MIN_SEATS else None


def _create(batch: Batch, command: commands.Create) -> None:
    setup, starts_at = command.setup, command.starts_at
    if setup.listed:
        message = gettext_noop("A tournament's tables cannot be listed.")
        raise Refusal("invalid", message, field="setup")
    if setup.is_slow:
        message = gettext_noop("A tournament's turn clock can be at most {most} seconds.")
        raise Refusal("invalid", message, field="setup", most=MAX_LIVE_TURN_SECONDS)
    if starts_at and not -_CLOCK_SLACK <= starts_at - batch.now <= LONGEST_NOTICE:
        message = gettext_noop("Give a start time between now and a year from now.")
        raise Refusal("invalid", message, field="starts_at")
    if command.night > MAX_NIGHTS:
        message = gettext_noop("A season has at most {most} nights. Make a new tournament.")
        raise Refusal("forbidden", message, most=MAX_NIGHTS)
    stored: dict[str, Any] = {"starts_at": starts_at and format_time(starts_at)}
    batch.add(events.Created(**vars(command) | stored))


def _enter(batch: Batch, command: commands.Enter) -> None:
    state, status = batch.state, batch.state.status_of(command.user)
    if status == "removed":
        raise Refusal("kicked", gettext_noop("The organiser removed you from this tournament."))
    _require_live(state)
    if status == "active":
        return
    if status is None and len(state.rounds) >= state.last_round:
        raise Refusal("already_started", gettext_noop("The last round has begun."))
    if status is None and len(state.users("active", "paused", "left")) >= MAX_ENTRANTS:
        message = gettext_noop("This tournament is full: it has {most} players.")
        raise Refusal("room_full", message, most=MAX_ENTRANTS)
    if state.entries.get(command.user, 0) >= MAX_ENTRIES_EACH:
        message = gettext_noop("You have entered this tournament {most} times, which is the limit.")
        raise Refusal("forbidden", message, most=MAX_ENTRIES_EACH)
    _require_below_event_limit(state)
    batch.add(events.PlayerEntered(command.user, command.bot))


def _leave(batch: Batch, command: commands.Leave) -> None:
    _require_live(batch.state)
    if batch.state.status_of(command.user) in ("active", "paused"):
        batch.add(events.PlayerLeft(command.user, "left"))


def _expel(batch: Batch, command: commands.Expel) -> None:
    state = batch.state
    if state.is_over:
        return
    if state.status_of(command.user) in ("active", "paused"):
        batch.add(events.PlayerLeft(command.user, command.reason))
    if command.user == state.organiser and state.status == "open":
        batch.add(events.Cancelled("organiser_gone"))
    elif command.user == state.organiser and state.held:
        batch.add(events.Resumed())


def _merge_guest(batch: Batch, command: commands.MergeGuest) -> None:
    # Nobody may have two places, so an account that has entered keeps only its own.
    if command.guest in batch.state.entrants and command.account not in batch.state.entrants:
        batch.add(events.GuestMerged(command.guest, command.account))


def _remove(batch: Batch, command: commands.Remove) -> None:
    _require_live(batch.state)
    if command.user == command.by:
        message = gettext_noop("You cannot remove yourself. Leave the tournament instead.")
        raise Refusal("invalid", message, field="user")
    if batch.state.status_of(command.user) not in (None, "removed"):
        batch.add(events.PlayerRemoved(command.user))


def _start(batch: Batch, command: commands.Start) -> None:
    _require_live(batch.state)
    if batch.state.status != "open":
        raise Refusal("already_started", gettext_noop("This tournament has already started."))
    if len(batch.state.users("active")) < MIN_SEATS:
        raise Refusal("wrong_phase", gettext_noop("A tournament needs at least two players."))
    batch.add(seating.deal(batch.state))


def _advance(batch: Batch, command: commands.Advance) -> None:
    state, due = batch.state, next_due(batch.state)
    if due is None or due.at > batch.now:
        return
    if due.work == "deal":
        batch.add(seating.deal(state))
    elif state.status == "open":
        batch.add(events.Cancelled("idle"))
    else:
        batch.add(events.Finished("idle" if state.held else "too_few"))


def _hold(batch: Batch, command: commands.Hold) -> None:
    _require_live(batch.state)
    if len(batch.state.rounds) >= batch.state.last_round:
        raise Refusal("wrong_phase", gettext_noop("The last round has begun."))
    if not batch.state.held:
        _require_below_event_limit(batch.state)
        batch.add(events.Held())


def _resume(batch: Batch, command: commands.Resume) -> None:
    _require_live(batch.state)
    if batch.state.held:
        batch.add(events.Resumed())


def _end(batch: Batch, command: commands.End) -> None:
    state = batch.state
    _require_live(state)
    drops_round = bool(state.live_tables) and command.now
    if len(state.rounds) == drops_round:
        message = gettext_noop("No round has been played yet. Cancel the tournament instead.")
        raise Refusal("wrong_phase", message)
    if drops_round:
        batch.add(events.RoundCalledOff())
    if not batch.state.live_tables:
        batch.add(events.Finished("organiser"))
    elif state.last_round > len(state.rounds):
        batch.add(events.Shortened())


def _cancel(batch: Batch, command: commands.Cancel | commands.Annul) -> None:
    by_organiser = isinstance(command, commands.Cancel)
    if by_organiser or batch.state.status == "cancelled":
        _require_live(batch.state)
    if batch.state.live_tables:
        batch.add(events.RoundCalledOff())
    batch.add(events.Cancelled("organiser" if by_organiser else "moderator"))


def _link_next_night(batch: Batch, command: commands.LinkNextNight) -> None:
    if not batch.state.is_over:
        raise Refusal("wrong_phase", gettext_noop("This has to wait until the tournament is over."))
    if not batch.state.next_night:
        batch.add(events.NextNightOpened(command.tournament))


def _score(batch: Batch, command: commands.Score) -> None:
    table = batch.state.table_of(command.game)
    if table is None or table.status != "playing":
        return
    batch.add(events.TableScored(command.game, list(command.places)))
    for seat in sorted(command.missing):
        if batch.state.status_of(table.users[seat]) == "active":
            batch.add(events.PlayerPaused(table.users[seat]))


def _void_table(batch: Batch, command: commands.VoidTable) -> None:
    table = batch.state.table_of(command.game)
    if table and table.status in ("playing", "scored"):
        batch.add(events.TableVoided(command.game))


def _rename(batch: Batch, command: commands.Rename) -> None:
    batch.add(events.Renamed())


def _require_live(state: State) -> None:
    if state.is_over:
        raise Refusal("game_over", gettext_noop("This tournament is over."))


def _require_below_event_limit(state: State) -> None:
    if state.version >= MAX_EVENTS:
        message = gettext_noop("This tournament has reached its limit of {most} changes.")
        raise Refusal("forbidden", message, most=MAX_EVENTS)


_HANDLERS: dict[type[commands.Command], Callable[[Batch, Any], None]] = {
    commands.Create: _create,
    commands.Enter: _enter,
    commands.Leave: _leave,
    commands.Expel: _expel,
    commands.MergeGuest: _merge_guest,
    commands.Remove: _remove,
    commands.Start: _start,
    commands.Advance: _advance,
    commands.Hold: _hold,
    commands.Resume: _resume,
    commands.End: _end,
    commands.Cancel: _cancel,
    commands.Annul: _cancel,
    commands.LinkNextNight: _link_next_night,
    commands.Score: _score,
    commands.VoidTable: _void_table,
    commands.Rename: _rename,
}

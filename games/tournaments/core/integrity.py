"""Check a tournament's log against itself, by deciding every event again."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any

from games.engine import Event, Refusal
from games.engine.events import BadEvent
from games.engine.integrity import BadHistory
from games.tournaments.core import commands, events
from games.tournaments.core.decide import decide
from games.tournaments.core.state import State


def check_history(tournament_id: str, log: Sequence[Event]) -> State:
    """The state after `log`, or `BadHistory`. Tables' results are taken as they are stored."""
    if not log:
        raise BadHistory(1, "the tournament has no events")
    state = State.blank(tournament_id)
    while rest := log[state.version :]:
        try:
            state = _after_next_command(state, rest)
        except BadEvent as fault:
            raise BadHistory(state.version + 1, str(fault)) from None
    return state


def _after_next_command(state: State, rest: Sequence[Event]) -> State:
    first = rest[0]
    if first.version != state.version + 1:
        raise BadEvent(f"it is missing or out of order (found version {first.version})")
    if first.hash != first.hash_after(state.head):
        raise BadEvent("its hash does not match its contents and the event before")
    data = events.read(first)
    if isinstance(data, events.Created) == (state.version == 0) and data.fits(state):
        for command in _causes(state, data, rest[1:]):
            with suppress(Refusal):
                batch = decide(state, command, first.at)
                if batch.events and batch.events == list(rest[: len(batch.events)]):
                    return batch.state
    raise BadEvent(f"{first.type}, or what came with it, is not what the rules decide here")


def _causes(state: State, data: events.EventData, later: Sequence[Event]) -> list[commands.Command]:
    """The commands whose first event this could be."""
    by = state.organiser
    match data:
        case events.Created(starts_at=time):
            parsed: dict[str, Any] = {"starts_at": time and datetime.fromisoformat(time)}
            return [commands.Create(**vars(data) | parsed)]
        case events.PlayerEntered(user, bot):
            return [commands.Enter(user, bot)]
        case events.PlayerLeft(user, reason):
            return [commands.Leave(user) if reason == "left" else commands.Expel(user, reason)]
        case events.PlayerRemoved(user):
            return [commands.Remove(by, user)]
        case events.GuestMerged(guest, account):
            return [commands.MergeGuest(guest, account)]
        case events.TableScored(game, places):
            return [commands.Score(game, tuple(places), _paused_next(state, data, later))]
        case events.TableVoided(game):
            return [commands.VoidTable(game)]
        case events.NextNightOpened(tournament):
            return [commands.LinkNextNight(by, tournament)]
        case events.RoundDealt():
            return [commands.Start(by), commands.Advance()]
        case events.Held():
            return [commands.Hold(by)]
        case events.Resumed():
            return [commands.Resume(by)]
        case events.Renamed():
            return [commands.Rename()]
    endings = commands.End(by), commands.End(by, now=True), commands.Cancel(by), commands.Annul()
    return [*endings, commands.Expel(by, "erased"), commands.Advance()]


def _paused_next(
    state: State, scored: events.TableScored, later: Sequence[Event]
) -> frozenset[int]:
    """The seats of the absent players whom the next events pause."""
    table = state.table_of(scored.game)
    assert table is not None
    paused = []
    for data in map(events.read, later):
        if not isinstance(data, events.PlayerPaused):
            break
        paused.append(data.user)
    return frozenset(n for n, u in enumerate(table.users) if u in paused and not scored.places[n])

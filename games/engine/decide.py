"""The one way from a command to events."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from games.engine import commands
from games.engine.batch import Batch
from games.engine.events import Event
from games.engine.events.table import GameAbandoned
from games.engine.rules.versions import next_round, owed_ruling
from games.engine.state import State
from games.engine.table import control, guards, invitations, lobby, moderation, talk, turns

MAX_EVENTS = 10_000

_HANDLERS: dict[type[commands.Command], Callable[[Batch, Any], None]] = {
    commands.Create: lobby.create,
    commands.Join: lobby.join,
    commands.Rejoin: lobby.rejoin,
    commands.ChangeSetup: lobby.change_setup,
    commands.Kick: lobby.kick,
    commands.Invite: invitations.invite,
    commands.Withdraw: invitations.withdraw,
    commands.Decline: invitations.decline,
    commands.Start: lobby.start,
    commands.Play: turns.play,
    commands.CpuPlay: turns.cpu_play,
    commands.Continue: turns.continue_,
    commands.Advance: turns.advance,
    commands.PassHost: turns.pass_host,
    commands.RestartClock: turns.restart_clock,
    commands.Say: talk.say,
    commands.Pause: control.pause,
    commands.Resume: control.resume,
    commands.Leave: control.leave,
    commands.Unseat: moderation.unseat,
    commands.CallOff: control.call_off,
    commands.LinkRematch: control.link_rematch,
    commands.HandToCpu: moderation.hand_to_cpu,
    commands.Freeze: moderation.freeze,
    commands.Unfreeze: moderation.unfreeze,
    commands.Void: moderation.void,
}


def decide(
    state: State, command: commands.Command, now: datetime, expected_version: int | None = None
) -> list[Event]:
    """The events that `command` causes (none if it changes nothing), or a `Refusal`."""
    return outcome(state, command, now, expected_version).events


def outcome(
    state: State, command: commands.Command, now: datetime, expected_version: int | None = None
) -> Batch:
    """As `decide`, with the state after those events too, which saves replaying them."""
    _require_standing(state, command)
    guards.require_current(state, expected_version)

    batch = Batch(state, now)
    _HANDLERS[type(command)](batch, command)
    while ruling := owed_ruling(batch.state):
        batch.add(ruling)
    if turns.reveal_is_done(batch.state):
        batch.add(next_round(batch.state))
    if batch.state.version - batch.state.said >= MAX_EVENTS and not batch.state.is_over:
        batch.add(GameAbandoned(reason="too_long"))
    talk.let_cpus_talk(batch, command)
    return batch


def _require_standing(state: State, command: commands.Command) -> None:
    """Refuse someone who has no place at this table, before judging what they ask."""
    match command:
        case commands.Join(user, has_code=False) if user in state.invited or (
            state.setup.listed and state.status == "lobby"
        ):
            pass
        case commands.Leave(user) if state.seat_held_for(user) is not None:
            pass
        case commands.Rejoin(user) | commands.Join(user, has_code=False):
            guards.require_not_kicked(state, user)
            guards.require_seat(state, user)
        case commands.SeatedCommand(user):
            guards.require_seat(state, user)

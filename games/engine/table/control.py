"""What players decide beside their moves: pausing, leaving and rematches."""

from games.engine import commands
from games.engine.batch import Batch
from games.engine.events.lobby import PlayerLeft
from games.engine.events.table import (
    GameAbandoned,
    GamePaused,
    GameResumed,
    RematchCreated,
    SeatHandedToCpu,
)
from games.engine.refusals import Refusal, gettext_noop
from games.engine.state import LeaveReason, State
from games.engine.table import guards
from games.engine.table.invitations import decline
from games.engine.table.lobby import appoint_next_host

MAX_REMATCHES = 20


def pause(batch: Batch, command: commands.Pause) -> None:
    _require_pausable(batch.state)
    if not batch.state.paused:
        batch.add(GamePaused())


def resume(batch: Batch, command: commands.Resume) -> None:
    _require_pausable(batch.state)
    if batch.state.paused:
        batch.add(GameResumed())


def _require_pausable(state: State) -> None:
    guards.require_not_frozen(state)
    if state.mode == "online":
        raise Refusal("forbidden", gettext_noop("An online game cannot be paused."))
    guards.require_started(state)


def leave(batch: Batch, command: commands.Leave) -> None:
    guards.require_live(batch.state)
    if batch.state.mode != "online":  # Leaving would end the game, and so lift the freeze.
        guards.require_not_frozen(batch.state)
    if batch.state.seats_of(command.user):
        depart(batch, command.user, "left")
    else:
        decline(batch, commands.Decline(command.user))


def depart(batch: Batch, user: str, reason: LeaveReason) -> None:
    """Take a user out of a live game, whether they chose to go or not."""
    state = batch.state
    seat = state.seats_of(user)[0]
    if state.mode != "online":
        batch.add(GameAbandoned(reason=reason))
    elif state.status == "playing":
        give_to_cpu(batch, seat, reason)
    elif state.tournament:  # Its start deals with empty seats.
        batch.add(PlayerLeft(seat=seat, user=user, reason=reason))
    else:
        batch.add(PlayerLeft(seat=seat, user=user, reason=reason))
        _replace_host(batch, seat)
        if not batch.state.users:
            batch.add(GameAbandoned(reason=reason))


def give_to_cpu(batch: Batch, seat: int, reason: LeaveReason) -> None:
    user, level = guards.require_human_in(batch.state, seat), batch.state.setup.cpu_level
    batch.add(SeatHandedToCpu(seat=seat, user=user, level=level, reason=reason))
    _replace_host(batch, seat)


def _replace_host(batch: Batch, vacated: int) -> None:
    if vacated == batch.state.host:
        appoint_next_host(batch, batch.state.users)


def call_off(batch: Batch, command: commands.CallOff) -> None:
    if not batch.state.is_over:
        batch.add(GameAbandoned(reason="called_off"))


def link_rematch(batch: Batch, command: commands.LinkRematch) -> None:
    if batch.state.tournament:
        raise Refusal("forbidden", gettext_noop("A tournament's table has no rematch."))
    guards.require_over(batch.state)
    if batch.state.rematch not in (None, command.replaces):
        return
    if batch.state.rematches >= MAX_REMATCHES:
        message = gettext_noop("This game has had {most} rematches. Start a new game.")
        raise Refusal("game_over", message, most=MAX_REMATCHES)
    batch.add(RematchCreated(game=command.game))

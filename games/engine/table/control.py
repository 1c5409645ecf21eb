"""Decisions beside play: pausing, leaving, rematches and what operators do."""

from games.engine import commands
from games.engine.batch import Batch
from games.engine.refusals import Refusal, gettext_noop
from games.engine.state import State
from games.engine.table import guards
from games.engine.table.lobby import appoint_next_host


def pause(batch: Batch, command: commands.Pause) -> None:
    _require_pausable(batch.state)
    if not batch.state.paused:
        batch.add("game_paused")


def resume(batch: Batch, command: commands.Resume) -> None:
    _require_pausable(batch.state)
    if batch.state.paused:
        batch.add("game_resumed")


def _require_pausable(state: State) -> None:
    guards.require_not_frozen(state)
    if state.mode == "online":
        raise Refusal("forbidden", gettext_noop("An online game cannot be paused."))
    guards.require_started(state)


def leave(batch: Batch, command: commands.Leave) -> None:
    guards.require_live(batch.state)
    if batch.state.mode != "online":  # Leaving would end the game, and so lift the freeze.
        guards.require_not_frozen(batch.state)
    _depart(batch, command.user, "left")


def unseat(batch: Batch, command: commands.Unseat) -> None:
    if not batch.state.is_over and batch.state.seats_of(command.user):
        _depart(batch, command.user, command.reason)


def _depart(batch: Batch, user: str, reason: commands.AbandonReason) -> None:
    state = batch.state
    seat = state.seats_of(user)[0]
    if state.mode != "online":
        batch.add("game_abandoned", reason=reason)
    elif state.status == "playing":
        _give_to_cpu(batch, seat, reason)
    else:
        batch.add("player_left", seat=seat, user=user, reason=reason)
        _replace_host(batch, seat)
        if not batch.state.users:
            batch.add("game_abandoned", reason=reason)


def hand_to_cpu(batch: Batch, command: commands.HandToCpu) -> None:
    guards.require_started(batch.state)
    guards.require_human_in(batch.state, command.seat)
    _give_to_cpu(batch, command.seat, "operator")
    if batch.state.paused_by_player and not batch.state.users:  # Nobody is left to resume it.
        batch.add("game_resumed")


def _give_to_cpu(batch: Batch, seat: int, reason: str) -> None:
    user, level = batch.state.seats[seat].user, batch.state.setup.cpu_level
    batch.add("seat_handed_to_cpu", seat=seat, user=user, level=level, reason=reason)
    _replace_host(batch, seat)


def _replace_host(batch: Batch, vacated: int) -> None:
    if vacated == batch.state.host:
        appoint_next_host(batch, batch.state.users)


def link_rematch(batch: Batch, command: commands.LinkRematch) -> None:
    guards.require_over(batch.state)
    if batch.state.rematch is None:
        batch.add("rematch_created", game=command.game)


def freeze(batch: Batch, command: commands.Freeze) -> None:
    guards.require_not_frozen(batch.state)
    batch.add("game_frozen")


def unfreeze(batch: Batch, command: commands.Unfreeze) -> None:
    guards.require_live(batch.state)
    if not batch.state.frozen:
        raise Refusal("wrong_phase", gettext_noop("This game is not frozen."))
    batch.add("game_unfrozen")


def void(batch: Batch, command: commands.Void) -> None:
    if batch.state.status == "voided":
        raise Refusal("game_over", gettext_noop("This game is already void."))
    batch.add("game_voided", reason=command.reason)

"""Holding a seat for someone whom the host invites. They accept by joining."""

from games.engine import commands
from games.engine.batch import Batch
from games.engine.events.lobby import InvitationWithdrawn, PlayerLeft, SeatHeld
from games.engine.refusals import Refusal, gettext_noop
from games.engine.table import guards
from games.engine.table.lobby import require_below_event_limit, require_host_powers


def invite(batch: Batch, command: commands.Invite) -> None:
    state = batch.state
    require_host_powers(state, command.user)
    guards.require_lobby(state)
    if state.mode != "online":
        raise Refusal("forbidden", gettext_noop("Only online games take invitations."))
    if command.invitee == command.user:
        raise Refusal("invalid", gettext_noop("You cannot invite yourself."), field="user")
    if command.invitee in state.people:
        return
    if state.free_seat is None:
        message = gettext_noop("Every seat in this room is taken, or held for someone.")
        raise Refusal("room_full", message)
    require_below_event_limit(state)
    batch.add(SeatHeld(state.free_seat, command.invitee, by=command.user, bot=command.bot))


def withdraw(batch: Batch, command: commands.Withdraw) -> None:
    require_host_powers(batch.state, command.user)
    if (seat := batch.state.seat_held_for(command.invitee)) is not None:
        guards.require_not_frozen(batch.state)
        batch.add(InvitationWithdrawn(seat=seat, user=command.invitee))


def decline(batch: Batch, command: commands.Decline) -> None:
    if (seat := batch.state.seat_held_for(command.user)) is not None:
        batch.add(PlayerLeft(seat=seat, user=command.user, reason=command.reason))

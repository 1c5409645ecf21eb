"""What operators, bans and erasures do to a game."""

from games.engine import commands
from games.engine.batch import Batch
from games.engine.events.table import GameFrozen, GameResumed, GameUnfrozen, GameVoided
from games.engine.refusals import Refusal, gettext_noop
from games.engine.table import guards
from games.engine.table.control import depart, give_to_cpu
from games.engine.table.invitations import decline


def unseat(batch: Batch, command: commands.Unseat) -> None:
    if not batch.state.is_over and batch.state.seats_of(command.user):
        depart(batch, command.user, command.reason)
    decline(batch, commands.Decline(command.user, command.reason))


def hand_to_cpu(batch: Batch, command: commands.HandToCpu) -> None:
    guards.require_started(batch.state)
    give_to_cpu(batch, command.seat, "operator")
    if batch.state.paused_by_player and not batch.state.users:  # Nobody is left to resume it.
        batch.add(GameResumed())


def freeze(batch: Batch, command: commands.Freeze) -> None:
    guards.require_not_frozen(batch.state)
    batch.add(GameFrozen())


def unfreeze(batch: Batch, command: commands.Unfreeze) -> None:
    guards.require_live(batch.state)
    if not batch.state.frozen:
        raise Refusal("wrong_phase", gettext_noop("This game is not frozen."))
    batch.add(GameUnfrozen())


def void(batch: Batch, command: commands.Void) -> None:
    if batch.state.status == "voided":
        raise Refusal("game_over", gettext_noop("This game is already void."))
    batch.add(GameVoided(reason=command.reason))

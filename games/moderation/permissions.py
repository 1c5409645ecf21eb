"""Which operator may take which action."""

from django.core.exceptions import PermissionDenied

from accounts.models import User
from games.models.moderation import ModerationEntry

Action = ModerationEntry.Action

# An action that is not here is for superusers alone.
PERMISSIONS = {
    Action.FREEZE: "games.freeze_game",
    Action.UNFREEZE: "games.freeze_game",
    Action.HAND_TO_CPU: "games.hand_to_cpu",
    Action.VOID: "games.void_game",
    Action.RESET_NAME: "games.reset_name",
    Action.UNLOCK_NAME: "games.reset_name",
    Action.RESET_PASSWORD: "games.reset_password",
    Action.BAN: "games.ban_player",
    Action.UNBAN: "games.ban_player",
    Action.RESOLVE: "games.close_report",
    Action.DISMISS: "games.close_report",
    Action.CANCEL_TOURNAMENT: "games.moderate_tournament",
    Action.RENAME_TOURNAMENT: "games.moderate_tournament",
}


def may(moderator: User, action: Action, player: User | None = None) -> bool:
    """Whether they may. Only a superuser acts on staff, and nobody on their own account."""
    if not (moderator.is_active and moderator.is_staff) or player == moderator:
        return False
    if moderator.is_superuser:
        return True
    if player and (player.is_staff or player.is_superuser or player.owner_id == moderator.id):
        return False
    return action in PERMISSIONS and moderator.has_perm(PERMISSIONS[action])


def require(moderator: User, action: Action, player: User | None = None) -> None:
    if not may(moderator, action, player):
        raise PermissionDenied

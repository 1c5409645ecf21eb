"""Writing the moderation log. Call it in the transaction of the action that it records."""

from collections.abc import Iterable

from accounts.models import User
from games.engine import Refusal
from games.models.moderation import ModerationEntry
from games.moderation import redaction
from games.moderation.permissions import Action


def require_reason(reason: str) -> None:
    if not reason.strip():
        raise Refusal("invalid", "Give a reason.", field="reason")


def record(
    moderator: User, action: Action, reason: str, named: Iterable[str] = (), **about: object
) -> None:
    require_reason(reason)
    # The log cannot be changed, even by an erasure, so names are taken out first.
    reason = redaction.without_names(reason, redaction.known_names(named))
    ModerationEntry.objects.create(moderator=moderator, action=action, reason=reason, **about)

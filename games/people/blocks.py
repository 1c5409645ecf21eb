"""Who blocks whom. A blocked player is never told so."""

from collections.abc import Collection
from uuid import UUID

from games.models.people import Block


def blocks(user_id: str, other_id: str) -> bool:
    return Block.objects.filter(user_id=user_id, other_id=UUID(other_id)).exists()


def blocked_by(user_id: str) -> set[str]:
    """Everyone whom this user blocks."""
    return set(map(str, Block.objects.filter(user_id=user_id).values_list("other_id", flat=True)))


def kept_apart(user_id: str, others: Collection[str]) -> set[str]:
    """Those of the `others` who block this user, or whom the user blocks."""
    blocked = Block.objects.filter(user_id=user_id, other_id__in=others)
    blocking = Block.objects.filter(user_id__in=others, other_id=UUID(user_id))
    found = blocked.values_list("other_id").union(blocking.values_list("user_id"))
    return {str(other) for (other,) in found}

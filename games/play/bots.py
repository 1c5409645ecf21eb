"""What it means for a game that some of its users are bots."""

from collections.abc import Collection, Mapping
from uuid import UUID

from accounts.models import User
from games.engine.table.setup import MIN_RATED_PLAYERS


def among(user: User, others: Collection[str]) -> frozenset[str]:
    """The ids of those who are bots."""
    users = [user, *User.objects.filter(id__in=others)] if others else [user]
    return frozenset(str(each.id) for each in users if each.is_bot)


def rated_together(owners: Mapping[UUID, UUID | None]) -> frozenset[str]:
    """Whom a game may rate, given the owner of each seated account (None for a person).

    It rates people or bots, never both, so the two leaderboards cannot affect each other. Bots
    that share an owner could throw games to each other.
    """
    people = [user for user, owner in owners.items() if owner is None]
    bots = {user: owner for user, owner in owners.items() if owner}
    rates_bots = len(people) < MIN_RATED_PLAYERS and len(set(bots.values())) == len(bots)
    return frozenset(map(str, bots if rates_bots else people))

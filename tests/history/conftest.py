import pytest

from accounts.models import User
from accounts.tokens import issue
from tests.engine.table import USERS
from tests.support.fixtures import ann, bob, cat, clock

__all__ = ["ann", "bob", "cat", "clock"]


@pytest.fixture
def members(db):
    """Accounts for the users of in-memory tables."""
    return User.objects.bulk_create(
        User(id=user, name=f"Member {n}", username=f"member{n}", guest=False)
        for n, user in enumerate(USERS)
    )


@pytest.fixture
def member(ann, members):
    ann.token = issue(members[0])
    return ann

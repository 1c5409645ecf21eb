from tests.history.conftest import member, members
from tests.support.fixtures import ann, bob, cat, clock

__all__ = ["ann", "bob", "cat", "clock", "member", "members"]

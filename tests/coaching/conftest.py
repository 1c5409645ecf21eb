from tests.history.conftest import member, members
from tests.support.fixtures import ann, bob, clock

__all__ = ["ann", "bob", "clock", "member", "members"]

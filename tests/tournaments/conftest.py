import pytest

from tests.bots.support import member
from tests.support.fixtures import ann, bob, cat, clock

__all__ = ["ann", "bob", "cat", "clock"]


@pytest.fixture
def olga(clock):
    """An organiser."""
    return member("Olga")

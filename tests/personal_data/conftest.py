import pytest

from tests.accounts.support import PASSWORD
from tests.support.fixtures import ann, bob, cat, clock
from tests.support.players import Player

__all__ = ["ann", "bob", "cat", "clock"]


@pytest.fixture
def mia(db):
    """An account, on its own device."""
    mia = Player(name="Mia")
    mia.post("/auth/register", username="mia", password=PASSWORD)
    return mia

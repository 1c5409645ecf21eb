import pytest

from tests.bots.support import member
from tests.support.fixtures import clock

__all__ = ["clock"]


@pytest.fixture
def ann(db):
    return member("Ann")


@pytest.fixture
def bob(db):
    return member("Bob")

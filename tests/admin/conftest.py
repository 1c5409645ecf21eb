import pytest

from tests.admin.support import live_game, operator, person
from tests.history.conftest import members
from tests.support.fixtures import clock

__all__ = ["clock", "members"]


@pytest.fixture
def ann(db):
    return person("Ann")


@pytest.fixture
def bob(db):
    return person("Bob")


@pytest.fixture
def game(ann, bob):
    """Ann is to open the first round against Bob."""
    return live_game(ann, bob)


@pytest.fixture
def moderator(db):
    return operator("Moderator")


@pytest.fixture
def superuser(db):
    return operator("superuser")

from tests.admin.conftest import ann, bob, game, moderator, superuser
from tests.support.fixtures import clock

__all__ = ["ann", "bob", "clock", "game", "moderator", "superuser"]

from tests.admin.conftest import ann, bob, game, moderator, superuser

__all__ = ["ann", "bob", "game", "moderator", "superuser"]

from django.contrib.auth import hashers

from config.runtime import cores


class PBKDF2PasswordHasher(hashers.PBKDF2PasswordHasher):
    """Django's hasher, on any core, so that many logins at once do not slow down moves."""

    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        with cores.unpinned():
            return super().encode(password, salt, iterations)

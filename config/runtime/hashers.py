from django.contrib.auth import hashers

from config.runtime import cores


class PBKDF2PasswordHasher(hashers.PBKDF2PasswordHasher):
    """Django's own, on any core: a party that logs in must not take the one that serves moves."""

    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        with cores.roaming():
            return super().encode(password, salt, iterations)

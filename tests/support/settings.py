"""The real settings with a quick password hasher, for pytest and the stacks that it starts."""

from config.settings import *  # noqa: F403
from config.settings import PASSWORD_HASHERS as REAL_HASHERS

# The real hasher is slow by design. It stays in the list to read old hashes.
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher", *REAL_HASHERS]

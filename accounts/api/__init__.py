"""The routes under /auth and /me, and how every route knows its caller."""

from accounts.api import problems  # noqa: F401 - registers the answers to account errors
from config.api import ids  # noqa: F401 - registers the path converter

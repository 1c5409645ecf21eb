"""The routes under /auth and /me, and how every route knows its caller."""

from accounts.api import problems  # noqa: F401 - registers the answers to account errors

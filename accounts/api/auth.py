from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from accounts import tokens
from accounts.errors import InvalidToken, NotAGuest
from accounts.models import User
from config.api.problems import missing_token


def bearer_key(authorization: str) -> str | None:
    """Return the token in an Authorization header, if it holds one."""
    scheme, _, key = authorization.strip().partition(" ")
    return (key.strip() or None) if scheme.lower() == "bearer" else None


def caller(request: Request) -> User:
    """Return the authenticated user of a view that requires one."""
    if not isinstance(request.user, User):
        raise missing_token()
    return request.user


def guest_to_merge(request: Request) -> User | None:
    """The user whose token came with a login. None once it has ended, as it has for a repeat."""
    key = bearer_key(request.META.get("HTTP_AUTHORIZATION", ""))
    if key is None:
        raise NotAGuest
    try:
        return tokens.authenticate(key)
    except InvalidToken:
        return None


def user_agent_of(request: Request) -> str:
    return request.headers.get("User-Agent", "")


class BearerAuthentication(BaseAuthentication):
    """Sets `request.user`, and `request.auth` to the token."""

    def authenticate(self, request: Request) -> tuple[User, str] | None:
        key = bearer_key(request.META.get("HTTP_AUTHORIZATION", ""))
        return None if key is None else (tokens.authenticate(key), key)

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"

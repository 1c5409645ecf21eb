from typing import Any

from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from accounts import tokens
from accounts.models import User
from config.api.problems import missing_token

_CLAIM = "liarsdice.claim"


def bearer_key(authorization: str) -> str | None:
    """Return the token in an Authorization header, if it holds one."""
    scheme, _, key = authorization.strip().partition(" ")
    return (key.strip() or None) if scheme.lower() == "bearer" else None


def claim_of(environ: dict[str, Any]) -> tokens.Claim | None:
    """The request's token. It is made once, by whoever asks first."""
    if _CLAIM not in environ:
        key = bearer_key(environ.get("HTTP_AUTHORIZATION", ""))
        environ[_CLAIM] = None if key is None else tokens.Claim(key)
    claim: tokens.Claim | None = environ[_CLAIM]
    return claim


def caller(request: Request) -> User:
    """Return the authenticated user of a view that requires one."""
    if not isinstance(request.user, User):
        raise missing_token()
    return request.user


class BearerAuthentication(BaseAuthentication):
    """Sets `request.user`, and `request.auth` to the token."""

    def authenticate(self, request: Request) -> tuple[User, str] | None:
        claim = claim_of(request.META)
        return None if claim is None else (claim.user(), claim.key)

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"

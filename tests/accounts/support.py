"""Shared by the tests of accounts and of the API's plumbing."""

from datetime import timedelta

from django.utils import timezone
from rest_framework.test import APIClient

from accounts import services, tokens
from accounts.models import Token

PASSWORD = "three fours, honestly"


def api(token=None, **meta):
    if token:
        meta["HTTP_AUTHORIZATION"] = f"Bearer {token}"
    return APIClient(**meta)


def guest_api(**meta):
    return api(services.create_guest().token, **meta)


def last_used(key, **ago):
    """Make the token's last use lie so long ago."""
    when = timezone.now() - timedelta(**ago)
    Token.objects.filter(digest=tokens.digest(key)).update(last_used_at=when)
    return when


def problem(response, status, code):
    """Assert that the answer is this problem, and return its body."""
    assert response.status_code == status, response.content
    assert response["Content-Type"] == "application/problem+json"
    body = response.json()
    assert (body["status"], body["code"]) == (status, code)
    assert body["title"]
    assert body["detail"]
    return body

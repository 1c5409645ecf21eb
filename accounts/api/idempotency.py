"""The header that makes a request safe to repeat."""

from django.http import HttpRequest
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter
from rest_framework.exceptions import ValidationError

MAX_KEY_LENGTH = 128


def key_parameter(description: str) -> OpenApiParameter:
    shape = {"type": "string", "maxLength": MAX_KEY_LENGTH}
    return OpenApiParameter("Idempotency-Key", shape, "header", description=description)


def key_of(request: HttpRequest) -> str:
    """The request's Idempotency-Key, or "" if it has none."""
    key: str = request.META.get("HTTP_IDEMPOTENCY_KEY", "").strip()
    if len(key) > MAX_KEY_LENGTH or "\0" in key:
        raise ValidationError({"Idempotency-Key": [_("Use at most 128 characters.")]})
    return key

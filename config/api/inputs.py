"""Reading a request's body or query through a serializer."""

from functools import cache
from typing import Any

from django.utils.translation import get_language
from rest_framework.request import Request

from config.api.fields import StrictSerializer

Values = dict[str, Any]


def read_query(request: Request, serializer: type[StrictSerializer]) -> Values:
    """An empty parameter counts as absent, as a form with a blank field sends it."""
    given = {name: value for name, value in request.query_params.items() if value != ""}
    return validated(serializer, given)


def validated(serializer: type[StrictSerializer], data: object) -> Values:
    return dict(_shared(serializer, get_language()).run_validation(data))


@cache
def _shared(serializer: type[StrictSerializer], _language: str) -> StrictSerializer:
    """One instance for all requests, since building the fields costs more than using them.

    `run_validation` keeps no data. Each language has its own instance, because DRF's validators
    keep their message in the language that first read it.
    """
    instance = serializer()
    _build_fields(instance)
    return instance


def _build_fields(serializer: StrictSerializer) -> None:
    """Build nested fields too. DRF would do so on first use, when threads could race."""
    for field in serializer.fields.values():
        if isinstance(field, StrictSerializer):
            _build_fields(field)

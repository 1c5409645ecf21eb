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
    """Building the fields costs more than using them, and `run_validation` keeps no data.

    DRF's validators do keep their message, in the language that first read it.
    """
    instance = serializer()
    _build_fields(instance)
    return instance


def _build_fields(serializer: StrictSerializer) -> None:
    """Now, and not on first use by several threads at once."""
    for field in serializer.fields.values():
        if isinstance(field, StrictSerializer):
            _build_fields(field)

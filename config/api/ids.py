"""The path converter `id`, with which routes name games, users and devices."""

from django.urls import register_converter
from django.urls.converters import UUIDConverter


class IdConverter(UUIDConverter):
    """A UUID in either case (Swift writes capitals), as lower-case text."""

    regex = UUIDConverter.regex.replace("a-f", "a-fA-F")

    def to_python(self, value: str) -> str:  # type: ignore[override]
        return value.lower()


register_converter(IdConverter, "id")

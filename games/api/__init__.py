"""The routes about games, by feature. They name games and users with the converter `id`."""

from django.urls import register_converter
from django.urls.converters import UUIDConverter

from games.api import problems  # noqa: F401 - registers the answer to a refusal


class IdConverter(UUIDConverter):
    """A UUID in either case (Swift writes capitals), as lower-case text."""

    regex = UUIDConverter.regex.replace("a-f", "a-fA-F")

    def to_python(self, value: str) -> str:  # type: ignore[override]
        return value.lower()


register_converter(IdConverter, "id")

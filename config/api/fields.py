"""Serializer parts that take input as people type it, and refuse the rest by name."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from rest_framework import serializers

_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,30}")
_SEPARATORS = re.compile(r"[\s_\-\u2010-\u2015\u2212]+")
# PostgreSQL's `integer`. A field with no range of its own still cannot overflow a column.
_LARGEST = 2**31 - 1
_LONGEST_ECHO = 40


def plain(text: str) -> str:
    """Undo what a keyboard adds: full-width forms, a byte-order mark, spaces around."""
    return unicodedata.normalize("NFKC", text).replace("\ufeff", "").strip()


def _slug(text: str) -> str:
    return _SEPARATORS.sub("_", plain(text).casefold())


class StrictSerializer(serializers.Serializer[Any]):
    """Refuses fields it does not know, so that a misspelling is never silently ignored."""

    default_error_messages = {
        "invalid": _("Give an object with named fields."),
        "unknown": _("Unknown field. The fields here are: %(known)s."),
        "no_fields": _("Unknown field. This request takes none."),
    }

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, QueryDict):
            # As a plain dict: DRF would read an absent boolean as an unticked checkbox.
            data = data.dict()
        if isinstance(data, Mapping):
            known = [name for name, field in self.fields.items() if not field.read_only]
            if unknown := [name[:_LONGEST_ECHO] for name in data if name not in known]:
                message = str(self.error_messages["unknown" if known else "no_fields"])
                faults = [message % {"known": ", ".join(known)}]
                raise serializers.ValidationError(dict.fromkeys(unknown, faults))
        return super().to_internal_value(data)


class LenientInteger(serializers.IntegerField):
    """Takes 3, 3.0, "3" and "３"; never true or 2.5."""

    default_error_messages = {
        "invalid": _("Give a whole number."),
        "range": _("Give a whole number from {least} to {most}."),
    }

    def to_internal_value(self, data: Any) -> int:
        if isinstance(data, str) and _WHOLE_NUMBER.fullmatch(text := plain(data)):
            data = int(text)
        elif isinstance(data, float) and data.is_integer():
            data = int(data)
        if type(data) is not int:
            self.fail("invalid")
        least = -_LARGEST if self.min_value is None else self.min_value
        most = _LARGEST if self.max_value is None else self.max_value
        if not least <= data <= most:
            self.fail("range", least=least, most=most)
        return data


class LenientChoice(serializers.ChoiceField):
    """Takes "Wild Ones" and "wild-ones" for `wild_ones`."""

    default_error_messages = {"invalid_choice": _("Choose one of: {choices}.")}

    def to_internal_value(self, data: Any) -> Any:
        choices = self.choice_strings_to_values
        wanted = _slug(str(data)) if type(data) in (str, int) else None
        spelling = next((text for text in choices if text.casefold() == wanted), None)
        if spelling is None:
            self.fail("invalid_choice", choices=", ".join(choices))
        return choices[spelling]


class LenientBoolean(serializers.BooleanField):
    """Takes true, "True", "yes", "on" and 1, and their opposites."""

    default_error_messages = {"invalid": _("Give true or false.")}

    def to_internal_value(self, data: Any) -> bool:
        return super().to_internal_value(_slug(data) if isinstance(data, str) else data)


class TextField(serializers.CharField):
    """A string, and not a number taken for one."""

    default_error_messages = {"invalid": _("Give text."), "blank": _("This cannot be empty.")}

    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)

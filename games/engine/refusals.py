"""Why a command was refused, in words that a caller can translate."""

from collections.abc import Callable, Mapping
from typing import Any

Translate = Callable[[str], str]


class Quantity(int):
    """A call's quantity, which a language may write as a word."""


def gettext_noop(message: str) -> str:
    """Mark a message for the catalogue; it is translated when the refusal is explained."""
    return message


class Refusal(Exception):
    """A command that the rules do not allow. `code` is the API's error code."""

    def __init__(
        self,
        code: str,
        message: str,
        *,
        field: str | None = None,
        extra: Mapping[str, Any] | None = None,
        **values: object,
    ) -> None:
        self.code = code
        self.field = field
        self.extra = dict(extra or {})
        self._message = message
        self._values = values
        super().__init__(self.explain(str))

    def explain(self, translate: Translate, spell: Callable[[object], str] = str) -> str:
        """The message in some language. `spell` puts its values, such as calls, into words."""
        values = {name: spell(value) for name, value in self._values.items()}
        return translate(self._message).format(**values)

from typing import Any

from accounts.validation import NAME_LENGTH, clean_name
from config.api.fields import TextField


class NameField(TextField):
    def __init__(self, **kwargs: Any) -> None:
        kwargs.setdefault("help_text", "Shown to other players. Any script; trimmed.")
        super().__init__(max_length=NAME_LENGTH, **kwargs)

    def to_internal_value(self, data: Any) -> str:
        return clean_name(super().to_internal_value(data))

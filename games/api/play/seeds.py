"""The seed that a player may give when they sit down or start a game."""

from typing import Any

from django.core.validators import RegexValidator
from django.utils.translation import gettext_lazy as _

from config.api.fields import TextField, plain
from games.api.handling import VersionedSerializer


class SeedField(TextField):
    def __init__(self, **kwargs: Any) -> None:
        kwargs.setdefault("help_text", "Mixed into the dice, so the server cannot pick them alone.")
        super().__init__(**kwargs)
        message = _("A seed is 1 to 64 of the characters A-Z, a-z, 0-9, _ and -.")
        self.validators.append(RegexValidator(r"^[A-Za-z0-9_-]{1,64}$", message))

    def to_internal_value(self, data: Any) -> str:
        return plain(super().to_internal_value(data))


class SeedSerializer(VersionedSerializer):
    client_seed = SeedField(required=False, allow_null=True)

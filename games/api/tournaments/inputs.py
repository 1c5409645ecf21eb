"""The bodies of the requests that change a tournament."""

from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import (
    extend_schema_field,
)
from rest_framework.exceptions import ValidationError

from accounts.validation import NAME_CODE_POINTS, clean_name
from config.api.fields import LenientBoolean, LenientInteger, StrictSerializer, TextField
from config.api.inputs import Values
from games.api.history import MomentField
from games.api.play.invitations import UserIdField
from games.api.play.setup import SetupSerializer
from games.engine.table.setup import MAX_SEATS, MIN_SEATS
from games.tournaments import entry
from games.tournaments.core.decide import MAX_ROUNDS


class TitleField(TextField):
    def __init__(self, **kwargs: Any) -> None:
        help_text = f"Any script; trimmed. At most {entry.NAME_LENGTH} characters."
        super().__init__(max_length=NAME_CODE_POINTS, help_text=help_text, **kwargs)

    def to_internal_value(self, data: Any) -> str:
        return clean_name(super().to_internal_value(data), entry.NAME_LENGTH)


@extend_schema_field(OpenApiTypes.DATETIME)
class StartField(MomentField):
    def validate_empty_values(self, data: Any) -> tuple[bool, Any]:
        return super().validate_empty_values(None if data == "" else data)  # A form's empty box.


class NextNightSerializer(StrictSerializer):
    name = TitleField(required=False)
    starts_at = StartField(
        required=False,
        allow_null=True,
        help_text="It starts by itself then; otherwise the organiser starts it. UTC by default.",
    )


class NewTournamentSerializer(NextNightSerializer):
    name = TitleField()
    rounds = LenientInteger(min_value=1, max_value=MAX_ROUNDS)
    table_size = LenientInteger(
        min_value=MIN_SEATS, max_value=MAX_SEATS, help_text="The most players at one table."
    )
    setup = SetupSerializer(
        required=False, help_text="As for an online game, but neither listed nor slow."
    )

    def validate(self, attrs: Values) -> Values:
        if attrs.get("setup", {}).get("seats", attrs["table_size"]) != attrs["table_size"]:
            raise ValidationError({"setup": [_("Leave seats out: table_size says how many.")]})
        return attrs


class RemovalSerializer(StrictSerializer):
    user = UserIdField()


class EndingSerializer(StrictSerializer):
    now = LenientBoolean(default=False, help_text="Call off the round in play, which then is void.")

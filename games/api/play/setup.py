"""The choices that set a game up."""

from contextlib import suppress
from typing import Any

from rest_framework import serializers

from config.api.fields import LenientBoolean, LenientChoice, LenientInteger, StrictSerializer
from games.api.handling import VersionedSerializer
from games.engine.rules.options import CUSTOM, OPTIONS, PRESETS
from games.engine.table import setup as limits

PRESET_NAMES = (*PRESETS, CUSTOM)


class RuleChoicesSerializer(StrictSerializer):
    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        return {name: LenientChoice(values, required=False) for name, values in OPTIONS.items()}

    def to_internal_value(self, data: Any) -> Any:
        """An option's name may be typed as freely as its value, but only once."""
        if isinstance(data, dict):
            data, option = dict(data), LenientChoice(tuple(OPTIONS))
            for typed in list(data):
                with suppress(serializers.ValidationError):
                    if (name := option.to_internal_value(typed)) not in data:
                        data[name] = data.pop(typed)
        return super().to_internal_value(data)


class SetupSerializer(StrictSerializer):
    seats = LenientInteger(required=False, min_value=limits.MIN_SEATS, max_value=limits.MAX_SEATS)
    dice = LenientInteger(required=False, min_value=limits.MIN_DICE, max_value=limits.MAX_DICE)
    lives = LenientInteger(
        required=False,
        min_value=limits.MIN_LIVES,
        max_value=limits.MAX_LIVES,
        help_text="Used with `penalty: life`.",
    )
    preset = LenientChoice(
        PRESET_NAMES, required=False, help_text="Resets the rules; `custom` starts from `basic`."
    )
    rules = RuleChoicesSerializer(required=False, help_text="Overrides single options.")
    cpu_level = LenientChoice(limits.LEVELS, required=False)
    pace = LenientChoice(limits.PACES, required=False, help_text="`step` is refused online.")
    turn_seconds = LenientInteger(
        required=False,
        allow_null=True,
        min_value=limits.MIN_TURN_SECONDS,
        max_value=limits.MAX_TURN_SECONDS,
        help_text="Online only. Over 600 makes a slow game.",
    )
    listed = LenientBoolean(required=False, help_text="Online only: show the room in `/rooms`.")
    hints = LenientBoolean(required=False)
    rated = LenientBoolean(
        required=False,
        help_text="False makes a casual game. By default it is rated if it can be.",
    )


class NewGameSerializer(SetupSerializer):
    mode = LenientChoice(limits.MODES, default="computer")


class SetupChangeSerializer(SetupSerializer, VersionedSerializer):
    pass

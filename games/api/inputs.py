"""What the game routes accept."""

import re
from contextlib import suppress
from datetime import UTC, datetime, time
from typing import Any

from django.utils.dateparse import parse_date
from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from config.api.fields import (
    LenientBoolean,
    LenientChoice,
    LenientInteger,
    SeedField,
    StrictSerializer,
    TextField,
    plain,
)
from games.engine.rules.options import CUSTOM, OPTIONS, PRESETS
from games.engine.state import STATUSES
from games.engine.table import setup as limits
from games.models.summaries import RESULTS

PRESET_NAMES = (*PRESETS, CUSTOM)
MAX_QUANTITY = limits.MAX_SEATS * limits.MAX_DICE
MAX_PAGE = 1000


class VersionedSerializer(StrictSerializer):
    expected_version = LenientInteger(
        required=False,
        allow_null=True,
        min_value=0,
        help_text="The version you last saw. If play has moved on since: `stale_version`.",
    )


class SeedSerializer(VersionedSerializer):
    client_seed = SeedField(required=False, allow_null=True)


class CallSerializer(VersionedSerializer):
    quantity = LenientInteger(min_value=1, max_value=MAX_QUANTITY)
    face = LenientInteger(min_value=1, max_value=6)


class KickSerializer(VersionedSerializer):
    seat = LenientInteger(min_value=0, max_value=limits.MAX_SEATS - 1)


class RuleChoicesSerializer(StrictSerializer):
    wild_ones = LenientChoice(OPTIONS["wild_ones"], required=False)
    ones_rank = LenientChoice(OPTIONS["ones_rank"], required=False)
    locked_face = LenientChoice(OPTIONS["locked_face"], required=False)
    exact = LenientChoice(OPTIONS["exact"], required=False)
    first_opener = LenientChoice(OPTIONS["first_opener"], required=False)
    next_opener = LenientChoice(OPTIONS["next_opener"], required=False)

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
        help_text="Online only.",
    )
    listed = LenientBoolean(required=False, help_text="Online only: show the room in `/rooms`.")
    hints = LenientBoolean(required=False)


class NewGameSerializer(SetupSerializer):
    mode = LenientChoice(limits.MODES, default="computer")


class SetupChangeSerializer(SetupSerializer, VersionedSerializer):
    pass


class QuickPlaySerializer(StrictSerializer):
    preset = LenientChoice(tuple(PRESETS), required=False, allow_null=True)


class PastQuery(StrictSerializer):
    at = LenientInteger(required=False, min_value=1, help_text="The game as it was at a version.")


class EventsQuery(StrictSerializer):
    after = LenientInteger(default=0, min_value=0)
    limit = LenientInteger(default=500, min_value=1, max_value=MAX_PAGE)


class StreamQuery(StrictSerializer):
    after = LenientInteger(
        required=False, min_value=0, help_text="As `Last-Event-ID`, which wins over it."
    )


class PageQuery(StrictSerializer):
    cursor = TextField(required=False, max_length=200, help_text="From the last page's `next`.")
    limit = LenientInteger(default=20, min_value=1, max_value=MAX_PAGE)


@extend_schema_field({"type": "string", "example": "2026-12-25"})
class MomentField(serializers.DateTimeField):
    """A time, or a whole day in UTC: its first moment, or with `end_of_day` its last."""

    default_error_messages = {
        "invalid": _("Give a date or a time such as 2026-12-25 or 2026-12-25T09:30:00Z.")
    }

    def __init__(self, *, end_of_day: bool = False, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.end_of_day = end_of_day

    def to_internal_value(self, value: Any) -> datetime:
        # The + of a time zone arrives as a space when nobody escaped it.
        text = re.sub(r"(?<=\d:\d\d)([\d:.]*) (\d\d:?\d\d)$", r"\1+\2", plain(str(value)))
        try:
            day = parse_date(text.replace("/", "-"))
        except ValueError:
            self.fail("invalid")
        if day:
            return datetime.combine(day, time.max if self.end_of_day else time.min, UTC)
        return super().to_internal_value(text)


class HistoryFilter(StrictSerializer):
    status = LenientChoice(STATUSES, required=False)
    mode = LenientChoice(limits.MODES, required=False)
    preset = LenientChoice(PRESET_NAMES, required=False)
    result = LenientChoice(RESULTS, required=False)
    since = MomentField(required=False, help_text="Created at or after this time or day (UTC).")
    until = MomentField(
        required=False, end_of_day=True, help_text="Created at or before this time or day (UTC)."
    )


class HistoryQuery(HistoryFilter, PageQuery):
    pass

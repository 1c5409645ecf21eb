"""The shapes of the game routes' answers, for the OpenAPI schema.

The engine's filter makes the answers themselves; tests hold them to these shapes.
"""

from typing import Any

from rest_framework import serializers as s

from games.api.play.setup import PRESET_NAMES
from games.engine.rules.options import OPTIONS
from games.engine.state import STATUSES
from games.engine.table.setup import LEVELS, MODES, PACES
from games.models.summaries import RESULTS

Shape = s.Serializer[Any]


def _numbers(**options: Any) -> s.ListField:
    return s.ListField(child=s.IntegerField(), **options)


class RulesSerializer(Shape):
    wild_ones = s.ChoiceField(OPTIONS["wild_ones"])
    ones_rank = s.ChoiceField(OPTIONS["ones_rank"])
    locked_face = s.ChoiceField(OPTIONS["locked_face"])
    exact = s.ChoiceField(OPTIONS["exact"])
    first_opener = s.ChoiceField(OPTIONS["first_opener"])
    next_opener = s.ChoiceField(OPTIONS["next_opener"])


class PresetSerializer(Shape):
    name = s.ChoiceField(PRESET_NAMES)
    rules = RulesSerializer()


class PresetListSerializer(Shape):
    results = PresetSerializer(many=True)


class OccupantSerializer(Shape):
    seat = s.IntegerField()
    kind = s.ChoiceField(["human", "cpu", "empty"])
    user = s.UUIDField(allow_null=True)
    name = s.CharField(allow_null=True)
    level = s.ChoiceField(LEVELS, allow_null=True)


class SeatSerializer(OccupantSerializer):
    away = s.BooleanField(help_text="Missed two turns in a row; a CPU moves until they return.")
    ready = s.BooleanField(help_text="Has asked for the next round.")
    left = s.ChoiceField(
        ["left", "banned", "erased", "operator"],
        allow_null=True,
        help_text="Why a CPU took this seat for good.",
    )
    dice = s.IntegerField()


class CallMadeSerializer(Shape):
    seat = s.IntegerField()
    quantity = s.IntegerField()
    face = s.IntegerField()


class RoundSerializer(Shape):
    number = s.IntegerField()
    opener = s.IntegerField()
    wild = s.BooleanField(help_text="Whether ones are wild at this moment.")
    locked = s.BooleanField()
    calls = CallMadeSerializer(many=True)


class LegalSerializer(Shape):
    min_quantity = s.DictField(
        child=s.IntegerField(), help_text="By face. A face with no legal call is absent."
    )
    max_quantity = s.IntegerField()
    challenge = s.BooleanField()
    exact = s.BooleanField()


class RevealSerializer(Shape):
    round = s.IntegerField()
    kind = s.ChoiceField(["challenge", "exact"])
    by = s.IntegerField()
    call = CallMadeSerializer()
    hands = s.ListField(child=_numbers())
    wild = s.BooleanField()
    count = s.IntegerField()
    changes = _numbers(help_text="Each seat's gain or loss of dice.")
    next_opener = s.IntegerField()


class TableSerializer(Shape):
    id = s.UUIDField()
    version = s.IntegerField()
    mode = s.ChoiceField(MODES)
    code = s.CharField(allow_null=True, help_text="Null for a spectator of an unlisted room.")
    status = s.ChoiceField(STATUSES)
    preset = s.ChoiceField(PRESET_NAMES)
    rules = RulesSerializer()
    dice = s.IntegerField(help_text="How many each seat starts with.")
    winner = s.IntegerField(allow_null=True)


class GameSerializer(TableSerializer):
    """What the caller may know of a game."""

    host = s.IntegerField()
    phase = s.ChoiceField(["calling", "reveal"], allow_null=True)
    paused = s.ChoiceField(["player", "operator"], allow_null=True)
    pace = s.ChoiceField(PACES)
    cpu_level = s.ChoiceField(LEVELS)
    turn_seconds = s.IntegerField(allow_null=True)
    listed = s.BooleanField()
    hints = s.BooleanField()
    quick = s.BooleanField(help_text="A quick-play room, which starts by itself.")
    commitment = s.CharField(help_text="SHA-256 of the secret that fixes the dice.")
    seeds = s.ListField(child=s.CharField(allow_null=True), allow_null=True)
    now = s.DateTimeField(help_text="The server's clock, for drawing the times below.")
    seats = SeatSerializer(many=True)
    my_seats = _numbers()
    hand = _numbers(allow_null=True, help_text="Null outside calling, and in pass-and-play.")
    round = RoundSerializer(allow_null=True)
    turn = s.IntegerField(allow_null=True)
    deadline = s.DateTimeField(allow_null=True, help_text="When a CPU moves for the seat in turn.")
    starts_at = s.DateTimeField(allow_null=True, help_text="When a quick-play room starts.")
    next_round_at = s.DateTimeField(allow_null=True, help_text="When the reveal ends by itself.")
    waiting = s.BooleanField(help_text="Every human with dice is away, so play stands still.")
    can_continue = s.BooleanField()
    legal = LegalSerializer(allow_null=True, help_text="Null unless the caller may move now.")
    last_reveal = RevealSerializer(allow_null=True)
    places = _numbers(allow_null=True, help_text="For each seat; 1 is first.")
    ended = s.CharField(allow_null=True, help_text="Why the game was abandoned or voided.")
    rematch = s.UUIDField(allow_null=True)


class RoomSummarySerializer(TableSerializer):
    seats = OccupantSerializer(many=True, help_text="A seat that someone left still names them.")
    rated = s.BooleanField()
    created_at = s.DateTimeField()
    finished_at = s.DateTimeField(allow_null=True)


class GameSummarySerializer(RoomSummarySerializer):
    my_seats = _numbers(help_text="Empty once you have left.")
    result = s.ChoiceField(RESULTS, allow_null=True)


class PageSerializer(Shape):
    next = s.URLField(allow_null=True)


class RoomPageSerializer(PageSerializer):
    results = RoomSummarySerializer(many=True)


class GamePageSerializer(PageSerializer):
    results = GameSummarySerializer(many=True)


class EventSerializer(Shape):
    version = s.IntegerField()
    type = s.CharField(help_text="Ignore types that you do not know.")
    schema = s.IntegerField()
    at = s.DateTimeField()
    data = s.DictField()  # type: ignore[assignment]
    hash = s.CharField(required=False, help_text="Only once the game is over.")


class EventPageSerializer(PageSerializer):
    results = EventSerializer(many=True)


class HandSerializer(Shape):
    seat = s.IntegerField()
    hand = _numbers()


class MoveSerializer(Shape):
    move = s.ChoiceField(["call", "challenge", "exact"])
    quantity = s.IntegerField(required=False)
    face = s.IntegerField(required=False)


class CallOddsSerializer(Shape):
    quantity = s.IntegerField()
    face = s.IntegerField()
    held = s.IntegerField(help_text="How many of your dice count toward it.")
    probability = s.FloatField(help_text="That it is true, from your dice alone.")


class HintSerializer(Shape):
    seat = s.IntegerField()
    expected = s.DictField(child=s.FloatField(), help_text="The expected count of each face.")
    call = CallOddsSerializer(allow_null=True)
    suggestion = MoveSerializer()

"""The shapes of reviews, exports, profiles and the leaderboard, for the OpenAPI schema."""

from typing import get_args

from rest_framework import serializers as s

from games.api.outputs import EventSerializer, MoveSerializer, PageSerializer, Shape
from games.api.play.setup import PRESET_NAMES
from games.review import export, shapes


def _share(meaning: str) -> s.FloatField:
    return s.FloatField(allow_null=True, min_value=0, max_value=1, help_text=meaning)


class JudgedCallSerializer(Shape):
    quantity = s.IntegerField()
    face = s.IntegerField()


class MoveReviewSerializer(Shape):
    version = s.IntegerField()
    round = s.IntegerField()
    seat = s.IntegerField()
    move = MoveSerializer()
    auto = s.BooleanField(help_text="A CPU moved for an absent player. It counts in no summary.")
    call = JudgedCallSerializer(help_text="The call made, challenged or said exact to.")
    held = s.IntegerField(help_text="How many of the mover's dice count toward the call.")
    probability = s.FloatField(help_text="That the call is true, from the mover's dice alone.")
    read_probability = s.FloatField(help_text="The same, also reading the others' calls.")
    exact_probability = _share("For an exact: that the count equals the call.")
    count = s.IntegerField(help_text="The true count.")
    true = s.BooleanField(help_text="Whether the call was true.")
    bluff = s.BooleanField()
    won = s.BooleanField(allow_null=True, help_text="Null for a call.")
    best = MoveSerializer(help_text="What Hard would most likely have done.")
    best_share = s.FloatField(help_text="How often Hard picks `best`.")
    played_share = s.FloatField(help_text="How often Hard picks the move played.")
    risk = s.FloatField(help_text="The chance of losing this round's die after the move played.")
    best_risk = s.FloatField(help_text="The same after `best`.")
    cost = s.FloatField(help_text="The winning chance given away.")
    judgement = s.ChoiceField(get_args(shapes.Judgement), help_text="From what the mover knew.")
    reason = s.ChoiceField(get_args(shapes.Reason))


class SeatReviewSerializer(Shape):
    """`start_chance`, `decisions`, `opponents` and `luck` add up to `end_chance`."""

    seat = s.IntegerField()
    moves = s.IntegerField()
    auto_moves = s.IntegerField()
    calls = s.IntegerField()
    bluffs = s.IntegerField()
    challenges = s.IntegerField()
    challenges_won = s.IntegerField()
    exacts = s.IntegerField()
    exacts_won = s.IntegerField()
    good = s.IntegerField()
    doubtful = s.IntegerField()
    mistakes = s.IntegerField()
    accuracy = _share("Null with no moves.")
    start_chance = s.FloatField()
    end_chance = s.FloatField()
    decisions = s.FloatField(help_text="Winning chance given away by its own moves: 0 or less.")
    opponents = s.FloatField(help_text="Winning chance handed to it by others' moves.")
    luck = s.FloatField()


class StandingSerializer(Shape):
    round = s.IntegerField(help_text="0 is the start; the others follow a reveal.")
    version = s.IntegerField()
    dice = s.ListField(child=s.IntegerField())
    chances = s.ListField(child=s.FloatField(), help_text="Each seat's chance of winning.")


class TurningPointSerializer(Shape):
    round = s.IntegerField()
    version = s.IntegerField(help_text="Of the reveal.")
    seat = s.IntegerField(help_text="The seat that gained most.")
    swing = s.FloatField()
    cause = s.ChoiceField(get_args(shapes.Cause))
    move = s.IntegerField(help_text="The version of the move to look at.")


class ReviewSerializer(Shape):
    """Every list is empty for a game that never started."""

    method = s.IntegerField(help_text="The version of the analysis.")
    seats = SeatReviewSerializer(many=True)
    timeline = StandingSerializer(many=True)
    turning_points = TurningPointSerializer(many=True)
    moves = MoveReviewSerializer(many=True)


class ExportedPlayerSerializer(Shape):
    seat = s.IntegerField()
    name = s.CharField(allow_null=True, help_text="Of whoever started there. Null if nobody did.")


class ExportedEventSerializer(EventSerializer):
    hash = s.CharField()


class ExportSerializer(Shape):
    format = s.ChoiceField([export.FORMAT])
    format_version = s.IntegerField()
    game = s.UUIDField()
    players = ExportedPlayerSerializer(many=True)
    events = ExportedEventSerializer(many=True)


class SkillSerializer(Shape):
    rating = s.IntegerField(help_text="1000 + 40 × (mu − 3 sigma).")
    mu = s.FloatField()
    sigma = s.FloatField()
    games = s.IntegerField(help_text="Rated games.")
    provisional = s.BooleanField(help_text="Fewer than ten rated games.")


class LeaderSerializer(SkillSerializer):
    rank = s.IntegerField(help_text="Equal ratings share a rank.")
    user = s.UUIDField()
    name = s.CharField()


class LeaderboardSerializer(PageSerializer):
    results = LeaderSerializer(many=True)


class RatingSerializer(SkillSerializer):
    rank = s.IntegerField(allow_null=True, help_text="Null while off the leaderboard.")


class RatingChangeSerializer(Shape):
    game = s.UUIDField()
    at = s.DateTimeField()
    rating = s.IntegerField(help_text="After the game.")
    change = s.IntegerField()
    place = s.IntegerField(help_text="Among the rated players.")
    players = s.IntegerField(help_text="How many were rated.")


class WinsSerializer(Shape):
    games = s.IntegerField(help_text="Finished games, but for pass-and-play.")
    wins = s.IntegerField()
    win_rate = _share("Null with no games.")


class PresetWinsSerializer(WinsSerializer):
    preset = s.ChoiceField(PRESET_NAMES)


class ProfileSerializer(WinsSerializer):
    id = s.UUIDField()
    name = s.CharField()
    guest = s.BooleanField()
    created_at = s.DateTimeField()
    presets = PresetWinsSerializer(many=True, help_text="Only those played.")
    calls = s.IntegerField()
    bluffs = s.IntegerField()
    bluff_rate = _share("Null with no calls.")
    challenges = s.IntegerField()
    challenges_won = s.IntegerField()
    challenge_rate = _share("How often challenges were right. Null with none.")
    exacts = s.IntegerField()
    exacts_won = s.IntegerField()
    exact_rate = _share("How often exacts were right. Null with none.")
    rating = RatingSerializer(allow_null=True, help_text="Null until a rated game.")
    rating_history = RatingChangeSerializer(many=True, help_text="The last 200, oldest first.")

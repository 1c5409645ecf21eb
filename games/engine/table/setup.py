"""What the host chooses before a game starts."""

from dataclasses import replace
from typing import Any, Literal, NamedTuple, get_args

from games.engine.refusals import Refusal, gettext_noop
from games.engine.rules.options import CUSTOM, PRESETS, Rules
from games.engine.shapes import Data

Mode = Literal["computer", "pass_and_play", "online"]
Level = Literal["easy", "normal", "hard"]
Pace = Literal["step", "auto", "instant"]

MODES: tuple[Mode, ...] = get_args(Mode)
LEVELS: tuple[Level, ...] = get_args(Level)
PACES: tuple[Pace, ...] = get_args(Pace)
MIN_SEATS, MAX_SEATS = 2, 6
MIN_DICE, MAX_DICE = 1, 5
MIN_LIVES, MAX_LIVES = 1, 9
MIN_TURN_SECONDS, MAX_TURN_SECONDS = 5, 7 * 24 * 3600
MAX_LIVE_TURN_SECONDS = 600  # With a longer clock, a game is slow.
MIN_RATED_PLAYERS = 2
# How an online game treats absence, and is rated. It keeps the version that it started under.
# From 2, staying away forfeits a seat, and play goes on for players who are out.
TABLE_VERSION = 2

# Stored only when they are not the default, so that other games are stored as they always were.
LATER_FIELDS = ("rated", "lives")


class Setup(NamedTuple):
    seats: int = 2
    dice: int = 5
    rules: Rules = PRESETS["basic"]
    cpu_level: Level = "normal"
    pace: Pace = "step"
    turn_seconds: int | None = None
    listed: bool = False
    hints: bool = True
    rated: bool = True  # Where it can be: see `State.may_be_rated`.
    lives: int = 3  # Only under `penalty: life`.

    @classmethod
    def from_dict(cls, data: Data) -> "Setup":
        values: dict[str, Any] = {**data, "rules": Rules(**data["rules"])}
        return cls(**values)

    def as_dict(self) -> dict[str, Any]:
        return {**self._asdict(), "rules": self.rules.as_dict()}

    def as_stored(self) -> dict[str, Any]:
        stored = {**self._asdict(), "rules": self.rules.as_stored()}
        for name in LATER_FIELDS:
            if stored[name] == self._field_defaults[name]:
                del stored[name]
        return stored

    @property
    def is_slow(self) -> bool:
        """Whether players come and go between turns, so that nobody is expected to be there."""
        return (self.turn_seconds or 0) > MAX_LIVE_TURN_SECONDS

    @property
    def starting_lives(self) -> int | None:
        return self.lives if self.rules.penalty == "life" else None


def default_setup(mode: Mode) -> Setup:
    if mode == "online":
        return Setup(seats=4, rules=PRESETS["big_talk"], pace="auto", turn_seconds=45, hints=False)
    return Setup()


def apply_choices(mode: Mode, setup: Setup, choices: Data) -> Setup:
    """`setup` with the API's setup fields applied: `preset` resets the rules, `rules` merges."""
    plain = dict(choices)
    rules = setup.rules
    if preset := plain.pop("preset", None):
        rules = PRESETS["basic" if preset == CUSTOM else preset]
    rules = replace(rules, **plain.pop("rules", {}))
    chosen = setup._replace(rules=rules, **plain)
    _check_fits_mode(mode, chosen)
    return chosen


def _check_fits_mode(mode: Mode, setup: Setup) -> None:
    if mode == "online":
        if setup.pace == "step":
            message = gettext_noop("An online game cannot wait for steps: use auto or instant.")
            raise Refusal("invalid", message, field="pace")
        if setup.turn_seconds is None:
            message = gettext_noop("An online game needs a turn clock.")
            raise Refusal("invalid", message, field="turn_seconds")
    elif setup.turn_seconds is not None:
        message = gettext_noop("Only online games have a turn clock.")
        raise Refusal("invalid", message, field="turn_seconds")
    elif setup.listed:
        raise Refusal("invalid", gettext_noop("Only online games can be listed."), field="listed")

"""The options of a game, and the named sets of them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, get_args

from games.engine.refusals import Refusal, gettext_noop

RULES_VERSION = 1
CUSTOM = "custom"

WildOnes = Literal["off", "on", "until_called"]
OnesRank = Literal["low", "high", "halving"]
LockedFace = Literal["off", "one_die", "palifico"]
Exact = Literal["off", "others_lose", "regain"]
FirstOpener = Literal["roll_off", "host"]
NextOpener = Literal["loser", "rotate"]

OPTIONS: Mapping[str, tuple[str, ...]] = {
    "wild_ones": get_args(WildOnes),
    "ones_rank": get_args(OnesRank),
    "locked_face": get_args(LockedFace),
    "exact": get_args(Exact),
    "first_opener": get_args(FirstOpener),
    "next_opener": get_args(NextOpener),
}


@dataclass(frozen=True, slots=True)
class Rules:
    """A valid set of options: making any other raises a `Refusal` that names the cause."""

    wild_ones: WildOnes = "off"
    ones_rank: OnesRank = "low"
    locked_face: LockedFace = "off"
    exact: Exact = "off"
    first_opener: FirstOpener = "roll_off"
    next_opener: NextOpener = "loser"

    def __post_init__(self) -> None:
        for option, values in OPTIONS.items():
            if getattr(self, option) not in values:
                message = gettext_noop("{option} must be one of: {values}.")
                raise _invalid(message, option=option, values=", ".join(values))
        if self.locked_face != "off" and self.wild_ones == "off":
            raise _invalid(
                gettext_noop(
                    "locked_face needs wild ones: switch wild_ones on, or locked_face off."
                )
            )
        if self.ones_rank == "halving" and self.wild_ones != "on":
            raise _invalid(gettext_noop("ones_rank halving needs wild_ones to be on."))

    def as_dict(self) -> dict[str, str]:
        return {option: getattr(self, option) for option in OPTIONS}

    @property
    def preset(self) -> str:
        return _PRESET_NAMES.get(self, CUSTOM)


def _invalid(message: str, option: str = "", values: str = "") -> Refusal:
    return Refusal("invalid", message, field="rules", option=option, values=values)


PRESETS: Mapping[str, Rules] = {
    "basic": Rules(),
    "wild_ones": Rules(wild_ones="on"),
    "locked_face": Rules(wild_ones="on", locked_face="one_die"),
    "exact_call": Rules(exact="others_lose", next_opener="rotate"),
    "big_talk": Rules(wild_ones="until_called", ones_rank="high", first_opener="host"),
    "perudo": Rules(wild_ones="on", ones_rank="halving", locked_face="palifico", exact="regain"),
}
_PRESET_NAMES = {rules: name for name, rules in PRESETS.items()}

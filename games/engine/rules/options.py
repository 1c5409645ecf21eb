"""The rule options, the combinations that are refused, and the presets.

This is the one list of them: validation, the API, the set-up form and the CSV are made from it.
"""
# ruff: noqa: RUF009 - `option` returns a dataclass field, and not a shared default.

from collections.abc import Mapping
from dataclasses import Field, dataclass, field, fields
from typing import Any, Literal, NamedTuple, TypeVar, get_args

from games.engine.refusals import Refusal, gettext_noop

RULES_VERSION = 2  # The newest that this release can play.
CUSTOM = "custom"

WildOnes = Literal["off", "on", "until_called", "declared"]
OnesRank = Literal["low", "high", "halving", "doubled"]
LockedFace = Literal["off", "one_die", "palifico"]
Exact = Literal["off", "others_lose", "regain"]
FirstOpener = Literal["roll_off", "host"]
NextOpener = Literal["loser", "rotate", "winner"]
Penalty = Literal["one_die", "difference", "life"]
MinOpening = Literal["one", "seats"]

Value = TypeVar("Value", bound=str)


def option(default: Value, since: int = 1, **later_values: int) -> Value:
    """Declare an option of rules version `since`, and the versions of values added after that.

    Games stored without the option are read with `default`, so that must play as they did.
    """
    return field(default=default, metadata={"since": since, "later_values": later_values})


@dataclass(frozen=True, slots=True)
class Rules:
    """A valid set of options: making any other raises a `Refusal` that names the cause."""

    wild_ones: WildOnes = option("off", declared=2)
    ones_rank: OnesRank = option("low", doubled=2)
    locked_face: LockedFace = option("off")
    exact: Exact = option("off")
    first_opener: FirstOpener = option("roll_off")
    next_opener: NextOpener = option("loser", winner=2)
    penalty: Penalty = option("one_die", since=2)
    min_opening: MinOpening = option("one", since=2)

    def __post_init__(self) -> None:
        for name, values in OPTIONS.items():
            if getattr(self, name) not in values:
                message = gettext_noop("{option} must be one of: {values}.")
                listed = ", ".join(values)
                raise Refusal("invalid", message, field="rules", option=name, values=listed)
        for conflict in CONFLICTS:
            if all(getattr(self, name) in values for name, values in conflict.when.items()):
                raise Refusal("invalid", conflict.message, field="rules")

    @property
    def preset(self) -> str:
        return _PRESET_NAMES.get(self, CUSTOM)

    @property
    def version(self) -> int:
        """The lowest rules version that can express these options."""
        return max(each.versions[getattr(self, each.name)] for each in REGISTRY)

    def as_dict(self) -> dict[str, str]:
        return {name: getattr(self, name) for name in OPTIONS}

    def as_stored(self) -> dict[str, str]:
        """Only the options of its own version, so that a new option changes no stored bytes."""
        version = self.version
        return {each.name: getattr(self, each.name) for each in REGISTRY if each.since <= version}


class Option(NamedTuple):
    name: str
    default: str
    since: int
    versions: Mapping[str, int]  # For each value, the first rules version that can express it.

    def values_in(self, version: int) -> list[str]:
        return [value for value, first in self.versions.items() if first <= version]


class Conflict(NamedTuple):
    """Refuses the rules in which every option in `when` has one of the values listed for it."""

    name: str
    when: Mapping[str, tuple[str, ...]]
    message: str


def _registered(declared: Field[Any]) -> Option:
    since, default = declared.metadata["since"], str(declared.default)
    versions = dict.fromkeys(get_args(declared.type), since)
    return Option(
        declared.name, default, since, versions | declared.metadata["later_values"] | {default: 1}
    )


def _all_but(name: str, value: str) -> tuple[str, ...]:
    return tuple(other for other in OPTIONS[name] if other != value)


REGISTRY = tuple(map(_registered, fields(Rules)))
OPTIONS: Mapping[str, tuple[str, ...]] = {each.name: tuple(each.versions) for each in REGISTRY}

# Stored games are held to these too, so a new conflict must involve a new value.
CONFLICTS = (
    Conflict(
        "locked_face_needs_wild_ones",
        {"locked_face": _all_but("locked_face", "off"), "wild_ones": ("off",)},
        gettext_noop("locked_face needs wild ones: switch wild_ones on, or locked_face off."),
    ),
    Conflict(
        "halving_needs_wild_ones",
        {"ones_rank": ("halving",), "wild_ones": _all_but("wild_ones", "on")},
        gettext_noop("ones_rank halving needs wild_ones to be on."),
    ),
    Conflict(
        "doubled_needs_wild_ones",
        {"ones_rank": ("doubled",), "wild_ones": _all_but("wild_ones", "on")},
        gettext_noop("ones_rank doubled needs wild_ones to be on."),
    ),
    Conflict(
        "exact_needs_one_die_penalty",
        {"exact": _all_but("exact", "off"), "penalty": _all_but("penalty", "one_die")},
        gettext_noop("exact needs penalty one_die: change the penalty, or switch exact off."),
    ),
    Conflict(
        "locked_face_needs_one_die_penalty",
        {"locked_face": _all_but("locked_face", "off"), "penalty": _all_but("penalty", "one_die")},
        gettext_noop(
            "locked_face needs penalty one_die: change the penalty, or switch locked_face off."
        ),
    ),
    Conflict(
        "declared_excludes_locked_face",
        {"locked_face": _all_but("locked_face", "off"), "wild_ones": ("declared",)},
        gettext_noop("locked_face cannot be played with wild_ones declared."),
    ),
)

PRESETS: Mapping[str, Rules] = {
    "basic": Rules(),
    "wild_ones": Rules(wild_ones="on"),
    "locked_face": Rules(wild_ones="on", locked_face="one_die"),
    "exact_call": Rules(exact="others_lose", next_opener="rotate"),
    "big_talk": Rules(wild_ones="until_called", ones_rank="high", first_opener="host"),
    "perudo": Rules(wild_ones="on", ones_rank="halving", locked_face="palifico", exact="regain"),
    "bluff": Rules(wild_ones="on", ones_rank="doubled", penalty="difference"),
    "chui_niu": Rules(
        wild_ones="declared",
        ones_rank="high",
        first_opener="host",
        penalty="life",
        min_opening="seats",
    ),
}
_PRESET_NAMES = {rules: name for name, rules in PRESETS.items()}

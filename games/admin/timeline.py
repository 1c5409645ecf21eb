"""A game told in sentences, from public events alone."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from games.admin import markup
from games.engine import FACES, LEVELS, Event, count_matching
from games.engine.events import DEFINITIONS, of_type
from games.engine.events.envelope import EventDict
from games.engine.events.lobby import GameCreated, PlayerJoined
from games.engine.events.play import DiceRevealed
from games.engine.parsing import parse
from games.engine.rules.outcomes import showdown_won
from games.engine.visibility import public_part
from games.models.feed import ENDINGS

_BOLD = re.compile(r"\*(.+?)\*")
_REASONS = {
    "erased": "the account was erased",
    "banned": "banned",
    "operator": "a moderator's decision",
    "idle": "the lobby stood idle",
    "deserted": "everyone was away",
    "too_long": "it reached the limit of events",
    "left": "the player's own choice",
}


class Hand(NamedTuple):
    who: SafeString
    dice: SafeString
    change: int = 0


class Line(NamedTuple):
    version: int
    time: str
    sentence: SafeString
    tone: str
    hands: list[Hand]


@dataclass
class Chapter:
    anchor: str
    title: str
    remarks: list[str] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)


def people_in(events: Sequence[Event]) -> set[str]:
    """Everyone who ever sat at the table."""
    creators = {created.creator for _, created in of_type(GameCreated, events)}
    return creators | {joined.user for _, joined in of_type(PlayerJoined, events)}


def chapters(events: Sequence[Event], names: markup.Names, shown: range) -> list[Chapter]:
    """The lobby, each round and the end, with a line for each version in `shown`."""
    told = [Chapter("lobby", "Before the first round")]
    for event, who in _with_seating(events[: shown.stop - 1], names):
        data = event["data"]
        if event["type"] == "round_started":
            remarks = ["Ones are wild"] * data["wild"] + ["Face locked"] * data["locked"]
            told.append(Chapter(f"round-{data['round']}", f"Round {data['round']}", remarks))
        elif event["type"] in ENDINGS and told[-1].anchor != "end":
            told.append(Chapter("end", "The end"))
        if event["version"] in shown:
            told[-1].lines.append(_line(event, who))
    return [chapter for chapter in told if chapter.lines]


def _with_seating(
    events: Sequence[Event], names: markup.Names
) -> Iterator[tuple[EventDict, Callable[[int], SafeString]]]:
    """Each event, and a way to name the seats as they were then."""
    seated: dict[int, str] = {}

    def who(seat: int) -> SafeString:
        occupant = seated.get(seat, "")
        name = f"CPU {seat}" if occupant in LEVELS else names.get(occupant, f"Seat {seat}")
        return format_html('<bdi class="op-seat" data-seat="{}">{}</bdi>', seat, name)

    for event in map(public_part, events):
        kind, data = event["type"], event["data"]
        if kind == "game_created":
            seated[0] = data["creator"]
        elif kind == "player_joined":
            seated[data["seat"]] = data["user"]
        elif kind == "setup_changed":
            seated = {new: seated.get(old, "") for new, old in enumerate(data["seats_from"])}
        elif kind == "game_started":
            seated = dict(enumerate(data["players"]))
        yield event, who
        if kind == "seat_handed_to_cpu":
            seated[data["seat"]] = data["level"]


def _line(event: EventDict, who: Callable[[int], SafeString]) -> Line:
    """The sentence of the event's type, with names, dice and links in place of plain values."""
    definition, data = DEFINITIONS[event["type"]], event["data"]
    parts = {**data, **{name: who(data[name]) for name in definition.seat_fields if name in data}}
    hands = []
    if "creator" in data:
        parts["creator"] = who(0)
    if "reason" in data:
        parts["reason"] = _REASONS.get(data["reason"], data["reason"])
    if "quantity" in data:
        parts["call"] = markup.call(data["quantity"], data["face"])
    if "game" in data:
        parts["game"] = markup.game_link(data["game"])
    if "rolls" in data:
        hands = [Hand(who(n), markup.dice([die])) for n, die in enumerate(data["rolls"]) if die]
    if definition is DiceRevealed:
        reveal = parse(DiceRevealed, data)
        parts["call"] = markup.call(reveal.call.quantity, reveal.call.face)
        parts["verdict"] = "right" if showdown_won(reveal.outcome["verdict"]) else "wrong"
        hands = _revealed_hands(reveal, who)
    template = _BOLD.sub(r"<b>\1</b>", definition.sentence)
    note = mark_safe(" <i>(a CPU moved for them)</i>") if data.get("auto") else ""
    sentence = format_html(template + "{}", note, **parts)
    return Line(event["version"], event["at"][11:19], sentence, definition.tone, hands)


def _revealed_hands(reveal: DiceRevealed, who: Callable[[int], SafeString]) -> list[Hand]:
    counted = {face for face in FACES if count_matching([face], reveal.call.face, reveal.wild)}
    return [
        Hand(who(seat), markup.dice(hand, counted), reveal.changes[seat])
        for seat, hand in enumerate(reveal.hands)
        if hand
    ]

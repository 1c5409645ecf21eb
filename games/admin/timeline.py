"""A game told in sentences, from public events alone."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.admin import markup
from games.engine import LEVELS
from games.engine.envelope import Data

_SENTENCES = {
    "game_created": "{who} created the game",
    "setup_changed": "The host changed the setup",
    "player_joined": "{who} joined",
    "player_left": "{who} left{why}",
    "player_kicked": "The host removed {who}",
    "seed_set": "A player set their seed",
    "host_changed": "{who} became host",
    "game_started": "The game started",
    "opener_rolled": "Roll-off for the first call",
    "round_started": "Dice rolled. {who} opens",
    "call_made": "{who} called {call}",
    "challenge_made": "{who} challenged",
    "exact_called": "{who} said exact",
    "dice_revealed": "The count was <b>{count}</b> against {call}: {who} was <b>{verdict}</b>",
    "player_ready": "{who} was ready",
    "cpu_cued": "{who} was told to move",
    "player_away": "{who} went away",
    "player_returned": "{who} came back",
    "clock_restarted": "The clock restarted after an outage",
    "seat_handed_to_cpu": "A CPU took the seat of {who}{why}",
    "game_paused": "The player paused",
    "game_resumed": "Play resumed",
    "game_frozen": "A moderator froze the game",
    "game_unfrozen": "A moderator unfroze the game",
    "game_finished": "{who} <b>won the game</b>",
    "game_abandoned": "The game was abandoned{why}",
    "game_voided": "A moderator voided the game",
    "rematch_created": "A rematch was opened: {game}",
}
_MINOR = {"seed_set", "player_ready", "cpu_cued"}
_MODERATION = {"game_frozen", "game_unfrozen", "game_voided", "seat_handed_to_cpu"}
_ENDINGS = {"game_finished", "game_abandoned", "game_voided"}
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


def people_in(events: Sequence[Data]) -> set[str]:
    """Everyone who ever sat at the table."""
    fields = ("creator", "user")
    return {event["data"][name] for event in events for name in fields if name in event["data"]}


def chapters(events: Sequence[Data], names: markup.Names, shown: range) -> list[Chapter]:
    """The lobby, each round and the end, with a line for each version in `shown`."""
    told = [Chapter("lobby", "Before the first round")]
    for event, who in _with_seating(events[: shown.stop - 1], names):
        data = event["data"]
        if event["type"] == "round_started":
            remarks = ["Ones are wild"] * data["wild"] + ["Face locked"] * data["locked"]
            told.append(Chapter(f"round-{data['round']}", f"Round {data['round']}", remarks))
        elif event["type"] in _ENDINGS and told[-1].anchor != "end":
            told.append(Chapter("end", "The end"))
        if event["version"] in shown:
            told[-1].lines.append(_line(event, who))
    return [chapter for chapter in told if chapter.lines]


def _with_seating(
    events: Sequence[Data], names: markup.Names
) -> Iterator[tuple[Data, Callable[[int], SafeString]]]:
    """Each event, and a way to name the seats as they were then."""
    seated: dict[int, str] = {}

    def who(seat: int) -> SafeString:
        occupant = seated.get(seat, "")
        name = f"CPU {seat}" if occupant in LEVELS else names.get(occupant, f"Seat {seat}")
        return format_html('<bdi class="op-seat" data-seat="{}">{}</bdi>', seat, name)

    for event in events:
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


def _line(event: Data, who: Callable[[int], SafeString]) -> Line:
    kind, data = event["type"], event["data"]
    seat = next((data[name] for name in ("seat", "by", "opener", "winner") if name in data), 0)
    parts: dict[str, Any] = {"who": who(seat), "why": ""}
    hands = []
    if "reason" in data:
        parts["why"] = f" ({_REASONS.get(data['reason'], data['reason'])})"
    if kind == "call_made":
        parts["call"] = markup.call(data["quantity"], data["face"])
    elif kind == "rematch_created":
        parts["game"] = markup.game_link(data["game"])
    elif kind == "opener_rolled":
        hands = [Hand(who(n), markup.dice([die])) for n, die in enumerate(data["rolls"]) if die]
    elif kind == "dice_revealed":
        parts.update(_verdict(data))
        counted = {data["call"]["face"], *[1] * data["wild"]}
        hands = [
            Hand(who(n), markup.dice(hand, counted), data["changes"][n])
            for n, hand in enumerate(data["hands"])
            if hand
        ]
    sentence = _SENTENCES[kind] + " <i>(a CPU moved for them)</i>" * data.get("auto", False)
    tone = "minor" if kind in _MINOR else "moderation" if kind in _MODERATION else ""
    return Line(event["version"], event["at"][11:19], format_html(sentence, **parts), tone, hands)


def _verdict(reveal: Data) -> Mapping[str, object]:
    call, right = reveal["call"], reveal["changes"][reveal["by"]] >= 0
    return {
        "call": markup.call(call["quantity"], call["face"]),
        "count": reveal["count"],
        "verdict": "right" if right else "wrong",
    }

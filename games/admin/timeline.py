"""A game told in sentences, from public events alone."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from accounts.lookalikes import told_apart_by_id
from accounts.names import names_of
from games.admin import markup
from games.engine import LEVELS, Event, State, seat_name
from games.engine.events import DEFINITIONS, of_type
from games.engine.events.envelope import EventDict
from games.engine.events.lobby import GameCreated, PlayerJoined, SeatHeld
from games.engine.events.play import DiceRevealed
from games.engine.parsing import parse
from games.engine.phrases import PHRASES
from games.engine.rules.outcomes import Loss, Outcome, showdown_won
from games.engine.shapes import Data
from games.engine.visibility import public_part
from games.models.feed import ENDINGS

_BOLD = re.compile(r"\*(.+?)\*")
_WILD = "Ones are wild"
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
    loss: str = ""
    gain: str = ""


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
    remark: str = ""
    lines: list[Line] = field(default_factory=list)


def names_at(state: State, events: Sequence[Event]) -> markup.Names:
    """Everyone who ever had a seat. Look-alikes have the numbers that the players see."""
    people = [*state.people, *(joined.user for _, joined in of_type(PlayerJoined, events))]
    people += [held.user for _, held in of_type(SeatHeld, events)]
    for _, created in of_type(GameCreated, events):
        people += [created.creator, *filter(None, created.held_for or ())]
    accounts = dict(state.merged_guests)
    people = [accounts.get(user, user) for user in [*people, *accounts]]
    names = names_of(people)
    cpus = [seat_name(n, None, seat.level, {}) for n, seat in enumerate(state.seats)]
    shown = told_apart_by_id({user: names[user] for user in people}, cpus)
    shown |= {user: f"{shown[user]} [bot]" for user in state.bots if user in shown}
    return {**shown, **{guest: shown[account] for guest, account in accounts.items()}}


def chapters(
    events: Sequence[Event], names: markup.Names, shown: range, forfeited: Collection[int] = ()
) -> list[Chapter]:
    """The lobby, each round and the end, with a line for each version in `shown`.

    A win in one of the `forfeited` seats is told as the CPU's.
    """
    told = [Chapter("lobby", "Before the first round")]
    for event, who in _with_seating(events[: shown.stop - 1], names):
        data = event["data"]
        if event["type"] == "round_started":
            remark = "Face locked" if data["locked"] else _WILD if data["wild"] else ""
            told.append(Chapter(f"round-{data['round']}", f"Round {data['round']}", remark))
        elif event["type"] == "call_made":
            told[-1].remark = _after_call(told[-1].remark, data)
        elif event["type"] in ENDINGS and told[-1].anchor != "end":
            told.append(Chapter("end", "The end"))
        if event["version"] in shown:
            told[-1].lines.append(_line(event, who, forfeited))
    return [chapter for chapter in told if chapter.lines]


def _after_call(remark: str, call: Data) -> str:
    """A round's heading says how ones count toward its latest call."""
    if call["wild"]:
        return _WILD
    if call.get("pure"):
        return "The last call is pure, so ones are not wild"
    return "Ones were called, and stopped being wild" if remark == _WILD else remark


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
            seated = {**dict(enumerate(data.get("held_for") or ())), 0: data["creator"]}
        elif kind in ("player_joined", "seat_held"):
            seated[data["seat"]] = data["user"]
        elif kind == "setup_changed":
            seated = {new: seated.get(old, "") for new, old in enumerate(data["seats_from"])}
        elif kind == "game_started":
            seated = dict(enumerate(data["players"]))
        yield event, who
        if kind == "seat_handed_to_cpu":
            seated[data["seat"]] = data["level"]


def _line(event: EventDict, who: Callable[[int], SafeString], forfeited: Collection[int]) -> Line:
    """The sentence of the event's type, with names, dice and links in place of plain values."""
    definition, data = DEFINITIONS[event["type"]], event["data"]
    parts = {**data, **{name: who(data[name]) for name in definition.seat_fields if name in data}}
    hands = []
    if "creator" in data:
        parts["creator"] = who(0)
    if "reason" in data:
        parts["reason"] = _REASONS.get(data["reason"], data["reason"])
    if "phrase" in data:
        parts["phrase"] = PHRASES[data["phrase"]].text
    if "quantity" in data:
        parts["call"] = markup.call(data)
    if data.get("winner") in forfeited:
        parts["winner"] = format_html("A CPU, in the seat of {},", parts["winner"])
    if "game" in data:
        parts["game"] = markup.game_link(data["game"])
    if "rolls" in data:
        hands = [Hand(who(n), markup.dice([die])) for n, die in enumerate(data["rolls"]) if die]
    if definition is DiceRevealed:
        reveal = parse(DiceRevealed, data)
        parts["call"] = markup.call(data["call"])
        parts["verdict"] = "right" if showdown_won(reveal.outcome["verdict"]) else "wrong"
        hands = _revealed_hands(reveal, who)
    template = _BOLD.sub(r"<b>\1</b>", definition.sentence)
    note = mark_safe(" <i>(a CPU moved for them)</i>") if data.get("auto") else ""
    sentence = format_html(template + "{}", note, **parts)
    return Line(event["version"], event["at"][11:19], sentence, definition.tone, hands)


def _revealed_hands(reveal: DiceRevealed, who: Callable[[int], SafeString]) -> list[Hand]:
    outcome = reveal.outcome
    losses = {loss["seat"]: _loss(loss, outcome) for loss in outcome["losses"]}
    return [
        Hand(
            who(seat),
            markup.dice(hand, outcome["counted_faces"]),
            loss=losses.get(seat, ""),
            gain="gains a die" if reveal.changes[seat] > 0 else "",
        )
        for seat, hand in enumerate(reveal.hands)
        if hand
    ]


def _loss(loss: Loss, outcome: Outcome) -> str:
    lost = "a life" if loss["lives"] else "a die" if loss["dice"] == 1 else f"{loss['dice']} dice"
    return f"loses {lost}" + (", and is out" if loss["seat"] in outcome["out"] else "")

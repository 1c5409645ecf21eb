"""What players say, and what CPUs say in return."""

import hashlib
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from games.engine import commands
from games.engine.batch import Batch
from games.engine.events import read
from games.engine.events.play import CallMade, DiceRevealed
from games.engine.events.talk import PhraseSaid
from games.engine.phrases import PHRASES
from games.engine.refusals import Refusal, gettext_noop
from games.engine.rules.outcomes import showdown_won
from games.engine.state import State
from games.engine.table import guards

MAX_PHRASES = 200  # For each seat in a game. They do not count toward its limit of events.
PARTING_TIME = timedelta(minutes=5)

_REPLIES = {"hello": "hello", "good_luck": "thanks", "good_game": "good_game"}


def say(batch: Batch, command: commands.Say) -> None:
    state = batch.state
    if not (state.status == "finished" and batch.now < _end_of_talk(state)):
        guards.require_not_frozen(state)
        guards.require_started(state)
    if command.phrase not in PHRASES:  # Stored, it would make the game impossible to replay.
        raise Refusal("invalid", gettext_noop("There is no such phrase."), field="phrase")
    own = state.seats_of(command.user)
    seat = state.turn if state.turn in own else own[0]  # In pass-and-play, whoever has the device.
    if state.seats[seat].said >= MAX_PHRASES:
        message = gettext_noop("You have said {most} things in this game, which is the limit.")
        raise Refusal("forbidden", message, most=MAX_PHRASES)
    batch.add(PhraseSaid(seat, command.phrase))


def _end_of_talk(state: State) -> datetime:
    assert state.ended_at is not None
    return state.ended_at + PARTING_TIME


class Remark(NamedTuple):
    """What a seat might say, if it is a CPU's."""

    seat: int
    one_in: int
    phrases: tuple[str, ...]


def let_cpus_talk(batch: Batch, command: commands.Command) -> None:
    """Add at most one CPU's remark on what the command did.

    CPUs are silent at a table where nobody has spoken, unless the start asked for a greeting. So
    a program that knows nothing of talk meets none in its games against them.
    """
    if isinstance(command, commands.Start) and command.talk:
        remarks = _from_anyone(batch.state, "good_luck")
    elif isinstance(command, commands.Say) or (batch.state.said and not batch.state.is_over):
        remarks = _remarks(batch)
    else:
        return
    # Drawn from the id and the version, which everyone knows: the head hash covers hidden dice.
    digest = hashlib.sha256(f"{batch.state.id}:{batch.state.version}".encode()).digest()
    for remark, chance, pick in zip(remarks, digest[::2], digest[1::2], strict=False):
        seat = batch.state.seats[remark.seat]
        if seat.kind == "cpu" and seat.said < MAX_PHRASES and chance % remark.one_in == 0:
            batch.add(PhraseSaid(remark.seat, remark.phrases[pick % len(remark.phrases)]))
            return


def _remarks(batch: Batch) -> Iterator[Remark]:
    for event in batch.events:
        match read(event):
            case PhraseSaid(phrase=phrase) if phrase in _REPLIES:
                yield from _from_anyone(batch.state, _REPLIES[phrase])
            case CallMade(seat=seat):  # The same after any call, so it is no tell.
                yield Remark(seat, 16, ("trust_me", "would_i_lie", "dare_you", "think"))
            case DiceRevealed() as reveal:
                yield from _after_reveal(reveal)


def _after_reveal(reveal: DiceRevealed) -> Iterator[Remark]:
    if showdown_won(reveal.outcome["verdict"]):
        yield Remark(reveal.by, 8, ("got_you", "laugh"))
        yield Remark(reveal.call.seat, 8, ("well_played", "ouch"))
    else:
        yield Remark(reveal.call.seat, 8, ("told_you", "laugh"))
        yield Remark(reveal.by, 8, ("well_played", "wow", "ouch"))


def _from_anyone(state: State, phrase: str) -> Iterator[Remark]:
    """The CPU that has said least comes first."""
    for seat in sorted(range(len(state.seats)), key=lambda n: state.seats[n].said):
        yield Remark(seat, 1, (phrase,))

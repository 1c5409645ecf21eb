"""Events of the game itself: the players' moves, and the rulings that follow from them."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Annotated, ClassVar

from games.engine.events.base import EventData, Public, SeatEvent, SeatNumber
from games.engine.rules.calls import Call, count_matching, make_call
from games.engine.rules.moves import Showdown
from games.engine.rules.outcomes import Loss, Outcome, Verdict
from games.engine.state import Round, State

Auto = Annotated[bool, "A CPU made the move for a player who was away or out of time."]
Pure = Annotated[bool | None, "Only under `wild_ones: declared`: ones do not count toward it."]


def _moved_on(state: State, at: datetime) -> State:
    """A call, a reveal or a new round restarts the clock, and makes earlier versions stale."""
    return state._replace(play_version=state.version, waiting_since=at, cpu_cued=False)


class Ruling(EventData):
    """An event that the rules dictate. A history is checked by making it again."""


class MoveMade(SeatEvent):
    """An event that a seat chose. A history is checked by asking whether it was legal."""

    def _counted(self, state: State, at: datetime, auto: bool, round_: Round) -> State:
        """The state once this move has made the round `round_`."""
        seat = state.seats[self.seat]
        misses, moved_at = (seat.misses + 1, seat.moved_at) if auto else (0, state.version)
        counted = _moved_on(state, at).with_seat(self.seat, misses=misses, moved_at=moved_at)
        return counted._replace(round=round_._replace(autos=(*round_.autos, auto)))


class OpenerRolled(Ruling, type="opener_rolled", schema=1):
    """The seats that may still open the first round rolled one die each."""

    sentence = "Roll-off for the first call"

    rolls: Public[Annotated[list[int | None], "For each seat; null if it did not roll."]]

    def fits(self, state: State) -> bool:
        return len(self.rolls) == len(state.seats) and any(self.rolls)

    def apply(self, state: State, at: datetime) -> State:
        highest = max(die for die in self.rolls if die)
        leaders = tuple(seat for seat, die in enumerate(self.rolls) if die == highest)
        return state._replace(roll_offs=state.roll_offs + 1, contenders=leaders)


class RoundStarted(Ruling, type="round_started", schema=1):
    """Every seat that is still in rolled its dice."""

    sentence = "Dice rolled. {opener} opens"

    round: Public[int]
    opener: Public[SeatNumber]
    locked: Public[bool]
    wild: Public[bool]
    hands: list[list[int]]

    def fits(self, state: State) -> bool:
        return len(self.hands) == len(state.seats)

    def apply(self, state: State, at: datetime) -> State:
        if self.locked:
            state = state.with_seat(self.opener, opened_locked=True)
        hands = tuple(map(tuple, self.hands))
        return _moved_on(state, at)._replace(
            round=Round(self.round, self.opener, self.wild, self.locked, hands),
            phase="calling",
            turn=self.opener,
            seats=tuple(seat._replace(ready=False) for seat in state.seats),
        )


class CallMade(MoveMade, type="call_made", schema=1):
    """A seat opened the round, or raised."""

    sentence = "{seat} called {call}"

    quantity: Public[int]
    face: Public[int]
    wild: Public[Annotated[bool, "Whether ones are wild after this call."]]
    auto: Public[Auto]
    pure: Public[Pure] = None

    @property
    def move(self) -> Call:
        return make_call(self.quantity, self.face, self.pure)

    def fits(self, state: State) -> bool:
        return any(seat.dice for seat in state.seats)

    def apply(self, state: State, at: datetime) -> State:
        calls = (*state.round.calls, (self.seat, self.move))
        called = state.round._replace(calls=calls, wild=self.wild)
        return self._counted(state, at, self.auto, called)._replace(
            turn=next(n for n in state.seats_after(self.seat) if state.seats[n].dice),
        )


class ShowdownMade(MoveMade):
    showdown: ClassVar[Showdown]

    auto: Public[Auto]

    @property
    def move(self) -> Showdown:
        return self.showdown

    def apply(self, state: State, at: datetime) -> State:
        ended = state.round._replace(ended_by=self.showdown)
        return self._counted(state, at, self.auto, ended)


class ChallengeMade(ShowdownMade, type="challenge_made", schema=1):
    """A seat said that the standing call is too high."""

    sentence = "{seat} challenged"
    showdown = "challenge"


class ExactCalled(ShowdownMade, type="exact_called", schema=1):
    """A seat said that the standing call is exactly right."""

    sentence = "{seat} said exact"
    showdown = "exact"


@dataclass(frozen=True)
class JudgedCall:
    seat: int
    quantity: int
    face: int
    pure: Pure = None


class DiceRevealed(Ruling, type="dice_revealed", schema=1):
    """The hands were shown, and the standing call was judged."""

    sentence = "The count was *{count}* against {call}: {by} was *{verdict}*"

    round: Public[int]
    kind: Public[Showdown]
    by: Public[Annotated[SeatNumber, "The seat that challenged or said exact."]]
    call: Public[JudgedCall]
    hands: Public[list[list[int]]]
    wild: Public[bool]
    count: Public[int]
    changes: Public[Annotated[list[int], "Each seat's gain or loss of dice."]]
    next_opener: Public[SeatNumber]
    life_changes: Public[
        Annotated[list[int] | None, "Only under `penalty: life`: each seat's loss of lives."]
    ] = None

    @cached_property
    def outcome(self) -> Outcome:
        """Read from the recorded count and changes, whatever the rules now say."""
        lives = self.life_changes or [0] * len(self.changes)
        losses = [
            Loss(seat=seat, dice=-change, lives=-lives[seat])
            for seat, change in enumerate(self.changes)
            if change < 0 or lives[seat] < 0
        ]
        verdict: Verdict
        if self.kind == "exact":
            verdict = "exact_won" if self.count == self.call.quantity else "exact_lost"
        else:
            verdict = "call_held" if self.count >= self.call.quantity else "call_failed"
        return {
            "round": self.round,
            "verdict": verdict,
            "counted_faces": sorted({self.call.face, 1} if self.wild else {self.call.face}),
            "counts": [count_matching(hand, self.call.face, self.wild) for hand in self.hands],
            "losses": losses,
            "out": [n for n, hand in enumerate(self.hands) if 0 < len(hand) == -self.changes[n]],
        }

    def fits(self, state: State) -> bool:
        lists = self.changes, self.hands, self.life_changes or self.changes
        one_each = all(len(each) == len(state.seats) for each in lists)
        return one_each and state.has_seats(self.call.seat)

    def apply(self, state: State, at: datetime) -> State:
        for seat, change in enumerate(self.changes):
            if change:
                dice = state.seats[seat].dice + change
                state = state.with_seat(seat, dice=dice, out_at=None if dice else state.version)
        for seat, change in enumerate(self.life_changes or ()):
            if change:
                state = state.with_seat(seat, lives=state.seats[seat].lives + change)
        return _moved_on(state, at)._replace(
            phase="reveal",
            turn=None,
            reveal=self,
            revealed_round=state.round,
            last_reveal=self.public_of(self.data),
        )


class GameFinished(Ruling, type="game_finished", schema=1):
    """Only one seat has dice left."""

    sentence = "{winner} *won the game*"

    winner: Public[SeatNumber]
    places: Public[Annotated[list[int], "For each seat; 1 is first."]]

    def fits(self, state: State) -> bool:
        return len(self.places) == len(state.seats)

    def apply(self, state: State, at: datetime) -> State:
        return state.ended("finished", at)._replace(winner=self.winner, places=tuple(self.places))

"""Which rulings a game is played under. It keeps those of its `rules_version` for good."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from games.engine.events.play import Ruling
from games.engine.rules import rulings
from games.engine.rules.options import Rules
from games.engine.state import State


class Rulebook(NamedTuple):
    roll_off: Callable[[State], Ruling]
    deal: Callable[[State], Ruling]
    reveal: Callable[[State], Ruling]
    finish: Callable[[State], Ruling]


# By the first rules version that each applies to. A new option needs no entry here, since old
# games have its default. Changing how existing options are ruled does.
RULEBOOKS: Mapping[int, Rulebook] = {
    1: Rulebook(rulings.roll_off, rulings.deal, rulings.reveal, rulings.finish),
}


def version_for_new_game(rules: Rules) -> int:
    """The lowest version that has both these options and the newest rulings."""
    return max(rules.version, *RULEBOOKS)


def version_of(state: State) -> int:
    """The game's rules version, or before its start the one that it would get."""
    return state.rules_version if state.started_at else version_for_new_game(state.rules)


def owed_ruling(state: State) -> Ruling | None:
    """The event that must come next, before anyone may act."""
    if state.status != "playing":
        return None
    if state.phase is None:
        return _rulebook(state).roll_off(state) if len(state.contenders) > 1 else next_round(state)
    if state.phase == "calling":
        return _rulebook(state).reveal(state) if state.round.ended_by else None
    return _rulebook(state).finish(state) if state.seats_in == 1 else None


def next_round(state: State) -> Ruling:
    return _rulebook(state).deal(state)


def _rulebook(state: State) -> Rulebook:
    return RULEBOOKS[max(first for first in RULEBOOKS if first <= state.rules_version)]

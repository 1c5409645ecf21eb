"""The rules of Liar's Dice, with no framework, clock or randomness of their own.

state = initial_state(game_id)
events = decide(state, command, now)  # or a Refusal
state = replay(state, events)
"""

from games.engine import commands
from games.engine.commands import move_from_dict
from games.engine.decide import decide, outcome
from games.engine.events import EVENT_TYPES, Event, format_time
from games.engine.evolve import evolve, replay
from games.engine.refusals import Refusal
from games.engine.rules.calls import (
    FACES,
    Call,
    PureCall,
    count_matching,
    make_call,
    min_quantities,
    stays_wild,
)
from games.engine.rules.moves import Move
from games.engine.rules.options import OPTIONS, PRESETS, Rules
from games.engine.state import State, initial_state
from games.engine.table.clocks import Due, next_due
from games.engine.table.setup import LEVELS, Setup, apply_choices, default_setup
from games.engine.visibility import hand_for, outcomes_of, public_events, seat_name, seat_view, view

__all__ = [
    "EVENT_TYPES",
    "FACES",
    "LEVELS",
    "OPTIONS",
    "PRESETS",
    "Call",
    "Due",
    "Event",
    "Move",
    "PureCall",
    "Refusal",
    "Rules",
    "Setup",
    "State",
    "apply_choices",
    "commands",
    "count_matching",
    "decide",
    "default_setup",
    "evolve",
    "format_time",
    "hand_for",
    "initial_state",
    "make_call",
    "min_quantities",
    "move_from_dict",
    "next_due",
    "outcome",
    "outcomes_of",
    "public_events",
    "replay",
    "seat_name",
    "seat_view",
    "stays_wild",
    "view",
]

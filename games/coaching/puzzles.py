"""A position that stands alone: what one seat saw in one round, with nothing of its game."""

from datetime import datetime
from uuid import UUID

import msgspec
import numpy as np

from games import engine
from games.cpu.record import Decision, Turn
from games.engine import Call, Rules, Setup, State, make_call, move_from_dict
from games.engine.rules.calls import as_played, purity
from games.engine.rules.legality import require_legal
from games.engine.rules.moves import MoveDict
from games.engine.state import Round, Seat
from games.engine.table.setup import Level
from games.engine.views import View
from games.review.facts import PlayedGame
from games.review.judging import MISTAKE, judge
from games.review.players import Context, first_belief
from games.review.positions import Position, positions_of
from games.review.shapes import JudgedMove

# Stands in for the other people at a table, whose ids would lead to the game and its answers.
_SOMEONE = str(UUID(int=0))


class PastCall(msgspec.Struct, array_like=True):
    seat: int
    quantity: int
    face: int
    wild: bool  # after it
    pure: bool | None = None


class Puzzle(msgspec.Struct):
    rules: dict[str, str]
    start_dice: int
    start_lives: int | None
    round: int
    levels: list[Level | None]  # by seat: None for a person
    dice: list[int]
    lives: list[int]
    wild: bool
    locked: bool
    calls: list[PastCall]
    seat: int
    hand: list[int]


def puzzle_of(game: PlayedGame, turn: Turn) -> Puzzle:
    seen = turn.decision
    levels = game.levels_at(turn.version)
    levels[seen.seat] = None
    fields = {
        **seen._asdict(),
        "rules": Rules(**game.rules).as_stored(),
        "start_dice": game.dice,
        "start_lives": game.lives,
        "round": turn.round,
        "levels": levels,
        "calls": [[call.get(name) for name in PastCall.__struct_fields__] for call in seen.calls],
    }
    return msgspec.convert(fields, Puzzle)


def view_of(puzzle: Puzzle, drill_id: str, user: str, now: datetime) -> View:
    """As a game's, with the user in the seat to move."""
    return engine.view(_state(puzzle, drill_id, user), user, now, {})


def as_legal(puzzle: Puzzle, move: MoveDict) -> MoveDict:
    """The move as a game would record it, or the refusal that a game would give."""
    state, made = _state(puzzle, _SOMEONE, _SOMEONE), move_from_dict(move)
    if not isinstance(made, Call):
        require_legal(state, made)
        return {"move": made}
    call = as_played(state.rules, made)
    require_legal(state, call)
    legal: MoveDict = {"move": "call", "quantity": call.quantity, "face": call.face}
    if (pure := purity(state.rules, call)) is not None:
        legal["pure"] = pure
    return legal


def position_of(puzzle: Puzzle) -> Position:
    """It knows nothing of earlier rounds, since the player is shown none."""
    calls = [msgspec.structs.asdict(call) for call in puzzle.calls]
    decision = Decision(
        puzzle.seat, puzzle.hand, puzzle.dice, puzzle.wild, puzzle.locked, calls, puzzle.lives
    )
    beliefs = np.array([first_belief(level) for level in puzzle.levels])
    rules, no_habits = Rules(**puzzle.rules).as_dict(), [0] * len(puzzle.dice)  # type: ignore[arg-type]
    return positions_of(Context(rules, puzzle.start_dice, no_habits, beliefs), [decision])[0]


def is_clear_mistake(judged: JudgedMove) -> bool:
    """A move that its own dice refute is a mistake even where no other is much better."""
    return judged["judgement"] == "mistake" and judged["risk"] - judged["best_risk"] >= MISTAKE


def shows(puzzle: Puzzle, mistake: JudgedMove) -> bool:
    """Whether a review's mistake, and its better move, can be seen without the earlier rounds."""
    position = position_of(puzzle)
    again, better = judge(position, mistake["move"]), judge(position, mistake["best"])
    return is_clear_mistake(again) and better["judgement"] == "good"


def _state(puzzle: Puzzle, drill_id: str, user: str) -> State:
    rules = Rules(**puzzle.rules)  # type: ignore[arg-type]
    size, calls = len(puzzle.dice), puzzle.calls
    seats = tuple(
        Seat(
            user=user if number == puzzle.seat else None if level else _SOMEONE,
            level=level,
            dice=puzzle.dice[number],
            lives=puzzle.lives[number] if puzzle.lives else 0,
        )
        for number, level in enumerate(puzzle.levels)
    )
    round_ = Round(
        number=puzzle.round,
        opener=calls[0].seat if calls else puzzle.seat,
        wild=puzzle.wild,
        locked=puzzle.locked,
        hands=tuple(tuple(puzzle.hand) if n == puzzle.seat else () for n in range(size)),
        calls=tuple((call.seat, make_call(call.quantity, call.face, call.pure)) for call in calls),
        autos=(False,) * len(calls),
    )
    setup = Setup(
        seats=size,
        dice=puzzle.start_dice,
        rules=rules,
        cpu_level=next(filter(None, puzzle.levels), Setup().cpu_level),
        hints=False,
        rated=False,
        lives=puzzle.start_lives or Setup().lives,
    )
    blank = engine.initial_state(drill_id)
    return blank._replace(
        version=1,
        setup=setup,
        status="playing",
        seats=seats,
        host=puzzle.seat,
        rules_version=rules.version,
        round=round_,
        phase="calling",
        turn=puzzle.seat,
        started_at=blank.created_at,
    )

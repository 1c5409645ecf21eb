"""Habits, rates and tells, from the notes on a player's games. No database.

Each is named only if chance would seldom have produced it in Hard's play.
"""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil, exp, log
from typing import Annotated, Literal, TypedDict, get_args

from games.coaching.measures import Measure, TellName
from games.coaching.notes import Count, Fault, Notes
from games.engine.shapes import Id, Share
from games.review.shapes import Reason

LEAST_GAMES, LEAST_MOVES, LEAST_FOR_TRENDS = 5, 50, 10
MOST_HABITS = MOST_EXAMPLES = 3
_LEAST_GAMES_WITH_FAULT = 3
_LEAST_OCCASIONS = 20
_MOVES_IN_A_GAME = 5  # The least that is expected of the next games, however short the last were.
# Anyone may slip this often, for each move and reason, beyond what Hard does.
_SLIPS = 0.002
# A tell must be right this often to be of use to an opponent, and be this far above Hard's rate.
_RELIABLE, _ABOVE_HARD = 0.7, 0.1
# How large `_chance_of` may be. It is a bound, and the true chance is several times smaller.
_NO_ACCIDENT, _A_REAL_CHANGE = 0.001, 0.1

FAULTS = [name for name in get_args(Reason) if not name.startswith(("only_", "best_", "sound_"))]
Direction = Literal["better", "worse", "unclear"]
Career = Sequence[tuple[str, Notes]]  # Each game's id and notes, newest first.


class Example(TypedDict):
    game: Id
    version: int


class Trend(TypedDict):
    direction: Annotated[Direction, "`unclear` if chance could explain the difference."]
    earlier: Annotated[Share, "The share of moves with this fault, in the older half of the games."]
    recent: Annotated[Share, "The same in the newer half."]


class Habit(TypedDict):
    reason: Annotated[Reason, Literal[tuple(FAULTS)]]
    moves: Annotated[int, "How many had this `reason` in their reviews."]
    cost: Annotated[float, "The sum of their `cost`: about how many wins they gave away."]
    trend: Annotated[Trend | None, "Null while `games_needed_for_trends` is above 0."]
    examples: Annotated[list[Example], "The costliest of those moves, each from another game."]


class Rate(TypedDict):
    times: int
    occasions: int
    rate: Share
    hard_rate: Annotated[Share, "What Hard does in the same positions."]


class Tell(Rate):
    tell: TellName


class Findings(TypedDict):
    games: Annotated[int, "How many of your latest 100 games have been reviewed."]
    moves: Annotated[int, "Your own moves in them."]
    games_needed: Annotated[int, "How many more, before any habit, rate or tell is given."]
    games_needed_for_trends: int
    habits: Annotated[list[Habit], "At most three, costliest first."]
    bluffs: Annotated[Rate | None, "Among your calls. Null with too few."]
    challenges: Annotated[Rate | None, "Among your turns that faced a call. Null with too few."]
    tells: Annotated[list[Tell], "What your calls give away, the surest first."]


def findings(career: Career) -> Findings:
    games, moves = len(career), _moves(career)
    pace = max(moves / games, _MOVES_IN_A_GAME) if moves else LEAST_MOVES / LEAST_GAMES
    at_this_pace = ceil((LEAST_MOVES - moves) / pace)
    needed = max(0, LEAST_GAMES - games, at_this_pace)
    sample = [] if needed else career
    return {
        "games": games,
        "moves": moves,
        "games_needed": needed,
        "games_needed_for_trends": max(needed, LEAST_FOR_TRENDS - games),
        "habits": _habits(sample),
        "bluffs": _rate("bluffs", sample),
        "challenges": _rate("challenges", sample),
        "tells": _tells(sample),
    }


def _habits(career: Career) -> list[Habit]:
    habits: list[Habit] = []
    moves = _moves(career)
    for reason in sorted({fault.reason for _, notes in career for fault in notes.faults}):
        faults = _faults(reason, career)
        by_cost = sorted(faults, key=lambda each: -each[1].cost)
        examples: dict[str, Example] = {}
        for game, fault in by_cost:
            examples.setdefault(game, {"game": game, "version": fault.version})
        allowed = _SLIPS + sum(notes.hard_faults.get(reason, 0) for _, notes in career) / moves
        is_repeated = len(examples) >= _LEAST_GAMES_WITH_FAULT
        if is_repeated and _chance_of(len(faults), moves, allowed) < _NO_ACCIDENT:
            habits.append(
                {
                    "reason": reason,
                    "moves": len(faults),
                    "cost": round(sum(fault.cost for _, fault in faults), 4),
                    "trend": _trend(reason, career),
                    "examples": list(examples.values())[:MOST_EXAMPLES],
                }
            )
    return sorted(habits, key=lambda habit: -habit["cost"])[:MOST_HABITS]


def _trend(reason: Reason, career: Career) -> Trend | None:
    if len(career) < LEAST_FOR_TRENDS:
        return None
    halves = career[: len(career) // 2], career[len(career) // 2 :]
    new, old = (len(_faults(reason, half)) for half in halves)
    new_moves, old_moves = (max(1, _moves(half)) for half in halves)
    # With no change, each fault would fall in a half in proportion to its moves.
    share = new_moves / (new_moves + old_moves)
    direction: Direction = "unclear"
    if _chance_of(new, new + old, share) < _A_REAL_CHANGE:
        direction = "worse"
    elif _chance_of(old, new + old, 1 - share) < _A_REAL_CHANGE:
        direction = "better"
    return {
        "direction": direction,
        "earlier": round(old / old_moves, 4),
        "recent": round(new / new_moves, 4),
    }


def _rate(measure: Measure, career: Career) -> Rate | None:
    own = _total(measure, (notes.measures for _, notes in career))
    hard = _total(measure, (notes.hard_measures for _, notes in career))
    if own.occasions < _LEAST_OCCASIONS or not hard.occasions:
        return None
    return {
        "times": round(own.times),
        "occasions": round(own.occasions),
        "rate": round(own.times / own.occasions, 4),
        "hard_rate": round(hard.times / hard.occasions, 4),
    }


def _tells(career: Career) -> list[Tell]:
    tells: list[Tell] = [
        {"tell": name, **found}
        for name in get_args(TellName)
        if (found := _rate(name, career))
        and found["rate"] >= max(_RELIABLE, found["hard_rate"] + _ABOVE_HARD)
        and _chance_of(found["times"], found["occasions"], found["hard_rate"]) < _NO_ACCIDENT
    ]
    return sorted(tells, key=lambda tell: -tell["rate"])


def _chance_of(times: int, tries: int, rate: float) -> float:
    """Chernoff's bound on the chance of at least so many successes, each at this rate."""
    if times <= tries * rate:
        return 1.0
    if not rate:
        return 0.0
    sides = ((times, rate), (tries - times, 1 - rate))
    return exp(sum(count * log(tries * chance / count) for count, chance in sides if count))


def _faults(reason: Reason, career: Career) -> list[tuple[str, Fault]]:
    return [
        (game, each) for game, notes in career for each in notes.faults if each.reason == reason
    ]


def _moves(career: Career) -> int:
    return sum(notes.moves for _, notes in career)


def _total(measure: Measure, games: Iterable[Mapping[Measure, Count]]) -> Count:
    counts = [game[measure] for game in games if measure in game]
    return Count(sum(each.times for each in counts), sum(each.occasions for each in counts))

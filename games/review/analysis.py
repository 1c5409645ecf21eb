"""The review of a game that is over: each move judged, the swings, and luck against decisions."""

from collections.abc import Sequence
from itertools import pairwise
from operator import add

from games.cpu.record import Turn
from games.engine import Event
from games.engine.rules.outcomes import Verdict
from games.review.chances import winning_chances
from games.review.facts import PlayedGame, facts_of, played_game
from games.review.judging import judge
from games.review.players import Context, rounds_of
from games.review.positions import positions_of
from games.review.reasons import fortune
from games.review.shapes import Cause, MoveReview, Review, Standing, TurningPoint
from games.review.summaries import summaries_of

# Raise this when a figure changes its meaning.
METHOD = 4
_TURNING_POINTS = 3
_LEAST_SWING = 0.1


def review(events: Sequence[Event]) -> Review:
    game = played_game(events)
    if game is None:
        return {"method": METHOD, "seats": [], "timeline": [], "turning_points": [], "moves": []}
    moves = [move for each in rounds_of(game) for move in review_round(game, *each)]
    timeline = _timeline(game)
    return {
        "method": METHOD,
        "seats": summaries_of(game, moves, timeline),
        "timeline": timeline,
        "turning_points": _turning_points(game, timeline, moves),
        "moves": moves,
    }


def review_round(game: PlayedGame, context: Context, turns: Sequence[Turn]) -> list[MoveReview]:
    """Each move judged, and then set beside what the reveal showed."""
    moves: list[MoveReview] = []
    positions = positions_of(context, [turn.decision for turn in turns])
    for turn, position in zip(turns, positions, strict=True):
        facts = facts_of(game, turn)
        moves.append(
            {
                "version": turn.version,
                "round": turn.round,
                "seat": turn.decision.seat,
                "auto": turn.auto,
                **judge(position, turn.move),
                "count": facts.count,
                "true": facts.count >= facts.quantity,
                "won": facts.won,
                "loss": None,
                "fortune": None,
            }
        )
    if turns[0].round in game.reveals:
        _, reveal = game.reveals[turns[0].round]
        losses = {loss["seat"]: loss for loss in reveal.outcome["losses"]}
        for move in moves[-2:]:
            move["loss"] = losses.get(move["seat"])
            move["fortune"] = fortune(move, moves[-1], lost=move["seat"] in losses)
    return moves


def _timeline(game: PlayedGame) -> list[Standing]:
    def standing(number: int, version: int, dice: list[int], lives: list[int] | None) -> Standing:
        chances = winning_chances(lives or dice, game.rules["penalty"])
        return {
            "round": number,
            "version": version,
            "dice": dice,
            "lives": lives,
            "chances": [round(chance, 4) for chance in chances],
        }

    dice, lives = [game.dice] * game.seats, [game.lives] * game.seats if game.lives else None
    timeline = [standing(0, game.started, dice, lives)]
    for version, reveal in game.reveals.values():
        dice = [*map(add, dice, reveal.changes)]
        if lives and reveal.life_changes:
            lives = [*map(add, lives, reveal.life_changes)]
        timeline.append(standing(reveal.round, version, dice, lives))
    return timeline


def _turning_points(
    game: PlayedGame, timeline: list[Standing], moves: list[MoveReview]
) -> list[TurningPoint]:
    points: list[TurningPoint] = []
    for before, after in pairwise(timeline):
        gains = [new - old for old, new in zip(before["chances"], after["chances"], strict=True)]
        swing = max(gains)
        if swing >= _LEAST_SWING:
            played = [move for move in moves if move["round"] == after["round"]]
            cause, move = _cause(played, gains, game.verdict(after["round"]))
            points.append(
                {
                    "round": after["round"],
                    "version": after["version"],
                    "seat": gains.index(swing),
                    "swing": round(swing, 4),
                    "cause": cause,
                    "move": move["version"],
                }
            )
    largest = sorted(points, key=lambda point: -point["swing"])[:_TURNING_POINTS]
    return sorted(largest, key=lambda point: point["round"])


def _cause(
    played: list[MoveReview], gains: list[float], verdict: Verdict
) -> tuple[Cause, MoveReview]:
    call, ending = played[-2:]
    for move in (ending, call):
        if move["judgement"] == "mistake" and gains[move["seat"]] < 0:
            return "mistake", move
    return ("bluff_caught" if verdict == "call_failed" and call["bluff"] else verdict), ending

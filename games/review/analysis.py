"""The review of a game that is over: each move judged, the swings, and luck against decisions."""

from collections.abc import Sequence
from itertools import pairwise
from operator import add

from games.engine import Event
from games.engine.rules.outcomes import Verdict
from games.review.chances import winning_chances
from games.review.facts import PlayedGame, played_game
from games.review.judging import judge_moves
from games.review.shapes import Cause, MoveReview, Review, SeatReview, Standing, TurningPoint

# Raise this when the weights or the method change, so that cached reviews are made again.
METHOD = 3
_TURNING_POINTS = 3
_LEAST_SWING = 0.1
_CREDIT = {"good": 1.0, "doubtful": 0.5, "mistake": 0.0}


def review(events: Sequence[Event]) -> Review:
    game = played_game(events)
    if game is None:
        return {"method": METHOD, "seats": [], "timeline": [], "turning_points": [], "moves": []}
    moves = judge_moves(game)
    timeline = _timeline(game)
    return {
        "method": METHOD,
        "seats": [
            _summary(seat, moves, timeline, game.rules["penalty"]) for seat in range(game.seats)
        ],
        "timeline": timeline,
        "turning_points": _turning_points(game, timeline, moves),
        "moves": moves,
    }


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


def _summary(
    seat: int, moves: list[MoveReview], timeline: list[Standing], penalty: str
) -> SeatReview:
    seated = [move for move in moves if move["seat"] == seat]
    own = [move for move in seated if not move["auto"]]
    calls, challenges, exacts = (
        [move for move in own if move["move"]["move"] == kind]
        for kind in ("call", "challenge", "exact")
    )
    judgements = [move["judgement"] for move in own]
    start, end = timeline[0]["chances"][seat], timeline[-1]["chances"][seat]
    decisions = round(0.0 - sum(move["cost"] for move in own), 4)
    opponents = round(sum((_gift(move, seat, timeline, penalty) for move in moves), 0.0), 4)
    return {
        "seat": seat,
        "moves": len(own),
        "auto_moves": len(seated) - len(own),
        "calls": len(calls),
        "bluffs": sum(move["bluff"] for move in calls),
        "challenges": len(challenges),
        "challenges_won": sum(move["won"] is True for move in challenges),
        "exacts": len(exacts),
        "exacts_won": sum(move["won"] is True for move in exacts),
        "good": judgements.count("good"),
        "doubtful": judgements.count("doubtful"),
        "mistakes": judgements.count("mistake"),
        "accuracy": round(sum(map(_CREDIT.__getitem__, judgements)) / len(own), 4) if own else None,
        "start_chance": start,
        "end_chance": end,
        "decisions": decisions,
        "opponents": opponents,
        "luck": round(end - start - decisions - opponents, 4),
    }


def _gift(move: MoveReview, seat: int, timeline: list[Standing], penalty: str) -> float:
    """This seat's part of what another gave away: the others share it as their chances stand."""
    if move["seat"] == seat:
        return 0.0
    before = timeline[move["round"] - 1]
    chances = winning_chances(before["lives"] or before["dice"], penalty)
    return move["cost"] * chances[seat] / (1 - chances[move["seat"]])

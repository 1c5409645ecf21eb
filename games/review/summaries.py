"""Each seat's game in a few figures, and what took it from its first chance to its last."""

from collections.abc import Sequence

from games.review.facts import PlayedGame
from games.review.luck import luck_of
from games.review.shapes import Factor, MoveReview, SeatReview, Standing
from games.review.stakes import Stakes, stakes_of

# Accuracy halves each time that a seat gives away this much more of what was at stake.
_HALVING_SHARE = 0.1


def summaries_of(
    game: PlayedGame, moves: Sequence[MoveReview], timeline: Sequence[Standing]
) -> list[SeatReview]:
    stakes = {t[0].round: stakes_of(game.rules, game.dice, t[0].decision) for t in game.rounds()}
    return [
        _summary(seat, moves, timeline, stakes, round(luck, 4))
        for seat, luck in enumerate(luck_of(game))
    ]


def _summary(
    seat: int,
    moves: Sequence[MoveReview],
    timeline: Sequence[Standing],
    stakes: dict[int, Stakes],
    luck: float,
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
    faults = [move for move in moves if move["cost"] and move["seat"] != seat]
    shares = (stakes[move["round"]].transfer(move["seat"], -move["cost"]) for move in faults)
    gifts = round(sum((share[seat] for share in shares), 0.0), 4)
    outplay = round(end - start - decisions - gifts - luck, 4)
    at_stake = sum(stakes[number].stake(seat) for number in {move["round"] for move in own})
    parts: dict[Factor, float] = {
        "decisions": decisions,
        "gifts": gifts,
        "outplay": outplay,
        "luck": luck,
    }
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
        "accuracy": round(0.5 ** (-decisions / at_stake / _HALVING_SHARE), 4) if own else None,
        "start_chance": start,
        "end_chance": end,
        "decisions": decisions,
        "opponents": round(gifts + outplay, 4),
        "luck": luck,
        "gifts": gifts,
        "outplay": outplay,
        "decided_by": _main_part(parts, end - start),
    }


def _main_part(parts: dict[Factor, float], change: float) -> Factor | None:
    return max(parts, key=lambda part: parts[part] * change) if change else None

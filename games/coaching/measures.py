"""What is counted about a player's moves, and about Hard's in the same positions."""

from typing import Literal

from games.cpu.odds import counts_toward
from games.engine import FACES, count_matching
from games.engine.rules.moves import MoveDict
from games.review.facts import claim_of
from games.review.positions import Position

TellName = Literal[
    "opens_best_face",
    "opens_missing_face",
    "switches_to_best_face",
    "follows_with_dice",
    "jumps_with_dice",
]
Measure = Literal["bluffs", "challenges", TellName]


def measures_of(position: Position, move: MoveDict) -> dict[Measure, bool]:
    """The measures for which this move is an occasion, and whether it counts toward each."""
    decision = position.decision
    found: dict[Measure, bool] = {}
    if decision.calls:
        found["challenges"] = move["move"] == "challenge"
    if move["move"] != "call":
        return found

    claim = claim_of(decision, move)
    is_best = claim.held == max(count_matching(decision.hand, face, claim.wild) for face in FACES)
    found["bluffs"] = claim.bluff
    if not decision.calls:
        return found | {"opens_best_face": is_best, "opens_missing_face": not claim.held}
    if claim.face == decision.calls[-1]["face"]:
        found["follows_with_dice"] = claim.held > 0
    else:
        found["switches_to_best_face"] = is_best
    if claim.quantity > position.least_quantity(move):
        average = len(decision.hand) * counts_toward(claim.face, claim.wild) / 6
        found["jumps_with_dice"] = claim.held > average
    return found

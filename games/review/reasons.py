"""The codes that say why a move got its judgement, and what luck had to do with its result.

Each is chosen by the figures that its sentence quotes, so that the two cannot disagree.
"""

from typing import cast

from games.review.facts import claim_of
from games.review.positions import Outlook, Position
from games.review.shapes import Explanation, Fortune, JudgedMove, Judgement, Reason

# Odds between these are a toss-up.
UNLIKELY, LIKELY = 0.4, 0.6
# A call is safe for now if it is this likely to be true, and this much of its risk comes later.
_SAFE, _LATER_RISK = 0.75, 0.1
# A call was read if the calls made it this much less likely than the challenger's own dice did.
_GIVEN_AWAY = 0.1
# The calls point to a face if they make a call of it this much likelier.
_CLUE = 0.05


def blunder(position: Position, played: Outlook) -> Reason | None:
    """What the mover's own dice show to be wrong, whatever the others hold."""
    kind = played.move["move"]
    if kind == "challenge":
        return "challenged_proven_call" if played.true == 1 else None
    if kind == "exact":
        return "impossible_exact" if played.risk == 1 else None
    if position.decision.calls:
        standing = claim_of(position.decision, {"move": "challenge"})
        if standing.needed > standing.unseen:
            return "raised_impossible_call"
    return None


def praise(position: Position, played: Outlook, best: Outlook) -> Reason:
    if position.is_forced:
        return "only_move"
    if played.claim.bluff:
        return "sound_bluff"
    if position.action_of(played.move) == position.action_of(best.move):
        return "best_move"
    sound: dict[str, Reason] = {"challenge": "sound_challenge", "exact": "sound_exact"}
    return sound.get(played.move["move"], "sound_call")


def fault(position: Position, played: Outlook, best: Outlook, judgement: Judgement) -> Reason:
    kind, better = played.move["move"], best.move["move"]
    if kind == "exact":
        return "long_shot_exact"
    if kind == "call" and played.true == 0 and judgement == "mistake":
        return "impossible_call"
    if better == "exact":
        return "missed_exact"
    if kind == "challenge":
        return "hasty_challenge"
    if better == "challenge":
        return "missed_challenge"
    if played.claim.bluff:
        return "reckless_bluff"
    needless = max(position.least_quantity(played.move), best.claim.quantity)
    return "overbid" if played.claim.quantity > needless else "weak_call"


def explanation(position: Position, reason: Reason, played: Outlook, best: Outlook) -> Explanation:
    match reason:
        case "best_move" | "sound_call" | "sound_bluff" | "sound_challenge" | "sound_exact":
            return _sound_move(position, played)
        case "weak_call" | "overbid" | "missed_challenge" if _is_safe_for_now(played):
            return "safe_for_now"
        case "weak_call" if _has_better_face(played, best):
            return "wrong_face"
        case "weak_call" if _missed_clue(played, best):
            return "missed_clue"
        case "weak_call" if played.claim.quantity < best.claim.quantity:
            return "too_low"
    return cast(Explanation, reason)


def _sound_move(position: Position, played: Outlook) -> Explanation:
    if played.move["move"] == "exact":
        return "sound_exact"
    if played.move["move"] == "challenge":
        return _sound_challenge(position, played)
    if played.true < UNLIKELY and position.least_risk > LIKELY:
        return "cornered_call"
    if played.true in (0, 1):
        return "certain_call" if played.true else "pure_bluff"
    if played.claim.bluff:
        return "sound_bluff"
    if played.true < UNLIKELY:
        return "unlikely_call"
    return "likely_call" if played.true > LIKELY else "even_odds"


def _sound_challenge(position: Position, played: Outlook) -> Explanation:
    if played.true < UNLIKELY:
        return "likely_challenge" if played.true else "certain_challenge"
    if played.true <= LIKELY:
        return "even_odds"
    return "cornered_challenge" if position.least_risk > LIKELY else "unlikely_challenge"


def _is_safe_for_now(played: Outlook) -> bool:
    later_risk = played.risk - (1 - played.true)
    return played.true >= _SAFE and later_risk >= _LATER_RISK


def _has_better_face(played: Outlook, best: Outlook) -> bool:
    return best.claim.face != played.claim.face and best.claim.held > played.claim.held


def _missed_clue(played: Outlook, best: Outlook) -> bool:
    """Whether the calls spoke for the face of Hard's call, more than for the one played."""
    for_played, for_best = (each.true - each.claim.probability for each in (played, best))
    is_likelier = best.claim.face != played.claim.face and best.true > played.true
    return is_likelier and for_best >= max(for_played, 0) + _CLUE


def fortune(move: JudgedMove, ending: JudgedMove, *, lost: bool) -> Fortune | None:
    """For the call that stood at a round's end, or for the `ending` itself."""
    if move is ending:
        chance = 1 - move["risk"]
    elif ending["move"]["move"] == "exact":
        # An exact does not turn on whether the call is true.
        return None if not lost else "read" if ending["risk"] < 0.5 else "spot_on"
    elif lost and _was_read(ending):
        return "read"
    else:
        chance = move["read_probability"]
    if not lost:
        return "good_luck" if chance < UNLIKELY else None
    return "bad_luck" if chance > LIKELY else "against_odds" if chance < UNLIKELY else "toss_up"


def _was_read(challenge: JudgedMove) -> bool:
    """Whether a challenger's own dice left it in doubt, and the calls did not."""
    own, read = challenge["probability"], challenge["read_probability"]
    return own >= UNLIKELY and read < min(0.5, own - _GIVEN_AWAY)

"""Judge each move by what its seat knew. Other seats' dice reach the facts, never the verdict."""

from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from games.cpu import hard, odds
from games.cpu.arrays import Floats, Ints, sigmoid
from games.cpu.features import describe
from games.cpu.levels import policy_of
from games.cpu.losses import loss_sizes
from games.cpu.network import Network
from games.cpu.record import Turn, calls_of, move_of, situations_of, slots_like
from games.cpu.situations import CHALLENGE, EXACT, Situations
from games.engine.rules.moves import MoveDict
from games.review.chances import read_grades, stake
from games.review.facts import Facts, PlayedGame, facts_of
from games.review.shapes import JudgedCall, Judgement, MoveReview, Reason

# How much more likely than Hard's choice a move must be to lose the round.
DOUBTFUL, MISTAKE = 0.06, 0.15


@cache
def _risk() -> Network:
    """Scores each move by the log-odds that the mover then loses the round."""
    return Network.load(hard.DATA / "risk.npz")


@dataclass(frozen=True)
class _Opinions:
    """One row for each turn."""

    penalty: str
    situations: Situations
    hard: Floats  # how often Hard plays each move
    sound: Floats  # the same, had it seen none of the earlier reveals
    risks: Floats  # the chance of losing the round after each move
    grade: Ints  # of an unseen die toward the call that was made or faced, reading the other calls
    lowest: Ints  # the least legal quantity of that call's face and kind
    size: Floats  # how many dice or lives the move played would lose, if it lost
    best_size: Floats  # the same for Hard's likeliest move


def judge_moves(game: PlayedGame) -> list[MoveReview]:
    turns = game.turns
    if not turns:
        return []
    situations = situations_of([turn.decision for turn in turns], game.rules, game.dice)
    risks = sigmoid(_risk()(describe(situations)))
    risks[situations.needed > situations.unseen, CHALLENGE] = 0
    risks[situations.needed <= 0, CHALLENGE] = 1
    player = policy_of("hard")
    chances, grades = player(situations), read_grades(situations)
    played = calls_of([turn.move for turn in turns])
    calls = situations.judged(played)
    opinions = _Opinions(
        penalty=game.rules["penalty"],
        situations=situations,
        hard=chances,
        sound=player(replace(situations, habits=np.zeros_like(situations.habits))),
        risks=risks,
        grade=situations.grades_for(calls, grades),
        lowest=situations.lowest_for(calls),
        size=loss_sizes(situations, played, grades),
        best_size=loss_sizes(situations, situations.spell(chances.argmax(axis=1)), grades),
    )
    return [_review(turn, opinions, row, facts_of(game, turn)) for row, turn in enumerate(turns)]


def _review(turn: Turn, opinions: _Opinions, row: int, facts: Facts) -> MoveReview:
    kind, risks = turn.move["move"], opinions.risks[row]
    needed = facts.quantity - facts.held + np.arange(2)
    read, beyond = odds.tail(needed, np.array(facts.unseen), opinions.grade[row]).tolist()
    if kind == "challenge":
        read = float(risks[CHALLENGE])
    best = int(opinions.hard[row].argmax())
    best_move = move_of(opinions.situations, row, best)
    action, risk = _action_and_risk(turn, opinions, row, read)
    played_share = 0.0 if action is None else float(opinions.hard[row, action])
    approved = played_share > 0 or (action is not None and opinions.sound[row, action] > 0)

    blunder = None if approved else _blunder(turn, facts, opinions.situations, row)
    if blunder in ("challenged_proven_call", "impossible_exact"):
        risk = 1.0
    elif blunder:
        risk = max(risk, 1 - read)
    loss = 0.0 if approved else max(0.0, risk - float(risks[best]))
    judgement: Judgement = (
        "mistake" if blunder or loss >= MISTAKE else "doubtful" if loss >= DOUBTFUL else "good"
    )
    if judgement == "good":
        reason = _praise(turn, facts, opinions.situations, row, action == best)
    else:
        reason = blunder or _fault(turn, facts, int(opinions.lowest[row]), best_move)
    call: JudgedCall = {"quantity": facts.quantity, "face": facts.face}
    if facts.pure is not None:
        call["pure"] = facts.pure
    return {
        "version": turn.version,
        "round": turn.round,
        "seat": turn.decision.seat,
        "move": turn.move,
        "auto": turn.auto,
        "call": call,
        "held": facts.held,
        "probability": round(facts.probability, 4),
        "read_probability": round(read, 4),
        "exact_probability": round(read - beyond, 4) if kind == "exact" else None,
        "count": facts.count,
        "true": facts.count >= facts.quantity,
        "bluff": facts.bluff,
        "won": facts.won,
        "best": best_move,
        "best_share": round(float(opinions.hard[row, best]), 4),
        "played_share": round(played_share, 4),
        "risk": round(risk, 4),
        "best_risk": round(float(risks[best]), 4),
        "cost": round(_cost(turn, opinions, row, risk, loss), 4),
        "judgement": judgement,
        "reason": reason,
    }


def _cost(turn: Turn, opinions: _Opinions, row: int, risk: float, loss: float) -> float:
    """The winning chance given away by losing `loss` more often, and perhaps more dice."""
    if not loss:
        return 0.0
    decision = turn.decision
    played, best = (
        stake(decision.lives or decision.dice, decision.seat, opinions.penalty, float(size[row]))
        for size in (opinions.size, opinions.best_size)
    )
    return loss * played + (risk - loss) * max(played - best, 0)


def _action_and_risk(
    turn: Turn, opinions: _Opinions, row: int, read: float
) -> tuple[int | None, float]:
    """The move's number among those that Hard considers, if it is one of them, and its risk."""
    risks = opinions.risks[row]
    if turn.move["move"] != "call":
        action = CHALLENGE if turn.move["move"] == "challenge" else EXACT
        return action, float(risks[action])
    quantity, slots = turn.move["quantity"], slots_like(opinions.situations, row, turn.move)
    if quantity in slots:
        return slots[quantity], float(risks[slots[quantity]])
    if quantity < max(slots):
        below = max(each for each in slots if each < quantity)
        return None, float(risks[slots[below] : slots[below] + 2].mean())
    # A call above every raise that Hard considers will be challenged, so it loses if it is false.
    return None, 1 - read


def _blunder(turn: Turn, facts: Facts, situations: Situations, row: int) -> Reason | None:
    """What the mover's own dice show to be wrong."""
    needed = facts.quantity - facts.held
    match turn.move["move"]:
        case "challenge" if needed <= 0:
            return "challenged_proven_call"
        case "exact" if not 0 <= needed <= facts.unseen:
            return "impossible_exact"
        case "call" if situations.needed[row] > facts.unseen:
            return "raised_impossible_call"
        case "call" if needed > facts.unseen and _has_any_hope(situations, row):
            return "impossible_call"
    return None


def _has_any_hope(situations: Situations, row: int) -> bool:
    """Whether some move could win by the dice alone; if none can, any bluff is fair."""
    possible_raise = (situations.menu - situations.menu_held)[row].min() <= situations.unseen[row]
    return bool(possible_raise or situations.needed[row] > 0)


def _praise(turn: Turn, facts: Facts, situations: Situations, row: int, is_best: bool) -> Reason:
    if situations.legal[row].sum() == 1:
        return "only_move"
    if facts.bluff:
        return "sound_bluff"
    if is_best:
        return "best_move"
    sound: dict[str, Reason] = {"challenge": "sound_challenge", "exact": "sound_exact"}
    return sound.get(turn.move["move"], "sound_call")


def _fault(turn: Turn, facts: Facts, lowest: int, best: MoveDict) -> Reason:
    if turn.move["move"] == "exact":
        return "long_shot_exact"
    if best["move"] == "exact":
        return "missed_exact"
    if turn.move["move"] == "challenge":
        return "hasty_challenge"
    if best["move"] == "challenge":
        return "missed_challenge"
    leaps = facts.quantity > max(lowest, best["quantity"])
    return "reckless_bluff" if facts.bluff else "overbid" if leaps else "weak_call"

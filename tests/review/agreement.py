"""What each of the review's codes says in words, as conditions on the figures shown beside it."""

from types import SimpleNamespace

FAULTS = {
    "hasty_challenge": lambda m: m.kind == "challenge" and m.best["move"] == "call",
    "missed_challenge": lambda m: m.kind == "call" and m.best["move"] == "challenge",
    "missed_exact": lambda m: m.best["move"] == "exact",
    "long_shot_exact": lambda m: m.kind == "exact" and m.exact_probability > 0,
    "overbid": lambda m: m.move["quantity"] > m.best["quantity"],
    "reckless_bluff": lambda m: m.bluff,
    "safe_for_now": lambda m: m.kind == "call" and m.true >= 0.75,
    "wrong_face": lambda m: m.move["face"] != m.best["face"],
    "missed_clue": lambda m: m.move["face"] != m.best["face"] and m.true < 1,
    "too_low": lambda m: m.move["quantity"] < m.best["quantity"],
    "weak_call": lambda m: m.kind == m.best["move"] == "call",
    "impossible_call": lambda m: m.kind == "call" and m.true == 0,
}
BLUNDERS = {
    "challenged_proven_call": lambda m: m.kind == "challenge" and m.true == m.risk == 1,
    "impossible_exact": lambda m: m.exact_probability == 0 and m.risk == 1,
    "raised_impossible_call": lambda m: m.best["move"] == "challenge" and m.best_risk == 0,
}
PRAISE = {
    "only_move": lambda m: m.played_share == 1,
    "certain_call": lambda m: m.kind == "call" and m.true == 1,
    "likely_call": lambda m: m.kind == "call" and 0.6 < m.true < 1,
    "unlikely_call": lambda m: m.kind == "call" and 0 < m.true < 0.4,
    "cornered_call": lambda m: m.kind == "call" and m.true < 0.4 and m.cornered,
    "sound_bluff": lambda m: m.bluff and m.true > 0,
    "pure_bluff": lambda m: m.kind == "call" and m.true == 0,
    "certain_challenge": lambda m: m.kind == "challenge" and m.true == 0,
    "likely_challenge": lambda m: m.kind == "challenge" and 0 < m.true < 0.4,
    "unlikely_challenge": lambda m: m.kind == "challenge" and 0.6 < m.true < 1,
    "cornered_challenge": lambda m: m.kind == "challenge" and m.cornered,
    "even_odds": lambda m: m.kind != "exact" and 0.4 <= m.true <= 0.6,
    "sound_exact": lambda m: m.kind == "exact" and m.exact_probability > 0,
}
COMPARISONS = {
    "same": lambda m: m.good and m.played_share > 0 and m.extra < 0.06,
    "as_safe": lambda m: m.good and m.extra < 0.06,
    "pays_more": lambda m: m.good and m.extra >= 0.06 and m.uneven,
    "riskier": lambda m: not m.good and m.extra > 0,
}
FORTUNES = {
    None: lambda m: not m.loss,
    "bad_luck": lambda m: m.loss and m.chance > 0.6,
    "toss_up": lambda m: m.loss and 0.4 <= m.chance <= 0.6,
    "against_odds": lambda m: m.loss and m.chance < 0.4,
    "read": lambda m: m.loss and m.kind == "call",
    "spot_on": lambda m: m.loss and m.kind == "call" and m.count == m.call["quantity"],
    "good_luck": lambda m: not m.loss and m.chance < 0.4,
}


def _figures(move, review, rules):
    m = SimpleNamespace(**move)
    m.kind, m.true, m.good = m.move["move"], m.read_probability, m.judgement == "good"
    m.extra = round(m.risk - m.best_risk, 4)
    m.chance = m.true if m.kind == "call" else 1 - m.risk
    m.cornered = min(m.risk, m.best_risk) >= 0.6
    m.uneven = rules.penalty == "difference" or "exact" in (m.kind, m.best["move"])
    dice = review["timeline"][m.round - 1]["dice"]
    m.proven = not 0 < m.call["quantity"] - m.held <= sum(dice) - dice[m.seat]
    return m


def _is_judged_by_its_risk(m):
    if m.explanation in BLUNDERS:
        return m.judgement == "mistake"
    by_risk = (m.extra >= 0.06) + (m.extra >= 0.15)
    severity = ["good", "doubtful", "mistake"].index(m.judgement)
    return severity <= by_risk if m.uneven else severity == by_risk


def verdict_faults(move, review, rules):
    """The parts of a move's verdict that its figures do not bear out."""
    m = _figures(move, review, rules)
    codes = PRAISE if m.good else FAULTS | BLUNDERS
    checks = {
        "explanation": m.explanation in codes and codes[m.explanation](m),
        "comparison": COMPARISONS[m.comparison](m),
        "judgement": _is_judged_by_its_risk(m),
        "cost": (m.cost == 0) == m.good,
        "risk": m.kind != "challenge" or m.risk == m.true,
        "certainty": (m.probability in (0, 1)) == (round(m.true * 100) in (0, 100)) == m.proven,
    }
    return [name for name, holds in checks.items() if not holds]


def disagreements(review, rules):
    """(what disagrees, the move), for each such thing in a review."""
    for move in review["moves"]:
        yield from ((fault, move) for fault in verdict_faults(move, review, rules))
        m = _figures(move, review, rules)
        if not FORTUNES[m.fortune](m):
            yield "fortune", move
        if m.kind != "call" and bool(m.loss) == m.won:
            yield "loss", move

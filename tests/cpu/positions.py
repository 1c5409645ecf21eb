"""Views and games to order, for tests of the opponents and the review."""

from datetime import UTC, datetime

from games.cpu.training.selfplay import valid_rules
from games.engine import PRESETS, Event, count_matching, make_call, min_quantities, stays_wild

AT = datetime(2025, 1, 1, tzinfo=UTC)


def sampled_rules(rng, count):
    """Every preset, then `count` of the valid rule sets."""
    valid = valid_rules()
    return [*PRESETS.values(), *(valid[n] for n in rng.permutation(len(valid))[:count])]


def spelt(rules, call):
    """A call as views and events have it."""
    return call._asdict() | ({"pure": call.pure} if rules.wild_ones == "declared" else {})


def view_of(hand, others, calls=(), rules=PRESETS["basic"], locked=False):
    """Seat 0's view, given the others' numbers of dice and the (quantity, face[, pure]) calls."""
    dice = [len(hand), *others]
    calls = [make_call(*call) for call in calls]
    wild = rules.wild_ones != "off" and not locked
    for call in calls:
        wild = stays_wild(rules, wild, call)
    lowest, lowest_pure = (
        min_quantities(rules, calls[-1] if calls else None, locked, sum(dice), len(dice), pure)
        for pure in (False, True)
    )
    made = [
        {"seat": (index - len(calls)) % len(dice), **spelt(rules, call)}
        for index, call in enumerate(calls)
    ]
    may_exact = rules.exact == "others_lose" or (rules.exact == "regain" and not locked)
    return {
        "id": "a-game",
        "version": 9,
        "rules": rules.as_dict(),
        "dice": 5,
        "seats": [{"seat": seat, "dice": count} for seat, count in enumerate(dice)],
        "hand": list(hand),
        "turn": 0,
        "round": {"number": 1, "wild": wild, "locked": locked, "calls": made},
        "legal": {
            "min_quantity": {str(face): least for face, least in lowest.items()},
            "min_pure_quantity": {str(face): least for face, least in lowest_pure.items()},
            "max_quantity": sum(dice),
            "challenge": bool(calls),
            "exact": bool(calls) and may_exact,
        },
    }


def events_of(rounds, rules=PRESETS["basic"], auto=()):
    """The events of rounds given as (hands, moves). Seat 0 opens each; seats in `auto` are away.

    A move is (quantity, face[, pure]), "challenge" or "exact". A round that ends on a call is cut
    short. Every loss is one die.
    """
    events = []

    def add(kind, /, **data):
        events.append(Event(len(events) + 1, kind, 1, AT, data, ""))

    first = rounds[0][0]
    add(
        "game_started",
        rules=rules.as_dict(),
        rules_version=1,
        dice=max(map(len, first)),
        seats=len(first),
        players=["hard"] * len(first),
        seeds=[None] * len(first),
        host=0,
        rated=False,
        rated_seats=[],
    )
    for number, (dealt, moves) in enumerate(rounds, 1):
        hands = [list(hand) for hand in dealt]
        wild, call = rules.wild_ones != "off", None
        add("round_started", round=number, opener=0, locked=False, wild=wild, hands=hands)
        for index, move in enumerate(moves):
            seat = index % len(hands)
            if isinstance(move, tuple):
                call = make_call(*move)
                wild = stays_wild(rules, wild, call)
                add("call_made", seat=seat, **spelt(rules, call), wild=wild, auto=seat in auto)
                continue
            add(
                "exact_called" if move == "exact" else "challenge_made",
                seat=seat,
                auto=seat in auto,
            )
            count = sum(count_matching(hand, call.face, wild) for hand in hands)
            right = count == call.quantity if move == "exact" else count < call.quantity
            loser = (seat - right) % len(hands)
            changes = [-(each == loser) for each in range(len(hands))]
            judged = {"seat": (seat - 1) % len(hands), **spelt(rules, call)}
            add(
                "dice_revealed",
                round=number,
                kind=move,
                by=seat,
                call=judged,
                hands=hands,
                wild=wild,
                count=count,
                changes=changes,
                next_opener=0,
            )
    add("game_abandoned", reason="left")
    return events


def handed_to_cpu(seat):
    data = {"seat": seat, "user": "someone", "level": "normal", "reason": "left"}
    return Event(0, "seat_handed_to_cpu", 1, AT, data, "")


def random_bot(rng):
    """Any least raise, challenge or exact."""

    def bot(view, events):
        legal = view["legal"]
        moves = [
            {"move": "call", "quantity": least, "face": int(face), "pure": pure}
            for pure, kind in ((False, "min_quantity"), (True, "min_pure_quantity"))
            for face, least in legal[kind].items()
        ]
        moves += [{"move": move} for move in ("challenge", "exact") if legal[move]]
        return moves[rng.integers(len(moves))]

    return bot

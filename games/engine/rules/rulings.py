"""What the rules decide with no choice left to anyone: rolls, counts, losers and places."""

from games.engine.events.play import (
    DiceRevealed,
    GameFinished,
    JudgedCall,
    OpenerRolled,
    RoundStarted,
)
from games.engine.rules.calls import count_matching, purity
from games.engine.rules.dice import roll
from games.engine.state import State

MIN_SEATS_FOR_LOCKED_ROUND = 3


def roll_off(state: State) -> OpenerRolled:
    occasion = f"rolloff:{state.roll_offs + 1}"
    rolls = [
        _roll(state, occasion, seat, 1)[0] if seat in state.contenders else None
        for seat in range(len(state.seats))
    ]
    return OpenerRolled(rolls)


def deal(state: State) -> RoundStarted:
    number = state.round.number + 1
    opener = state.reveal.next_opener if state.reveal else state.contenders[0]
    locked = _is_locked(state, opener)
    hands = [_roll(state, f"round:{number}", n, seat.dice) for n, seat in enumerate(state.seats)]
    wild = state.rules.wild_ones != "off" and not locked
    return RoundStarted(round=number, opener=opener, locked=locked, wild=wild, hands=hands)


def _roll(state: State, occasion: str, seat: int, how_many: int) -> list[int]:
    return roll(state.secret, state.id, state.seeds, f"{occasion}:seat:{seat}", how_many)


def _is_locked(state: State, opener: int) -> bool:
    seat = state.seats[opener]
    if seat.dice != 1 or state.seats_in < MIN_SEATS_FOR_LOCKED_ROUND:
        return False
    if state.rules.locked_face == "palifico":
        just_dropped = state.reveal is not None and state.reveal.changes[opener] < 0
        return just_dropped and not seat.opened_locked
    return state.rules.locked_face == "one_die"


def reveal(state: State) -> DiceRevealed:
    round_, by = state.round, state.turn
    assert by is not None
    assert round_.ended_by is not None
    caller, call = round_.calls[-1]
    count = sum(count_matching(hand, call.face, round_.wild) for hand in round_.hands)
    surplus = count - call.quantity
    by_is_right = surplus == 0 if round_.ended_by == "exact" else surplus < 0
    winner, loser = (by, caller) if by_is_right else (caller, by)

    if round_.ended_by == "exact" and by_is_right:
        changes, life_changes = _reward_exact(state, by), None
    else:
        changes, life_changes = _penalise(state, loser, abs(surplus))
    candidates = _next_openers(state, winner, loser)
    return DiceRevealed(
        round=round_.number,
        kind=round_.ended_by,
        by=by,
        call=JudgedCall(caller, call.quantity, call.face, purity(state.rules, call)),
        hands=[list(hand) for hand in round_.hands],
        wild=round_.wild,
        count=count,
        changes=changes,
        next_opener=next(n for n in candidates if state.seats[n].dice + changes[n]),
        life_changes=life_changes,
    )


def _reward_exact(state: State, by: int) -> list[int]:
    """Each seat's change in dice after a correct exact."""
    if state.rules.exact == "others_lose":
        return [-1 if seat.dice and n != by else 0 for n, seat in enumerate(state.seats)]
    return _only(state, by, 1 if state.seats[by].dice < state.setup.dice else 0)


def _penalise(state: State, loser: int, miss: int) -> tuple[list[int], list[int] | None]:
    """Each seat's change in dice, and in lives if there are any. The call was `miss` dice off."""
    seat = state.seats[loser]
    if state.rules.penalty == "life":
        return _only(state, loser, -seat.dice if seat.lives == 1 else 0), _only(state, loser, -1)
    lost = min(max(miss, 1), seat.dice) if state.rules.penalty == "difference" else 1
    return _only(state, loser, -lost), None


def _only(state: State, seat: int, change: int) -> list[int]:
    return [change if n == seat else 0 for n in range(len(state.seats))]


def _next_openers(state: State, winner: int, loser: int) -> list[int]:
    """The seats in order of their claim to open the next round. The first with dice does."""
    if state.rules.next_opener == "rotate":
        return state.seats_after(state.round.opener)
    # Under `regain` whoever said exact opens, right or wrong.
    regained = state.round.ended_by == "exact" and state.rules.exact == "regain"
    if state.rules.next_opener == "winner" or (regained and winner == state.turn):
        return [winner, *state.seats_after(winner)]
    return [loser, *state.seats_after(loser)]


def finish(state: State) -> GameFinished:
    lasted = [seat.out_at or state.version + 1 for seat in state.seats]
    places = [1 + sum(other > own for other in lasted) for own in lasted]
    return GameFinished(winner=places.index(1), places=places)

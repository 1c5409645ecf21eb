"""What the rules decide with no choice left to anyone: rolls, counts, losers and places."""

from games.engine.events.play import (
    DiceRevealed,
    GameFinished,
    JudgedCall,
    OpenerRolled,
    RoundStarted,
)
from games.engine.rules.calls import count_matching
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
    changes, opener = _settle_call(state, by, caller, count - call.quantity)

    candidates = [opener, *state.seats_after(opener)]
    if state.rules.next_opener == "rotate":
        candidates = state.seats_after(round_.opener)
    return DiceRevealed(
        round=round_.number,
        kind=round_.ended_by,
        by=by,
        call=JudgedCall(caller, call.quantity, call.face),
        hands=[list(hand) for hand in round_.hands],
        wild=round_.wild,
        count=count,
        changes=changes,
        next_opener=next(n for n in candidates if state.seats[n].dice + changes[n]),
    )


def _settle_call(state: State, by: int, caller: int, surplus: int) -> tuple[list[int], int]:
    """Each seat's change in dice, and the seat that opens next under the `loser` option."""
    changes = [0] * len(state.seats)
    if state.round.ended_by == "exact" and surplus == 0:
        if state.rules.exact == "others_lose":
            changes = [-1 if seat.dice and n != by else 0 for n, seat in enumerate(state.seats)]
            return changes, caller
        changes[by] = 1 if state.seats[by].dice < state.setup.dice else 0
        return changes, by
    loser = caller if state.round.ended_by == "challenge" and surplus < 0 else by
    changes[loser] = -1
    return changes, loser


def finish(state: State) -> GameFinished:
    lasted = [seat.out_at or state.version + 1 for seat in state.seats]
    places = [1 + sum(other > own for other in lasted) for own in lasted]
    return GameFinished(winner=places.index(1), places=places)

"""Whether a move is legal, and if not, a sentence that says what would be."""

from games.engine.refusals import Quantity, Refusal, gettext_noop
from games.engine.rules.calls import FACES, Call
from games.engine.rules.moves import Move
from games.engine.state import State


def require_legal(state: State, move: Move) -> None:
    if isinstance(move, Call):
        lowest = state.min_quantities()
        if move.face not in lowest or not lowest[move.face] <= move.quantity <= state.dice_in_play:
            raise _illegal_call(state, move, lowest)
    elif move == "exact" and state.rules.exact == "off":
        raise Refusal("exact_not_allowed", gettext_noop("This game is played without exact."))
    elif move == "exact" and not state.allows_exact:
        raise Refusal("exact_not_allowed", gettext_noop("Exact is not allowed in a locked round."))
    elif not state.round.calls:
        raise Refusal("no_call", gettext_noop("Nobody has called yet. The opener must call."))


def _illegal_call(state: State, call: Call, lowest: dict[int, int]) -> Refusal:
    standing = state.round.standing
    values: dict[str, object] = {"dice": state.dice_in_play}
    if standing:
        values["standing"] = standing
    if call.face not in FACES or call.quantity < 1:
        message = gettext_noop("A call is a quantity of at least 1 and a face from 1 to 6.")
    elif not lowest:
        message = gettext_noop("No raise is left after {standing}.")
    elif call.quantity > state.dice_in_play:
        message = gettext_noop("There are only {dice} dice in play.")
    elif standing is None:
        message = gettext_noop("Ones are wild, so the opening call cannot be ones.")
    else:
        message = _advise_raise(state, standing, call, lowest, values)
    return Refusal("illegal_call", message, field=None, extra=None, **values)


def _advise_raise(
    state: State,
    standing: Call,
    call: Call,
    lowest: dict[int, int],
    values: dict[str, object],
) -> str:
    """The message that names a legal raise. Its placeholders are added to `values`."""
    # The lowest raise. Ones can only tie on quantity where they rank highest, so they go last.
    face = min(lowest, key=lambda face: (lowest[face], face == 1, face))
    if state.rules.ones_rank == "halving" and call.face in lowest:
        face = call.face
    values["lowest"] = Call(lowest[face], face)
    if state.round.locked:
        return gettext_noop("The face is locked this round: call at least {lowest}.")
    if state.rules.ones_rank == "halving" or standing.quantity == state.dice_in_play:
        return gettext_noop("After {standing}, call at least {lowest}.")
    values["more"] = Quantity(standing.quantity + 1)
    if lowest[face] > standing.quantity:
        return gettext_noop("After {standing}, call at least {more} of any face.")
    return gettext_noop("After {standing}, call at least {lowest}, or {more} of any face.")

"""Whether a move is legal, and if not, a sentence that says what would be."""

from games.engine.refusals import Quantity, Refusal, gettext_noop
from games.engine.rules.calls import FACES, Call, PureCall
from games.engine.rules.moves import Move
from games.engine.state import State


def require_legal(state: State, move: Move) -> None:
    if isinstance(move, Call):
        lowest = state.min_quantities(move.pure)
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
    elif call.pure and state.rules.wild_ones != "declared":
        message = gettext_noop("This game is played without pure calls.")
    elif not (state.min_quantities() or state.min_quantities(pure=True)):
        message = gettext_noop("No raise is left after {standing}.")
    elif call.quantity > state.dice_in_play:
        message = gettext_noop("There are only {dice} dice in play.")
    elif standing is None and call.face not in lowest:
        message = gettext_noop("Ones are wild, so the opening call cannot be ones.")
    elif standing is None:
        values["least"] = Quantity(lowest[call.face])
        message = gettext_noop("Open with at least {least}: one for each player who is still in.")
    elif state.rules.wild_ones == "declared":
        message = _advise_declared(state, standing, call, values)
    else:
        message = _advise_raise(state, standing, call, lowest, values)
    return Refusal("illegal_call", message, field=None, extra=None, **values)


def _advise_raise(
    state: State, standing: Call, call: Call, lowest: dict[int, int], values: dict[str, object]
) -> str:
    """The message that names a legal raise. Its placeholders are added to `values`."""
    ones_differ = state.rules.ones_rank in ("halving", "doubled")
    face = call.face if ones_differ and call.face in lowest else _cheapest_face(lowest)
    values["lowest"] = Call(lowest[face], face)
    if state.round.locked:
        return gettext_noop("The face is locked this round: call at least {lowest}.")
    if ones_differ or standing.quantity == state.dice_in_play:
        return gettext_noop("After {standing}, call at least {lowest}.")
    values["more"] = Quantity(standing.quantity + 1)
    if lowest[face] > standing.quantity:
        return gettext_noop("After {standing}, call at least {more} of any face.")
    return gettext_noop("After {standing}, call at least {lowest}, or {more} of any face.")


def _advise_declared(state: State, standing: Call, call: Call, values: dict[str, object]) -> str:
    """As `_advise_raise`, where a call may be pure, and its maker may have forgotten to say so."""
    ordinary, pure = state.min_quantities(), state.min_quantities(pure=True)
    face = call.face if call.face in pure else _cheapest_face(pure)
    lowest_pure = PureCall(pure[face], face)
    if call.pure or face not in ordinary:
        values["lowest"] = lowest_pure
        if standing.pure and not call.pure:
            return gettext_noop(
                "After {standing}, there are too few dice to double the quantity, "
                "so the call must be pure: call at least {lowest}."
            )
        return gettext_noop("After {standing}, call at least {lowest}.")
    values.update(lowest=Call(ordinary[face], face), pure=lowest_pure)
    if standing.pure:
        return gettext_noop(
            "After {standing}, a call that is not pure must double the quantity: "
            "call at least {lowest}, or {pure}."
        )
    return gettext_noop("After {standing}, call at least {lowest}, or {pure}.")


def _cheapest_face(lowest: dict[int, int]) -> int:
    # Ones can only tie on quantity where they rank highest, so they go last.
    return min(lowest, key=lambda face: (lowest[face], face == 1, face))

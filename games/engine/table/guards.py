"""The checks that commands and reads share. Each returns quietly or raises a `Refusal`."""

from games.engine.refusals import Refusal, gettext_noop
from games.engine.state import State


def require_seat(state: State, user: str) -> int:
    """The user's first seat."""
    if seats := state.seats_of(user):
        return seats[0]
    raise Refusal("not_seated", gettext_noop("You do not have a seat in this game."))


def require_not_kicked(state: State, user: str) -> None:
    if user in state.kicked:
        raise Refusal("kicked", gettext_noop("The host removed you from this room."))


def require_current(state: State, expected_version: int | None) -> None:
    if expected_version is not None and not state.play_version <= expected_version <= state.version:
        raise Refusal(
            "stale_version",
            gettext_noop("You last saw version {expected}, but the game is at version {version}."),
            extra={"version": state.version},
            expected=expected_version,
            version=state.version,
        )


def require_live(state: State) -> None:
    if state.is_over:
        raise Refusal("game_over", gettext_noop("This game is over."))


def require_over(state: State) -> None:
    if not state.is_over:
        raise Refusal("wrong_phase", gettext_noop("This has to wait until the game is over."))


def require_not_frozen(state: State) -> None:
    require_live(state)
    if state.frozen:
        raise Refusal("paused", gettext_noop("A moderator has frozen this game."))


def require_lobby(state: State) -> None:
    require_live(state)
    if state.status != "lobby":
        raise Refusal("already_started", gettext_noop("This game has already started."))
    require_not_frozen(state)


def require_host(state: State, user: str) -> None:
    if state.seats[state.host].user != user:
        raise Refusal("not_host", gettext_noop("Only the host can do that."))


def require_started(state: State) -> None:
    require_live(state)
    if state.status == "lobby":
        raise Refusal("wrong_phase", gettext_noop("This game has not started yet."))


def require_running(state: State) -> None:
    require_not_frozen(state)
    if state.paused:
        raise Refusal("paused", gettext_noop("This game is paused. Resume it first."))
    require_started(state)


def require_calling(state: State) -> int:
    """The seat whose turn it is."""
    require_started(state)
    if state.turn is None:
        message = gettext_noop("The dice have been revealed. The next round has not started yet.")
        raise Refusal("wrong_phase", message)
    return state.turn


def require_turn(state: State, user: str) -> int:
    """The seat that `user` may move for now."""
    require_running(state)
    turn = require_calling(state)
    if state.seats[turn].user != user:
        raise Refusal("not_your_turn", gettext_noop("It is not your turn."))
    return turn


def require_human_in(state: State, seat: int) -> str:
    if 0 <= seat < len(state.seats) and (user := state.seats[seat].user):
        return user
    message = gettext_noop("No person is sitting in seat {seat}.")
    raise Refusal("invalid", message, field="seat", seat=seat)

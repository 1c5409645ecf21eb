"""What the summary tables hold for a given state. `games.appends` writes it."""

from collections.abc import Sequence
from typing import Any

from games.engine import LEVELS, Event, State, next_due
from games.engine.events.play import CallMade, ChallengeMade, DiceRevealed, RoundStarted
from games.engine.state import LIVE_STATUSES
from games.engine.table.results import result_of
from games.models import Game, HeldSeat, Player

Row = dict[str, Any]

# The commonest events. None of them changes a game's summary.
WITHIN_PLAY = frozenset({CallMade.type, ChallengeMade.type, DiceRevealed.type, RoundStarted.type})


def head_row(state: State) -> Row:
    """The summary's columns that every append sets."""
    due = next_due(state)
    return {
        "version": state.version,
        "due_at": due.at if due else None,
        "turn": state.turn,
        "turn_user": _turn_user(state),
        "turn_version": None if state.turn is None else state.play_version,
        "deadline": due.at if due and due.work == "timeout" else None,
    }


def _turn_user(state: State) -> str | None:
    return None if state.turn is None or state.paused else state.seats[state.turn].user


def game_row(state: State) -> Row:
    """The summary's other columns."""
    return {
        "mode": state.mode,
        "status": state.status,
        "preset": state.rules.preset,
        "rules": state.rules.as_stored(),
        "dice": state.setup.dice,
        "lives": state.setup.starting_lives,
        "turn_seconds": state.setup.turn_seconds,
        "seats": [_seat(state, number) for number in range(len(state.seats))],
        "code": state.code or "",
        "listed": state.setup.listed,
        "quick": state.quick,
        "tournament_id": state.tournament,
        "joinable": state.is_open,
        "frozen": state.frozen,
        "rated": bool(state.rated_seats),
        "solo_rated": state.solo_rated,
        "winner": state.winner,
        "created_at": state.created_at,
        "finished_at": state.ended_at,
        "merged_guests": dict(state.merged_guests),
    }


def _seat(state: State, number: int) -> Row:
    seat = state.seats[number]
    left_by = seat.left and state.players[number]
    row: Row = {"user": seat.user, "level": seat.level, "left_by": left_by}
    if (seat.user or state.former_user(number)) in state.bots:
        row["bot"] = True
    if number == state.winner and seat.user and seat.forfeited_at:
        return row | {"level": state.setup.cpu_level}  # A CPU won it for a player who was away.
    return row


def player_rows(state: State) -> dict[str, Row]:
    """A row for each user who is in the lobby or was there at the start."""
    occupants: Sequence[str | None] = state.players or [seat.user for seat in state.seats]
    rows: dict[str, Row] = {}
    for seat, user in enumerate(occupants):
        if user and user not in LEVELS and user not in rows:
            rows[user] = {
                "seat": seat,
                "seated": bool(state.seats_of(user)),
                "result": result_of(state, seat) or "",
                "created_at": state.created_at,
            }
    return rows


def held_seats(state: State) -> dict[str, str | None]:
    """Each user for whom a seat is held, and who invited them."""
    return {seat.held_for: seat.invited_by for seat in state.seats if seat.held_for}


def awaited(state: State) -> set[str]:
    """The users who have this game in their inbox."""
    return {user for user in (_turn_user(state), *held_seats(state)) if user}


def changes(before: State, after: State, events: Sequence[Event]) -> Row:
    """What must be written, beside the `head_row`."""
    if events and all(event.type in WITHIN_PLAY for event in events):
        return {}
    players = player_rows(before), player_rows(after)
    holds = held_seats(before), held_seats(after)
    return {
        "summary": _changed(game_row(before), game_row(after)),
        "players": [{"user_id": user, **row} for user, row in _changed(*players).items()],
        "former_players": list(players[0].keys() - players[1].keys()),
        "holds": _changed(*holds),
        "former_holds": list(holds[0].keys() - holds[1].keys()),
    }


def _changed(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in new.items() if key not in old or value != old[key]}


def rebuild(state: State) -> None:
    """Overwrite whatever is stored, or missing, for this game."""
    if state.code and not state.is_over:
        # Another game's damaged summary may hold this code. Its own rebuild restores its code.
        rivals = Game.objects.filter(code=state.code, status__in=LIVE_STATUSES)
        rivals.exclude(id=state.id).update(code="")
    columns = head_row(state) | game_row(state)
    Game.objects.update_or_create(
        id=state.id, defaults={**columns, "leased_until": None, "failures": 0}
    )
    Player.objects.filter(game_id=state.id).delete()
    Player.objects.bulk_create(
        Player(game_id=state.id, user_id=user, **row) for user, row in player_rows(state).items()
    )
    HeldSeat.objects.filter(game_id=state.id).delete()
    HeldSeat.objects.bulk_create(
        HeldSeat(game_id=state.id, user_id=user, invited_by=by)
        for user, by in held_seats(state).items()
    )

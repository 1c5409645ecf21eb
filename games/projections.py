"""What the summary tables hold for a given state, and writing it."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from games.engine import LEVELS, Event, State, next_due
from games.engine.events.play import CallMade, ChallengeMade, DiceRevealed, RoundStarted
from games.engine.state import LIVE_STATUSES
from games.engine.table.results import result_of
from games.models import Game, Player

Row = dict[str, Any]

# The commonest events. None of them changes a game's summary.
WITHIN_PLAY = frozenset({CallMade.type, ChallengeMade.type, DiceRevealed.type, RoundStarted.type})


def due_at(state: State) -> datetime | None:
    due = next_due(state)
    return due.at if due else None


def game_row(state: State) -> Row:
    """The summary's columns, except `version` and `due_at`, which every append sets."""
    return {
        "mode": state.mode,
        "status": state.status,
        "preset": state.rules.preset,
        "rules": state.rules.as_stored(),
        "dice": state.setup.dice,
        "lives": state.setup.starting_lives,
        "seats": [_seat(state, number) for number in range(len(state.seats))],
        "code": state.code or "",
        "listed": state.setup.listed,
        "quick": state.quick,
        "joinable": state.is_open,
        "frozen": state.frozen,
        "rated": bool(state.rated_seats),
        "winner": state.winner,
        "created_at": state.created_at,
        "finished_at": state.ended_at,
        "merged_guests": dict(state.merged_guests),
    }


def _seat(state: State, number: int) -> Row:
    seat = state.seats[number]
    row = {"user": seat.user, "level": seat.level, "left_by": seat.left and state.players[number]}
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


def differ(before: State, after: State, events: Sequence[Event]) -> bool:
    """Whether `update` has anything to write. Player rows follow from the summary's columns."""
    if all(event.type in WITHIN_PLAY for event in events):
        return False
    return game_row(before) != game_row(after)


def create(state: State) -> None:
    """Fails with `IntegrityError` if a live game has the same code."""
    Game.objects.create(id=state.id, version=state.version, due_at=due_at(state), **game_row(state))
    _write_players(state.id, {}, player_rows(state))


def update(before: State, after: State) -> None:
    old = game_row(before)
    changed = {name: value for name, value in game_row(after).items() if value != old[name]}
    Game.objects.filter(id=after.id).update(**changed)
    _write_players(after.id, player_rows(before), player_rows(after))


def rebuild(state: State) -> None:
    """Overwrite whatever is stored, or missing, for this game."""
    if state.code and not state.is_over:
        # Another game's damaged summary may hold this code. Its own rebuild restores its code.
        rivals = Game.objects.filter(code=state.code, status__in=LIVE_STATUSES)
        rivals.exclude(id=state.id).update(code="")
    columns = {"version": state.version, "due_at": due_at(state), **game_row(state)}
    Game.objects.update_or_create(
        id=state.id, defaults={**columns, "leased_until": None, "failures": 0}
    )
    Player.objects.filter(game_id=state.id).delete()
    _write_players(state.id, {}, player_rows(state))


def _write_players(game_id: str, old: dict[str, Row], new: dict[str, Row]) -> None:
    if gone := old.keys() - new.keys():
        Player.objects.filter(game_id=game_id, user_id__in=gone).delete()
    Player.objects.bulk_create(
        [
            Player(game_id=game_id, user_id=user, **row)
            for user, row in new.items()
            if row != old.get(user)
        ],
        update_conflicts=True,
        unique_fields=["game", "user"],
        update_fields=["seat", "seated", "result"],
    )

"""What the summary tables hold for a given state, and writing it."""

from typing import Any

from games.models.tournaments import Member, Tournament
from games.tournaments.core.clock import next_due
from games.tournaments.core.scoring import standings
from games.tournaments.core.state import State

Row = dict[str, Any]

MEMBER_COLUMNS = ("status", "in_inbox", "game_id", "rank", "points", "wins")


def summary_row(state: State) -> Row:
    due = next_due(state)
    return {
        "version": state.version,
        "code": state.code,
        "organiser_id": state.organiser,
        "status": state.status,
        "round": len(state.rounds),
        "rounds": state.last_round,
        "players": len(state.users("active", "paused", "left")),
        "season": state.season,
        "night": state.night,
        "starts_at": state.starts_at,
        "created_at": state.created_at,
        "due_at": due.at if due else None,
    }


def member_rows(state: State) -> dict[str, Row]:
    games = {user: table.game for table in state.live_tables for user in table.users}
    final = {row.user: row for row in standings(state)} if state.status == "finished" else {}
    rows = {}
    for user in filter(None, [state.organiser, *state.entrants]):
        status, result = state.status_of(user), final.get(user)
        is_involved = status in ("active", "paused") or user == state.organiser
        rows[user] = {
            "status": status or "",
            "in_inbox": is_involved and not state.is_over,
            "game_id": games.get(user) if status == "active" else None,
            **{name: getattr(result, name, None) for name in ("rank", "points", "wins")},
        }
    return rows


def update(before: State, after: State) -> None:
    Tournament.objects.filter(id=after.id).update(**summary_row(after), retry_at=None)
    _write_members(after.id, member_rows(before), member_rows(after))


def rebuild(state: State) -> None:
    """Overwrite whatever is stored. A summary that was lost takes the code as its name."""
    row = summary_row(state) | {"retry_at": None}
    Tournament.objects.update_or_create(
        id=state.id, defaults=row, create_defaults=row | {"name": state.code}
    )
    Member.objects.filter(tournament_id=state.id).delete()
    _write_members(state.id, {}, member_rows(state))


def _write_members(tournament_id: str, old: dict[str, Row], new: dict[str, Row]) -> None:
    if gone := old.keys() - new.keys():
        Member.objects.filter(tournament_id=tournament_id, user_id__in=gone).delete()
    changed = {user: row for user, row in new.items() if row != old.get(user)}
    Member.objects.bulk_create(
        [Member(tournament_id=tournament_id, user_id=user, **row) for user, row in changed.items()],
        update_conflicts=True,
        unique_fields=["tournament", "user"],
        update_fields=MEMBER_COLUMNS,
    )

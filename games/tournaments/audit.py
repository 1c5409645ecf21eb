"""Replay stored tournaments, hold them against their games, and check or remake projections."""

from collections.abc import Iterator, Mapping, Sequence
from uuid import UUID

from django.db import transaction

from games import bulk, feed
from games.engine import Event
from games.engine.events import BadEvent, of_type
from games.engine.events.lobby import GameCreated
from games.engine.integrity import BadHistory
from games.models import Game
from games.models.feed import ENDINGS
from games.models.tournaments import Member, Tournament, TournamentEvent
from games.tournaments import director, projections, store
from games.tournaments.core import commands, events, scoring
from games.tournaments.core.integrity import check_history
from games.tournaments.core.state import State, Table


def all_ids() -> list[str]:
    """Every tournament that has events, a summary or a game."""
    logged = TournamentEvent.objects.filter(version=1).values_list("tournament_id")
    dealing = Game.objects.exclude(tournament_id=None).values_list("tournament_id")
    return sorted(str(each) for (each,) in logged.union(Tournament.objects.values("id"), dealing))


@transaction.atomic
def audit_tournament(tournament_id: str, *, rebuild: bool = False) -> list[str]:
    """What is wrong with one tournament. It trusts the games, so audit those first."""
    store.lock(tournament_id)
    log = store.read_events(tournament_id)
    try:
        state = check_history(tournament_id, log)
    except BadHistory as fault:
        return [str(fault)]
    if rebuild:
        if Tournament.objects.filter(id=tournament_id, version__gt=state.version).exists():
            return ["the summary is ahead of the log: events are missing from its end"]
        projections.rebuild(state)
    return [*_table_faults(state, log), *_projection_faults(state)]


def _table_faults(state: State, log: Sequence[Event]) -> Iterator[str]:
    rounds = [data for data in map(events.read, log) if isinstance(data, events.RoundDealt)]
    games = Game.objects.filter(tournament_id=state.id).values_list("id", flat=True)
    for stray in set(map(str, games)) - {table.game for table in state.tables()}:
        yield f"game {stray} names it, but was never dealt"
    for dealt, round_ in zip(rounds, state.rounds, strict=True):
        histories = dict(bulk.read_games([table.game for table in round_.tables]))
        for as_dealt, table in zip(dealt.tables, round_.tables, strict=True):
            try:
                if fault := _table_fault(state, as_dealt.users, table, histories.get(table.game)):
                    yield f"game {table.game} {fault}"
            except BadEvent:
                yield f"game {table.game} cannot be replayed"


def _table_fault(
    state: State, users: list[str], table: Table, history: Sequence[Event] | None
) -> str | None:
    created = next((data for _, data in of_type(GameCreated, history or ())), None)
    if history is None or created is None:
        return "is missing"
    expected = state.id, users, state.setup._replace(seats=len(users))
    if (created.tournament, scoring.dealt_to(created), created.setup) != expected:
        return "was not made as it was dealt"
    # The tournament is locked, so a result that the feed still owes it cannot arrive meanwhile.
    if table.status == "called_off" or feed.is_unread(director.CONSUMER, table.game):
        return None
    found: tuple[str, object] = "playing", None
    if any(event.type in ENDINGS for event in history):
        result = scoring.result_of(table.game, history)
        found = (
            ("scored", result.places) if isinstance(result, commands.Score) else ("voided", None)
        )
    return None if found == (table.status, table.places) else "has another result than its table"


def _projection_faults(state: State) -> Iterator[str]:
    expected = projections.summary_row(state)
    stored = Tournament.objects.filter(id=state.id).values(*expected).first()
    if stored is None:
        yield "its summary is missing"
    elif wrong := [name for name, value in _plain(stored).items() if value != expected[name]]:
        yield f"its summary differs from its events in {', '.join(wrong)}"
    rows = Member.objects.filter(tournament_id=state.id)
    members = [_plain(row) for row in rows.values("user_id", *projections.MEMBER_COLUMNS)]
    if {row.pop("user_id"): row for row in members} != projections.member_rows(state):
        yield "its list of members differs from its events"


def _plain(row: Mapping[str, object]) -> projections.Row:
    return {name: str(value) if isinstance(value, UUID) else value for name, value in row.items()}

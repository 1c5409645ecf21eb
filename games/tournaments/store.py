"""The tournaments' event store. A command's events, projections and games commit together.

Locks are taken in one order everywhere: an account, then tournaments, then games.
"""

import threading

from cachetools import LRUCache
from django.db import transaction
from django.utils import timezone

from games.engine import Event, Refusal
from games.engine.events import BadEvent
from games.engine.refusals import gettext_noop
from games.models.tournaments import Tournament, TournamentEvent
from games.tournaments import projections, tables
from games.tournaments.core import commands
from games.tournaments.core.decide import Batch, decide
from games.tournaments.core.events import replay
from games.tournaments.core.state import State

# Committed states only. An entry may be behind, so every use checks it against the database.
_cache: LRUCache[str, State] = LRUCache(200)
_cache_lock = threading.Lock()


class DamagedTournament(Exception):
    """Stored events that cannot be replayed. `audit` says why."""


def read_events(tournament_id: str, first: int = 1) -> list[Event]:
    rows = TournamentEvent.objects.filter(tournament_id=tournament_id, version__gte=first)
    return [Event(*row) for row in rows.order_by("version").values_list(*Event._fields)]


def load(tournament_id: str) -> State:
    """The tournament as it is now, or the refusal `not_found`."""
    with _cache_lock:
        state = _cache.get(tournament_id)
    events = read_events(tournament_id, state.version) if state else []
    if state and events and events[0].hash == state.head:
        del events[0]
    else:
        state, events = State.blank(tournament_id), read_events(tournament_id)
        if not events:
            raise Refusal("not_found", gettext_noop("There is no tournament with this id."))
    try:
        return _remembered(replay(state, events))
    except BadEvent as error:
        message = f"tournament {tournament_id} cannot be replayed: run `audit`"
        raise DamagedTournament(message) from error


def lock(tournament_id: str) -> None:
    """Keep other writers from the tournament until the surrounding transaction ends."""
    Tournament.objects.filter(id=tournament_id).select_for_update(no_key=True).exists()


@transaction.atomic
def create(tournament_id: str, name: str, command: commands.Create) -> State:
    """Fails with `IntegrityError`, writing nothing, if the code is taken."""
    blank = State.blank(tournament_id)
    batch = decide(blank, command, timezone.now())
    Tournament.objects.create(id=tournament_id, name=name, **projections.summary_row(batch.state))
    return _append(blank, batch)


@transaction.atomic
def execute(tournament_id: str, command: commands.Command) -> State:
    """Decide `command` against the present state and store the outcome, or refuse it."""
    lock(tournament_id)
    before = load(tournament_id)
    batch = decide(before, command, timezone.now())
    return _append(before, batch) if batch.events else before


def _append(before: State, batch: Batch) -> State:
    TournamentEvent.objects.bulk_create(
        TournamentEvent(tournament_id=before.id, **event._asdict()) for event in batch.events
    )
    projections.update(before, batch.state)
    tables.follow(before, batch.events)
    return _remembered(batch.state)


def _remembered(state: State) -> State:
    def remember() -> None:
        with _cache_lock:
            _cache[state.id] = state

    transaction.on_commit(remember)
    return state

"""The event store: replay a game, and append what the engine decides.

Plain SQL, since every move comes through here and the ORM would double its cost.

Events name a guest for good. Every state that leaves this module names the account that the guest
has since joined instead, and commands may do so too: see `games.merged_guests`.
"""

import threading
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from itertools import compress, groupby
from operator import itemgetter
from typing import NamedTuple

import msgspec
from cachetools import TLRUCache
from django.conf import settings
from django.db import IntegrityError, connection, transaction
from django.dispatch import Signal
from django.utils import timezone

from config import sql
from games import appends, merged_guests, projections
from games.appends import Append
from games.appends import Key as Key
from games.engine import Event, Refusal, State, commands, decide, initial_state, outcome, replay
from games.engine.events import BadEvent
from games.engine.refusals import gettext_noop

# Sent once an append has been committed, with `log` and the users whose `inboxes` it changed.
appended = Signal()


class DamagedGame(Exception):
    """Stored events that cannot be replayed. `audit` says why."""


class Order(NamedTuple):
    """A command for one game. A request's token is checked, and its key stored, with the events."""

    game_id: str
    command: commands.Command
    expected_version: int | None
    key: Key | None = None
    token: str | None = None


class Log(NamedTuple):
    """A game's events, hidden fields included, and the state that they add up to."""

    state: State
    events: tuple[Event, ...]

    def extended(self, events: Sequence[Event]) -> "Log":
        try:
            return Log(replay(self.state, events), (*self.events, *events))
        except BadEvent as error:
            raise DamagedGame(f"game {self.state.id} cannot be replayed: run `audit`") from error

    def state_at(self, version: int) -> State:
        blank = initial_state(self.state.id)._replace(merged_guests=self.state.merged_guests)
        return merged_guests.as_accounts(replay(blank, self.events[:version]))


# Holds committed logs only, with the ids that their events have. An entry may be behind, so every
# use checks it against the database. Idle games leave, so that memory follows the tables in play.
_LIVE_SECONDS, _OVER_SECONDS = 120, 10
_cache: TLRUCache[str, Log] = TLRUCache(
    settings.CACHED_EVENTS,
    ttu=lambda _, log, now: now + (_OVER_SECONDS if log.state.is_over else _LIVE_SECONDS),
    getsizeof=lambda log: len(log.events),
)
_cache_lock = threading.Lock()

# One string for each array: adapting thousands of elements would cost more than the query.
_READ = """
    SELECT place, merged.pairs, version, type, schema, at, data::text, hash
    FROM unnest(string_to_array(%s, ',')::uuid[], string_to_array(%s, ',')::int[])
        WITH ORDINALITY AS wanted (id, first, place),
    LATERAL (
        SELECT jsonb_object_agg(guest_id, account_id)::text AS pairs FROM games_mergedguest
        WHERE game_id = wanted.id
    ) AS merged,
    LATERAL (
        SELECT * FROM games_event WHERE game_id = wanted.id AND version >= first ORDER BY version
    ) AS event
    ORDER BY place, version
"""
_NEWER = """
    SELECT game.id::text, game.version FROM games_game AS game
    JOIN unnest(string_to_array(%s, ',')::uuid[], string_to_array(%s, ',')::int[])
        AS known (id, version) ON game.id = known.id AND game.version > known.version
"""
_LOCK = "SELECT FROM games_game WHERE id = %s FOR NO KEY UPDATE"


def read_events(game_id: str, first: int = 1) -> list[Event]:
    """Stored events from version `first` on, straight from the database."""
    return _read({game_id: first})[game_id].events


def load(game_id: str) -> Log:
    """The game as it is now, or the refusal `not_found`."""
    return _as_accounts(_load(game_id))


def load_cached(game_ids: Collection[str]) -> dict[str, Log]:
    """As `load`, in one query, for those of the games that this process has replayed before."""
    known = {game_id: log for game_id in game_ids if (log := _cached(game_id))}
    logs = {}
    for game_id, tail in _read({id_: log.state.version for id_, log in known.items()}).items():
        with suppress(DamagedGame):
            if log := _continued(known[game_id], tail):
                logs[game_id] = _as_accounts(log)
    return logs


def newer_versions(known: Mapping[str, int]) -> dict[str, int]:
    """The present version of each of these games that has moved past the `known` one."""
    return dict(sql.rows(_NEWER, ",".join(known), ",".join(map(str, known.values()))))


def lock(game_id: str) -> None:
    """Keep other writers from the game until the surrounding transaction ends."""
    with connection.cursor() as cursor:
        cursor.execute(_LOCK, [game_id])


def create(game_id: str, command: commands.Create) -> Log:
    """Fails with `IntegrityError`, writing nothing, if a live game has the same code."""
    blank = Log(initial_state(game_id), ())
    events = decide(blank.state, command, timezone.now())
    log = blank.extended(events)
    with transaction.atomic(savepoint=False):
        if appends.open_summary(log.state):
            appends.write([Append(blank.state, log.state, events, locked=True)])
            transaction.on_commit(lambda: _committed(blank.state, log))
            return log
    # Outside the block, so that the caller's transaction can go on and try another code.
    raise IntegrityError("another game has this id or code")


def execute(game_id: str, command: commands.Command, expected_version: int | None = None) -> Log:
    """Decide `command` against the game's present state and store the outcome, or refuse it."""
    arguments = game_id, command, expected_version
    return execute_cached(*arguments) or execute_locked(*arguments)


def execute_locked(game_id: str, command: commands.Command, expected_version: int | None) -> Log:
    """The sure way to `execute`: lock the game, catch up with its log, and then decide."""
    with transaction.atomic():
        lock(game_id)
        current = _load(game_id)
        change = _decide(current, command, expected_version)
        if change is None:
            return _as_accounts(current)
        if log := _store(change, locked=True):
            return log
    raise LookupError(f"game {game_id} has events but no summary: run `audit --rebuild`")


def execute_cached(
    game_id: str, command: commands.Command, expected_version: int | None, key: Key | None = None
) -> Log | None:
    """Store a command and its key in one statement, if this process's cache is up to date.

    Otherwise it writes nothing, and gives None. So does a refusal, a no-op or a used key, since
    only a caller that holds the game's lock can be sure of those.
    """
    change = _decide_cached(game_id, command, expected_version)
    return _store(change, key=key) if change else None


def execute_together(orders: Sequence[Order]) -> list[Log | None]:
    """As `execute_cached` for each, all in one statement.

    That leaves out all orders but the first for a game or with a key: a second would fail the
    whole statement.
    """
    changes: dict[int, _Change] = {}  # By the order's place.
    taken: set[object] = set()
    for place, (game_id, command, expected_version, key, _) in enumerate(orders):
        needs = {game_id, (key.user_id, key.key)} if key else {game_id}
        if needs & taken:
            continue
        if change := _decide_cached(game_id, command, expected_version):
            changes[place] = change
            taken |= needs
    written = appends.write(
        [change.append(key=orders[n].key, token=orders[n].token) for n, change in changes.items()],
        patience="50ms",  # One user's key must not keep the others waiting.
    )
    logs = {place: _stored(changes[place]) for place in compress(changes, written)}
    return [logs.get(place) for place in range(len(orders))]


class _Change(NamedTuple):
    """What a command would do. `before` and `after` name accounts, and `log` names guests."""

    before: State
    after: State
    events: Sequence[Event]
    log: Log

    def append(
        self, *, locked: bool = False, key: Key | None = None, token: str | None = None
    ) -> Append:
        return Append(self.before, self.after, self.events, locked, key, token)


class _Tail(NamedTuple):
    events: list[Event]
    merged_guests: merged_guests.Pairs


def _read(firsts: Mapping[str, int]) -> dict[str, _Tail]:
    """Each game's events from the given version on."""
    tails = {game_id: _Tail([], ()) for game_id in firsts}
    if not firsts:
        return tails
    found = sql.rows(_READ, ",".join(map(str, firsts)), ",".join(map(str, firsts.values())))
    game_ids = list(firsts)
    for (place, merged), rows in groupby(found, itemgetter(0, 1)):
        events = [
            Event(version, type_, schema, at, msgspec.json.decode(data), hash_)
            for _, _, version, type_, schema, at, data, hash_ in rows
        ]
        pairs = tuple(sorted(msgspec.json.decode(merged).items())) if merged else ()
        tails[game_ids[place - 1]] = _Tail(events, pairs)
    return tails


def _load(game_id: str) -> Log:
    if (cached := _cached(game_id)) and (
        log := _continued(cached, _read({game_id: cached.state.version})[game_id])
    ):
        return log
    events, merged = _read({game_id: 1})[game_id]
    if not events:
        raise Refusal("not_found", gettext_noop("There is no game with this id."))
    return _kept(Log(initial_state(game_id), ()).extended(events), merged)


def _continued(log: Log, tail: _Tail) -> Log | None:
    """None unless the tail begins with the log's last event, as it may not after a restore."""
    if tail.events and tail.events[0].hash == log.state.head:
        return _kept(log.extended(tail.events[1:]), tail.merged_guests)
    return None


def _kept(log: Log, merged: merged_guests.Pairs) -> Log:
    if merged != log.state.merged_guests:
        log = Log(log.state._replace(merged_guests=merged), log.events)
    transaction.on_commit(lambda: _remember(log))
    return log


def _as_accounts(log: Log) -> Log:
    return Log(merged_guests.as_accounts(log.state), log.events)


def _decide(base: Log, command: commands.Command, expected_version: int | None) -> _Change | None:
    """None if the command changes nothing."""
    command = merged_guests.as_guests(base.state, command)
    batch = outcome(base.state, command, timezone.now(), expected_version)
    if not batch.events:
        return None
    before, after = map(merged_guests.as_accounts, (base.state, batch.state))
    return _Change(before, after, batch.events, Log(batch.state, (*base.events, *batch.events)))


def _decide_cached(
    game_id: str, command: commands.Command, expected_version: int | None
) -> _Change | None:
    if cached := _cached(game_id):
        with suppress(Refusal):
            return _decide(cached, command, expected_version)
    return None


def _store(change: _Change, locked: bool = False, key: Key | None = None) -> Log | None:
    (written,) = appends.write([change.append(locked=locked, key=key)])
    return _stored(change) if written else None


def _stored(change: _Change) -> Log:
    transaction.on_commit(lambda: _committed(change.before, change.log))
    return Log(change.after, change.log.events)


def _cached(game_id: str) -> Log | None:
    with _cache_lock:
        return _cache.get(game_id)


def _remember(log: Log) -> None:
    with _cache_lock:
        _cache[log.state.id] = log


def _committed(before: State, log: Log) -> None:
    _remember(log)
    log = _as_accounts(log)
    inboxes = projections.awaited(before) | projections.awaited(log.state)
    appended.send_robust(Log, log=log, inboxes=inboxes)

"""Doing what is due in one game: a CPU's turn, a clock that ran out, or an expiry."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from cachetools import LRUCache
from django.utils import timezone

from games import cpu, store
from games.engine import (
    Due,
    Refusal,
    State,
    commands,
    move_from_dict,
    next_due,
    public_events,
    seat_view,
)
from games.engine.events.table import ClockRestarted
from games.engine.table.clocks import HOST_SILENCE
from games.models import Game, Heartbeat
from games.play import lobbies, moves
from games.scheduling import liveness
from games.scheduling.due_queue import BADLY_OVERDUE
from games.store import Log, Order

STAND_IN_LEVEL = "normal"  # Moves for a person whose clock has run out.
_START_UP_SLACK = timedelta(seconds=3)  # A worker may be up a moment before the web processes.
_SLOW_LAST_CHANCE = timedelta(minutes=10)  # Only an outage this near a slow deadline counts.
# One CPU move at a time: NumPy releases the GIL at every step, so parallel ones are all slower.
_choosing = threading.Lock()
# What Hard has read in earlier rounds, so that their events are not gone through at every move.
_memory: cpu.Memory = LRUCache(1000)


def run(log: Log) -> Order | None:
    """Do what is due in this game, if anything still is. A CPU's move is only chosen.

    The caller stores it: with other games' moves, or by `make_move`.
    """
    state, now = log.state, timezone.now()
    due = next_due(state)
    if due is None or due.at > now:
        _reschedule(state, due)
        return None
    with _unless_overtaken(state.id, state.version):
        return _do(log, due, now)
    return None


def make_move(order: Order) -> None:
    with _unless_overtaken(order.game_id, order.expected_version):
        moves.make_move(order.game_id, order.command, order.expected_version)


@contextmanager
def _unless_overtaken(game_id: str, version: int | None) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if store.load(game_id).state.version == version:
            raise RuntimeError(f"game {game_id} refused its own due work") from refusal
        # Otherwise a player or another worker was quicker, and that append set the next due time.


def _do(log: Log, due: Due, now: datetime) -> Order | None:
    state = log.state
    is_for_absent = due.work in ("pass_host", "expire") or (due.work == "start" and not state.quick)
    if is_for_absent and not state.setup.is_slow:
        _check_on_absent(state, now)
    elif due.work == "timeout" and _clock_was_unfair(state, due, now):
        _restart_clock(log)
    elif due.work in ("cpu_move", "timeout"):
        return Order(state.id, _move_for_seat(log, now), state.version)
    else:
        registered = lobbies.registered_users(state) if due.work == "start" else frozenset()
        store.execute(state.id, commands.Advance(registered), state.version)
    return None


def _move_for_seat(log: Log, now: datetime) -> commands.CpuPlay:
    state, events = log
    assert state.turn is not None
    level = state.seats[state.turn].level or STAND_IN_LEVEL
    view = seat_view(state, state.turn, now)
    past = public_events(state, events) if cpu.remembers(level) else []
    with _choosing:
        move = cpu.choose_move(level, view, past, memory=_memory)
    return commands.CpuPlay(move_from_dict(move))


def _clock_was_unfair(state: State, due: Due, now: datetime) -> bool:
    """Whether the service, not the player, may be why no move came."""
    if state.setup.is_slow:  # Or any restart during a week's turn would add another week.
        needed_since = due.at - _SLOW_LAST_CHANCE
    elif now - due.at > BADLY_OVERDUE:
        return True
    else:
        needed_since = state.waiting_since + _START_UP_SLACK
    web_since = liveness.alive_since(Heartbeat.Role.WEB)
    return web_since is None or web_since > needed_since


def _restart_clock(log: Log) -> None:
    # Only once while no web process is alive, or a long outage would fill the game with events.
    if log.events[-1].type != ClockRestarted.type or liveness.alive_since(Heartbeat.Role.WEB):
        store.execute(log.state.id, commands.RestartClock(), log.state.version)


def _check_on_absent(state: State, now: datetime) -> None:
    """Replace a silent host, start without latecomers, abandon a deserted game, or look later."""
    # Nobody is absent while the service is, so every wait counts from the end of the last outage.
    since = liveness.alive_since(Heartbeat.Role.WEB) or now
    state = state._replace(
        updated_at=max(state.updated_at, since), waiting_since=max(state.waiting_since, since)
    )
    seen = liveness.last_seen(state.id)
    host_seen = seen.get(state.seats[state.host].user or "", state.created_at)
    due = next_due(state, host_seen)
    if due and due.at <= now and due.work == "pass_host":
        later = {user for user in state.users if seen.get(user, host_seen) > host_seen}
        present = {user for user in later if seen[user] > now - HOST_SILENCE}
        if later:
            store.execute(state.id, commands.PassHost(frozenset(present or later)), state.version)
            return
        due = next_due(state, host_seen=now)  # Nobody is waiting.
    if due and due.at <= now:
        store.execute(state.id, commands.Advance(lobbies.registered_users(state)), state.version)
    else:
        _reschedule(state, due)


def _reschedule(state: State, due: Due | None) -> None:
    due_at = due.at if due else None
    unchanged = Game.objects.filter(id=state.id, version=state.version)
    unchanged.exclude(due_at=due_at).update(due_at=due_at, leased_until=None)

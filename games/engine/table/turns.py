"""Decisions during play: moves, moving on to the next round, and what falls due."""

from games.engine import commands
from games.engine.batch import Batch
from games.engine.events.play import CallMade, ChallengeMade, ExactCalled
from games.engine.events.table import (
    ClockRestarted,
    CpuCued,
    GameAbandoned,
    PlayerAway,
    PlayerReady,
)
from games.engine.refusals import Refusal, gettext_noop
from games.engine.rules.calls import Call, as_played, purity, stays_wild
from games.engine.rules.legality import require_legal
from games.engine.rules.moves import Move
from games.engine.rules.versions import next_round
from games.engine.state import State
from games.engine.table import guards
from games.engine.table.clocks import Work, awaits_step, next_due
from games.engine.table.lobby import (
    appoint_next_host,
    begin_play,
    begin_tournament_play,
    mark_present,
)

MISSES_UNTIL_AWAY = 2


def play(batch: Batch, command: commands.Play) -> None:
    seat = guards.require_turn(batch.state, command.user)
    mark_present(batch, seat)
    _move(batch, seat, command.move, auto=False)


def cpu_play(batch: Batch, command: commands.CpuPlay) -> None:
    work = _require_due(batch, "cpu_move", "timeout")
    number = guards.require_calling(batch.state)
    seat = batch.state.seats[number]
    if work == "timeout" and seat.misses + 1 >= MISSES_UNTIL_AWAY:
        batch.add(PlayerAway(seat=number))
    _move(batch, number, command.move, auto=seat.kind == "human")


def _move(batch: Batch, seat: int, move: Move, auto: bool) -> None:
    state = batch.state
    if isinstance(move, Call):
        call = as_played(state.rules, move)
        require_legal(state, call)
        wild, pure = stays_wild(state.rules, state.round.wild, call), purity(state.rules, call)
        batch.add(CallMade(seat, call.quantity, call.face, wild=wild, auto=auto, pure=pure))
    else:
        require_legal(state, move)
        batch.add((ExactCalled if move == "exact" else ChallengeMade)(seat, auto=auto))


def can_continue(state: State, seat: int) -> bool:
    if state.status != "playing" or state.paused:
        return False
    return not state.seats[seat].ready if state.phase == "reveal" else awaits_step(state)


def continue_(batch: Batch, command: commands.Continue) -> None:
    state = batch.state
    guards.require_running(state)
    seat = state.seats_of(command.user)[0]
    if not can_continue(state, seat):
        if not _already_continued(state, seat):
            message = gettext_noop("There is nothing to continue: a move comes next.")
            raise Refusal("wrong_phase", message)
    elif state.phase == "calling":
        batch.add(CpuCued(seat=guards.require_calling(state)))
    elif state.mode == "online":
        mark_present(batch, seat)
        batch.add(PlayerReady(seat=seat))
    else:
        batch.add(next_round(state))


def _already_continued(state: State, number: int) -> bool:
    """A second press, or the press of someone for whom the reveal did not wait."""
    seat = state.seats[number]
    round_just_began = state.reveal is not None and not state.round.calls
    not_waited_for = state.mode == "online" and (seat.away or not seat.dice)
    return seat.ready or state.cpu_cued or (round_just_began and not_waited_for)


def reveal_is_done(state: State) -> bool:
    if state.phase != "reveal" or state.paused:
        return False
    if state.setup.pace == "instant" or state.setup.is_slow:
        return True
    humans = [seat for seat in state.seats if seat.user]
    # Bots are not waited for, and cannot hurry people.
    humans = [seat for seat in humans if seat.user not in state.bots] or humans
    awaited = [seat for seat in humans if seat.dice and not seat.away]
    return any(seat.ready for seat in humans) and all(seat.ready for seat in awaited)


def advance(batch: Batch, command: commands.Advance) -> None:
    work = _require_due(batch, "start", "next_round", "expire", "pass_host")
    if work == "start" and batch.state.tournament:
        begin_tournament_play(batch, command.registered)
    elif work == "start":
        begin_play(batch, command.registered)
    elif work == "next_round":
        batch.add(next_round(batch.state))
    else:
        # With the host taken to be present, only the expiry can still be due.
        due = next_due(batch.state, host_seen=batch.now)
        if due and due.at <= batch.now:
            batch.add(GameAbandoned("idle" if batch.state.status == "lobby" else "deserted"))


def pass_host(batch: Batch, command: commands.PassHost) -> None:
    _require_due(batch, "pass_host")
    appoint_next_host(batch, command.present)


def restart_clock(batch: Batch, command: commands.RestartClock) -> None:
    _require_due(batch, "timeout")
    batch.add(ClockRestarted())


def _require_due(batch: Batch, *works: Work) -> Work:
    due = next_due(batch.state)
    if due is None or due.at > batch.now or due.work not in works:
        raise Refusal("wrong_phase", gettext_noop("That is not due."))
    return due.work

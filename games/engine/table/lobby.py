"""Decisions before play: making a game, seating people, the setup and the start."""

from collections.abc import Collection

from games.engine import commands
from games.engine.batch import Batch
from games.engine.events.lobby import (
    GameCreated,
    GameStarted,
    HostChanged,
    PlayerJoined,
    PlayerKicked,
    SeedSet,
    SetupChanged,
)
from games.engine.events.table import PlayerReturned
from games.engine.refusals import Refusal, gettext_noop
from games.engine.rules.dice import commitment_to
from games.engine.rules.versions import version_for_new_game
from games.engine.state import State
from games.engine.table import guards
from games.engine.table.setup import MIN_RATED_PLAYERS, TABLE_VERSION, apply_choices


def create(batch: Batch, command: commands.Create) -> None:
    batch.add(
        GameCreated(
            mode=command.mode,
            creator=command.creator,
            setup=command.setup,
            quick=command.quick,
            commitment=commitment_to(command.secret),
            secret=command.secret.hex(),
            code=command.code or None,
        )
    )


def join(batch: Batch, command: commands.Join) -> None:
    state = batch.state
    if state.seats_of(command.user):
        rejoin(batch, commands.Rejoin(command.user, command.seed))
        return
    guards.require_not_kicked(state, command.user)
    guards.require_lobby(state)
    free = [n for n, seat in enumerate(state.seats) if seat.kind == "empty"]
    if not free or state.mode != "online":
        raise Refusal("room_full", gettext_noop("Every seat in this room is taken."))
    batch.add(PlayerJoined(seat=free[0], user=command.user, seed=command.seed))


def rejoin(batch: Batch, command: commands.Rejoin) -> None:
    if batch.state.status == "lobby":
        _set_seed(batch, command.user, command.seed)
    elif batch.state.status == "playing":
        mark_present(batch, batch.state.seats_of(command.user)[0])


def mark_present(batch: Batch, seat: int) -> None:
    if batch.state.seats[seat].away:
        batch.add(PlayerReturned(seat=seat))


def _set_seed(batch: Batch, user: str, seed: str | None) -> None:
    seats = batch.state.seats_of(user)
    if seed not in (None, batch.state.seats[seats[0]].seed):
        batch.add(SeedSet(seats=seats, seed=seed))


def change_setup(batch: Batch, command: commands.ChangeSetup) -> None:
    state = batch.state
    guards.require_host(state, command.user)
    if state.mode != "online" and set(command.choices) <= {"pace"}:
        guards.require_not_frozen(state)
    else:
        guards.require_lobby(state)
    setup = apply_choices(state.mode, state.setup, command.choices)
    if setup != state.setup:
        batch.add(SetupChanged(setup=setup, seats_from=_reseat(state, setup.seats)))


def _reseat(state: State, size: int) -> list[int | None]:
    """For each seat of the new table, the old seat that moves there."""
    old = list(range(len(state.seats)))
    if size >= len(old):
        added = 0 if state.mode == "pass_and_play" else None
        return [*old, *[added] * (size - len(old))]
    if size < len(state.users):
        message = gettext_noop("{people} people are seated, so the table needs that many seats.")
        raise Refusal("invalid", message, field="seats", people=len(state.users))
    # Drop empty seats from the end first, so that people keep their order and mostly their seats.
    spare = sorted(old, key=lambda n: (state.seats[n].kind != "empty", -n))[: len(old) - size]
    return [n for n in old if n not in spare]


def kick(batch: Batch, command: commands.Kick) -> None:
    guards.require_host(batch.state, command.user)
    guards.require_lobby(batch.state)
    user = guards.require_human_in(batch.state, command.seat)
    if user == command.user:
        message = gettext_noop("You cannot remove yourself. Leave the game instead.")
        raise Refusal("invalid", message, field="seat")
    batch.add(PlayerKicked(seat=command.seat, user=user))


def appoint_next_host(batch: Batch, candidates: Collection[str]) -> None:
    state = batch.state
    for number in state.seats_after(state.host)[:-1]:
        if state.seats[number].user in candidates:
            batch.add(HostChanged(seat=number))
            return


def start(batch: Batch, command: commands.Start) -> None:
    guards.require_host(batch.state, command.user)
    guards.require_lobby(batch.state)
    _set_seed(batch, command.user, command.seed)
    begin_play(batch, command.registered)


def begin_play(batch: Batch, registered: frozenset[str]) -> None:
    state = batch.state
    members = [n for n, seat in enumerate(state.seats) if seat.user in registered]
    rated = state.may_be_rated and len(members) >= MIN_RATED_PLAYERS
    batch.add(start_of(state, members if rated else []))


def start_of(state: State, rated_seats: list[int]) -> GameStarted:
    """The event that starts this lobby."""
    setup = state.setup
    return GameStarted(
        rules=setup.rules,
        rules_version=version_for_new_game(setup.rules),
        seats=setup.seats,
        players=[seat.user or setup.cpu_level for seat in state.seats],
        dice=setup.dice,
        host=state.host,
        seeds=[seat.seed for seat in state.seats],
        rated=bool(rated_seats),
        rated_seats=rated_seats,
        lives=setup.starting_lives,
        table_version=TABLE_VERSION if state.mode == "online" else 1,
    )

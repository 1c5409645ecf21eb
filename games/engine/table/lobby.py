"""Decisions before play: making a game, seating people, the setup and the start."""

from collections.abc import Collection

from games.engine import commands
from games.engine.batch import Batch
from games.engine.events.lobby import (
    GameCreated,
    GameStarted,
    HostChanged,
    InvitationWithdrawn,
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

MAX_LOBBY_EVENTS = 500


def create(batch: Batch, command: commands.Create) -> None:
    unheld = [None] * (command.setup.seats - 1 - len(command.hold_for))
    batch.add(
        GameCreated(
            mode=command.mode,
            creator=command.creator,
            setup=command.setup,
            quick=command.quick,
            commitment=commitment_to(command.secret),
            secret=command.secret.hex(),
            code=command.code or None,
            held_for=[None, *command.hold_for, *unheld] if command.hold_for else None,
            closed=command.closed,
            kicked=sorted(command.kicked) or None,
            bots=sorted(command.bots) or None,
        )
    )


def join(batch: Batch, command: commands.Join) -> None:
    state = batch.state
    if state.seats_of(command.user):
        rejoin(batch, commands.Rejoin(command.user, command.seed))
        return
    guards.require_not_kicked(state, command.user)
    guards.require_lobby(state)
    if command.bot and state.quick:
        raise Refusal("forbidden", gettext_noop("Quick play is for people, not bots."))
    seat = state.seat_for(command.user)
    if seat is None:
        raise Refusal("room_full", _why_no_seat(state, command.user))
    require_below_event_limit(state)
    batch.add(PlayerJoined(seat=seat, user=command.user, seed=command.seed, bot=command.bot))


def _why_no_seat(state: State, user: str) -> str:
    if state.closed and not state.needs_no_code(user):
        return gettext_noop("This room is only for the players who were invited to it.")
    if any(seat.held_for for seat in state.seats):
        return gettext_noop("Every seat in this room is taken, or held for someone.")
    return gettext_noop("Every seat in this room is taken.")


def require_below_event_limit(state: State) -> None:
    """Events are kept for good. Leaving, removing a player and starting need no such check."""
    if state.status == "lobby" and state.version >= MAX_LOBBY_EVENTS:
        message = gettext_noop(
            "This lobby has reached its limit of {most} changes. Start the game, or make a new one."
        )
        raise Refusal("forbidden", message, most=MAX_LOBBY_EVENTS)


def rejoin(batch: Batch, command: commands.Rejoin) -> None:
    if batch.state.status == "lobby":
        before = batch.state
        _set_seed(batch, command.user, command.seed)
        if batch.events:
            require_below_event_limit(before)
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
    require_host_powers(state, command.user)
    if state.mode != "online" and set(command.choices) <= {"pace"}:
        guards.require_not_frozen(state)
    else:
        guards.require_lobby(state)
    setup = apply_choices(state.mode, state.setup, command.choices)
    if setup != state.setup:
        require_below_event_limit(state)
        batch.add(SetupChanged(setup=setup, seats_from=_reseat(state, setup.seats)))


def require_host_powers(state: State, user: str) -> None:
    if state.quick and state.status == "lobby":
        message = gettext_noop("In quick play nobody can change the setup or choose the players.")
        raise Refusal("forbidden", message)
    guards.require_host(state, user)


def _reseat(state: State, size: int) -> list[int | None]:
    """For each seat of the new table, the old seat that moves there."""
    old = list(range(len(state.seats)))
    if size >= len(old):
        added = 0 if state.mode == "pass_and_play" else None
        return [*old, *[added] * (size - len(old))]
    if size < len(state.users):
        message = gettext_noop("{people} people are seated, so the table needs that many seats.")
        raise Refusal("invalid", message, field="seats", people=len(state.users))
    # Drop free seats and then held ones, from the end, so that people mostly keep their seats.
    wanted = [(bool(seat.user), bool(seat.held_for), -n) for n, seat in enumerate(state.seats)]
    spare = sorted(old, key=wanted.__getitem__)[: len(old) - size]
    return [n for n in old if n not in spare]


def kick(batch: Batch, command: commands.Kick) -> None:
    state = batch.state
    require_host_powers(state, command.user)
    guards.require_lobby(state)
    if state.has_seats(command.seat) and (awaited := state.seats[command.seat].held_for):
        batch.add(InvitationWithdrawn(seat=command.seat, user=awaited))
        return
    user = guards.require_human_in(state, command.seat)
    if user == command.user:
        message = gettext_noop("You cannot remove yourself. Leave the game instead.")
        raise Refusal("invalid", message, field="seat")
    batch.add(PlayerKicked(seat=command.seat, user=user))


def appoint_next_host(batch: Batch, candidates: Collection[str]) -> None:
    state = batch.state
    candidates = set(candidates) - state.bots or candidates  # A bot only if no person is left.
    for number in state.seats_after(state.host)[:-1]:
        if state.seats[number].user in candidates:
            batch.add(HostChanged(seat=number))
            return


def may_start(state: State, user: str | None) -> bool:
    """The host may. A slow game's host is seldom there, so once it is full, any player may."""
    if state.status != "lobby" or state.frozen or user not in state.users:
        return False
    return state.seats[state.host].user == user or (state.setup.is_slow and state.is_full)


def start(batch: Batch, command: commands.Start) -> None:
    if not may_start(batch.state, command.user):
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

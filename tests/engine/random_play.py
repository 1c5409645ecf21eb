"""Random games: legal moves, and now and then any command at all."""

import uuid
from contextlib import suppress

from games.engine import Refusal, commands, make_call, next_due, seat_view
from tests.engine.table import PRESETS, USERS, Table

MOST_STEPS = 5_000


def random_table(rng, mode, **choices):
    people = rng.randint(1, choices["seats"]) if mode == "online" else 1
    game_id = str(uuid.UUID(int=rng.getrandbits(128), version=4))
    return Table(mode, people=people, secret=rng.randbytes(32), id=game_id, **choices)


def random_move(table, rng):
    legal = seat_view(table.state, table.state.turn, table.now)["legal"]
    endings = [name for name in ("challenge", "exact") if legal[name]]
    calls = [(*each, False) for each in sorted(legal["min_quantity"].items())]
    calls += [(*each, True) for each in sorted(legal["min_pure_quantity"].items())]
    if endings and (not calls or rng.random() < 0.4):
        return rng.choice(endings)
    face, lowest, pure = rng.choice(calls)
    highest = legal["max_quantity"]
    return make_call(
        rng.choice([lowest] * 8 + [min(lowest + 1, highest), highest]), int(face), pure
    )


def move_on(table, rng, absence=0.0):
    """Do one thing that takes the game toward its end. Fails if there is none."""
    state, due = table.state, next_due(table.state)
    waits = due and rng.random() < absence
    may_continue = [user for user in state.users if table.view(user)["can_continue"]]
    if state.frozen:
        return table.do(commands.Unfreeze())
    if state.paused:
        return table.do(commands.Resume(state.users[0]))
    if state.status == "lobby" and not (waits or state.tournament):
        return table.do(commands.Start(state.seats[state.host].user))
    if state.turn is not None and state.seats[state.turn].user and not waits:
        return table.do(table.play(random_move(table, rng)))
    if may_continue and not waits:
        return table.do(commands.Continue(rng.choice(may_continue)))
    assert due, "nobody can act, and nothing will fall due"
    work = table.wait_until_due()
    if work == "pass_host":
        return table.do(commands.PassHost(frozenset(state.users)))
    if work == "timeout" and rng.random() < 0.1:
        return table.do(commands.RestartClock())
    if work in ("cpu_move", "timeout"):
        return table.do(commands.CpuPlay(random_move(table, rng)))
    return table.do(commands.Advance())


def any_command(table, rng):
    user = rng.choice([*table.state.users * 4, *USERS])
    seat, seed = rng.randrange(6), rng.choice([None, "a", "Z-9_"])
    call = make_call(rng.randint(1, 8), rng.randint(1, 6), rng.random() < 0.2)
    move = rng.choice(["challenge", "exact", call])
    change = rng.choice(
        [
            {"seats": rng.randint(2, 6)},
            {"dice": rng.randint(1, 3)},
            {"pace": rng.choice(["step", "auto", "instant"])},
            {"preset": rng.choice(list(PRESETS))},
            {"listed": True},
            {"turn_seconds": rng.choice([45, 86_400])},
            {"lives": rng.randint(1, 2)},
            {"rated": rng.random() < 0.5},
        ]
    )
    weights = {
        commands.Join(rng.choice(USERS), seed): 8,
        commands.Rejoin(user, seed): 6,
        commands.Kick(user, seat): 8,
        commands.Invite(user, rng.choice(USERS)): 8,
        commands.Withdraw(user, rng.choice(USERS)): 8,
        commands.Decline(rng.choice(USERS)): 4,
        commands.Start(user, seed, frozenset(USERS[::2])): 1,
        commands.Play(user, move): 3,
        commands.CpuPlay(move): 2,
        commands.Continue(user): 3,
        commands.Say(user, rng.choice(["hello", "good_game", "ouch"])): 3,
        commands.Advance(): 2,
        commands.RestartClock(): 1,
        commands.PassHost(frozenset(rng.sample(USERS, 4))): 2,
        commands.Pause(user): 3,
        commands.Resume(user): 2,
        commands.Freeze(): 1,
        commands.Unfreeze(): 3,
        commands.HandToCpu(seat): 1,
        commands.LinkRematch(user, str(uuid.UUID(int=rng.getrandbits(128), version=4))): 4,
        commands.Leave(user): 1 if table.state.mode == "online" else 0.1,
        commands.Unseat(user, "banned"): 0.2,
        commands.CallOff(): 0.3 if table.state.tournament else 0,
        commands.Void(): 2 if table.state.is_over else 0.1,
    }
    options = [*weights, commands.ChangeSetup(user, change)]
    return rng.choices(options, [*weights.values(), 8])[0]


def play_out(table, rng, *, meddling=0.0, absence=0.0, watch=lambda table: None):
    """Play until the game is over, and with any `meddling` a little beyond."""
    for _ in range(MOST_STEPS):
        watch(table)
        table.wait(milliseconds=rng.randrange(900))
        in_play = table.state.status == "playing"
        if meddling and rng.random() < (meddling if in_play else 0.9):
            with suppress(Refusal):
                table.do(any_command(table, rng))
        elif table.state.is_over:
            return table
        else:
            assert move_on(table, rng, absence), "the way on changed nothing"
    raise AssertionError("the game does not end")

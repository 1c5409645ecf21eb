"""Whole games in memory, played through the engine."""

import copy
import uuid
from collections.abc import Callable, Mapping, Sequence
from datetime import UTC, datetime, timedelta

import numpy as np

from games import engine
from games.cpu.player import choose_move
from games.cpu.record import Json
from games.engine import Event, Refusal, Rules, commands
from games.engine.table.setup import Level, Mode

# Takes a seat's view and the public events, and returns a move.
Bot = Callable[[Json, Sequence[Json]], object]

_MOVE_TIME = timedelta(seconds=4)
_SHAPES = '{"move": "call", "quantity": 3, "face": 4}, {"move": "challenge"} or {"move": "exact"}'


class IllegalMove(Exception):
    def __init__(self, seat: int, reason: str) -> None:
        super().__init__(reason)
        self.seat = seat


def bot_of(level: str, rng: np.random.Generator) -> Bot:
    return lambda view, events: choose_move(level, view, events, rng)


def play_game(
    players: Sequence[str | Bot],
    rules: Rules,
    rng: np.random.Generator,
    *,
    dice: int = 5,
    lives: int = 3,
    game_id: str | None = None,
    users: Sequence[str] = (),
    cpu_level: Level = "normal",
    start: datetime = datetime(2025, 1, 1, tzinfo=UTC),
) -> list[Event]:
    """Play one game, with a level or a bot thinking for each seat, and return its events.

    With no `users` it is recorded as pass-and-play. Otherwise they hold the first seats (one makes
    it a game against the computer, more a rated online game) and the rest are `cpu_level` seats.
    The secret, and the id unless one is given, come from `rng`.
    """
    bots = [bot_of(player, rng) if isinstance(player, str) else player for player in players]
    mode: Mode = "online" if len(users) > 1 else "computer" if users else "pass_and_play"
    setup = engine.default_setup(mode)._replace(
        seats=len(bots), dice=dice, lives=lives, rules=rules, pace="instant", cpu_level=cpu_level
    )
    host, *guests = users or [str(uuid.UUID(int=0))]
    state = engine.initial_state(game_id or str(uuid.UUID(bytes=rng.bytes(16), version=4)))
    now = start
    history: list[Event] = []
    public: list[Json] = []

    def run(command: commands.Command) -> None:
        nonlocal state
        batch = engine.outcome(state, command, now)
        state, events = batch.state, batch.events
        history.extend(events)
        public.extend(engine.public_events(state, events))

    run(commands.Create(host, mode, setup, rng.bytes(32)))
    for guest in guests:
        run(commands.Join(guest))
    run(commands.Start(host, registered=frozenset(users)))
    while (seat := state.turn) is not None:
        now += _MOVE_TIME
        view = engine.seat_view(state, seat, now)
        # The view shares this dict with the stored event, which a bot must not be able to change.
        view["last_reveal"] = copy.deepcopy(view["last_reveal"])
        answer = bots[seat](view, public)
        move, user = read_move(seat, answer), state.seats[seat].user
        try:
            run(commands.Play(user, move) if user else commands.CpuPlay(move))
        except Refusal as refusal:
            raise IllegalMove(seat, f"{answer!r} is illegal. {refusal}") from None
    return history


def read_move(seat: int, answer: object) -> engine.Move:
    """The move that a bot returned, or `IllegalMove` if it has the wrong shape."""
    if isinstance(answer, Mapping) and isinstance(answer.get("move"), str):
        if answer["move"] in ("challenge", "exact"):
            return engine.move_from_dict(answer)
        numbers = [answer.get("quantity"), answer.get("face")]
        whole = [int(n) for n in numbers if isinstance(n, int | np.integer) and n is not True]
        if answer["move"] == "call" and len(whole) == len(numbers):
            pure = answer.get("pure")
            if not isinstance(pure, bool | np.bool_ | None):
                raise IllegalMove(seat, f'{answer!r} is not a move. "pure" is True or False.')
            return engine.make_call(whole[0], whole[1], bool(pure))
    raise IllegalMove(seat, f"{answer!r} is not a move. Return {_SHAPES}.")

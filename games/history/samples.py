"""Sample accounts, and games that the computer players really play under them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import cycle
from uuid import UUID

import numpy as np
from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils import timezone

from accounts.lookalikes import username_skeleton
from accounts.models import User
from games import bulk
from games.cpu.match import play_game
from games.engine import LEVELS, PRESETS, Event, commands, decide, initial_state, replay
from games.engine.batch import Batch
from games.engine.events import of_type, read
from games.engine.events.lobby import GameCreated, GameStarted
from games.engine.events.play import CallMade
from games.engine.table.setup import Level, Mode
from games.models import StoredEvent
from games.standings import updates

USERNAMES = tuple(f"sample{number}" for number in range(1, 13))
SPAN = timedelta(weeks=8)

# The level that plays for each account, so that the leaderboard has a real order to find.
_LEVELS: dict[str, Level] = dict(zip(USERNAMES, cycle(reversed(LEVELS))))
_RULES = (*PRESETS.values(), replace(PRESETS["wild_ones"], exact="regain"))
_MODES: tuple[Mode, ...] = ("online",) * 7 + ("computer", "computer", "pass_and_play")
_SEATS = (2, 2, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6)
_DICE_BY_SEATS = {2: 5, 3: 4, 4: 3, 5: 2, 6: 2}
_ABANDON_EVERY, _VOID_EVERY = 50, 70


class NotEmpty(Exception):
    pass


@transaction.atomic
def fill(games: int, password: str, seed: int | None = None) -> None:
    if StoredEvent.objects.exists() or User.objects.filter(username__in=USERNAMES).exists():
        raise NotEmpty
    now, rng, hashed = timezone.now(), np.random.default_rng(seed), make_password(password)
    accounts = User.objects.bulk_create(
        User(
            username=username,
            username_skeleton=username_skeleton(username),
            name=f"Sample {number} ({level})",
            password=hashed,
            guest=False,
            created_at=now - SPAN,
        )
        for number, (username, level) in enumerate(_LEVELS.items(), 1)
    )
    levels = {str(user.id): _LEVELS[user.get_username()] for user in accounts}
    # The last game starts early enough to be over by now.
    starts = [now - timedelta(hours=1) - SPAN * 0.99 * age for age in rng.random(games)]
    bulk.store_games(dict(_games(levels, sorted(starts), rng)))
    updates.catch_up()


def _games(
    levels: dict[str, Level], starts: Sequence[datetime], rng: np.random.Generator
) -> Iterator[tuple[str, list[Event]]]:
    for number, start in enumerate(starts, 1):
        mode, seats = _MODES[number % len(_MODES)], int(rng.choice(_SEATS))
        people = int(rng.integers(max(2, seats - 1), seats + 1)) if mode == "online" else 1
        users = [str(user) for user in rng.permutation(list(levels))[:people]]
        cpu_level = levels[users[0]] if mode == "pass_and_play" else LEVELS[rng.integers(3)]
        game_id = str(UUID(bytes=rng.bytes(16), version=4))
        events = play_game(
            [*(levels[user] for user in users), *[cpu_level] * (seats - people)],
            _RULES[number % len(_RULES)],
            rng,
            dice=_DICE_BY_SEATS[seats],
            game_id=game_id,
            users=[] if mode == "pass_and_play" else users,
            cpu_level=cpu_level,
            start=start,
        )
        if mode == "pass_and_play":
            events = _held_by(users[0], game_id, events)
        elif number % _ABANDON_EVERY == _MODES.index("computer"):
            calls = [version for version, _ in of_type(CallMade, events)]
            events = _then(game_id, events[: calls[len(calls) // 2]], commands.Leave(users[0]))
        elif number % _VOID_EVERY == 0:
            events = _then(game_id, events, commands.Void())
        yield game_id, events


def _held_by(user: str, game_id: str, events: list[Event]) -> list[Event]:
    """The same pass-and-play game, with `user` in every seat."""
    batch = Batch(initial_state(game_id), events[0].at)
    for event in events:
        data = read(event)
        if isinstance(data, GameCreated):
            data = replace(data, creator=user)
        elif isinstance(data, GameStarted):
            data = replace(data, players=[user] * data.seats)
        batch.now = event.at
        batch.add(data)
    return batch.events


def _then(game_id: str, events: list[Event], command: commands.Command) -> list[Event]:
    state = replay(initial_state(game_id), events)
    return events + decide(state, command, state.updated_at + timedelta(seconds=30))

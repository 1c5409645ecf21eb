"""Making a game, changing its set-up, and starting it."""

import secrets
import uuid
from typing import Any

from django.db import IntegrityError, transaction

from accounts.models import User
from config import sql
from games import store
from games.engine import (
    Refusal,
    Setup,
    State,
    apply_choices,
    commands,
    default_setup,
)
from games.engine.refusals import gettext_noop
from games.engine.rules.dice import SECRET_BYTES
from games.engine.shapes import Data
from games.engine.table.setup import Mode
from games.play import admission, bots, maintenance
from games.play.codes import random_code
from games.store import Log

_CODE_ATTEMPTS = 50
_MEMBERS = "SELECT id, owner_id FROM accounts_user WHERE id = ANY(%s::uuid[]) AND NOT guest"


def create(user: User, mode: Mode, choices: Data) -> Log:
    setup = apply_choices(mode, default_setup(mode), choices)
    with admission.seating(user):
        return open_lobby(user, mode, setup)


def open_lobby(
    user: User, mode: Mode, setup: Setup, *, game_id: str | None = None, **options: Any
) -> Log:
    """Call it in `admission.seating`. `options` are those of `commands.Create`."""
    maintenance.require_accepting_games()
    game_id = game_id or str(uuid.uuid4())
    admission.require_below_game_limit(user, game_id)
    if setup.listed:
        admission.require_may_use_listed_rooms(user)
    options["bots"] = bots.among(user, options.get("hold_for", ()))
    secret = secrets.token_bytes(SECRET_BYTES)
    for _ in range(_CODE_ATTEMPTS):
        code = random_code() if mode == "online" else None
        try:
            return store.create(
                game_id, commands.Create(str(user.id), mode, setup, secret, code, **options)
            )
        except IntegrityError:
            if code is None:
                raise
    raise Refusal("unavailable", gettext_noop("No room code is free. Try again in a moment."))


def change_setup(user: User, game_id: str, choices: Data, expected_version: int | None) -> Log:
    with transaction.atomic():
        log = store.execute(game_id, commands.ChangeSetup(str(user.id), choices), expected_version)
        if choices.get("listed"):
            admission.require_may_use_listed_rooms(user)
        return log


def start(
    user: User, game_id: str, seed: str | None, expected_version: int | None, talk: bool = False
) -> Log:
    with transaction.atomic():
        store.lock(game_id)  # Nobody may join between counting the accounts and starting.
        registered = registered_users(store.load(game_id).state)
        command = commands.Start(str(user.id), seed, registered, talk)
        log = store.execute(game_id, command, expected_version)
        maintenance.require_accepting_games()  # Last, so that any other refusal keeps its code.
        return log


def start_if_full(log: Log) -> Log:
    """Start a room that has no host, if nobody is awaited. Call it in the join's transaction."""
    state = log.state
    all_came = state.tournament and not state.frozen and state.users == state.people
    if state.status == "lobby" and (all_came or (state.quick and state.is_full)):
        return store.execute(state.id, commands.Advance(registered_users(state)))
    return log


def registered_users(state: State) -> frozenset[str]:
    if len(state.users) < 2:  # Too few for a rated game, whoever they are.
        return frozenset()
    return bots.rated_together(dict(sql.rows(_MEMBERS, list(state.users))))

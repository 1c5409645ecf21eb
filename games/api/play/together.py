"""Answers many players' moves with one SQL statement and one commit.

This only saves time. It takes the ordinary case, and leaves all else to the move's own view: every
refusal, every repeat, and every move that it failed to store. The key makes that second try safe.
"""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

from django.db import IntegrityError, InterfaceError, OperationalError
from django.http import HttpRequest
from django.urls import resolve
from django.utils import timezone, translation

from accounts import tokens
from accounts.api.auth import bearer_key
from accounts.api.throttles import MoveThrottle
from accounts.names import recent_names
from config.api.language import language_of
from config.api.parsers import parse_body
from config.api.renderers import JsonRenderer
from games import store
from games.api.names import table_names
from games.api.play.moves import MoveView
from games.engine import view
from games.play import moves

ROUTES = re.compile(r"/api/v1/games/[^/]+/(call|challenge|exact|continue)")
_resolve = lru_cache(4096)(resolve)  # A game's moves go to the same few paths.


def answer_moves(requests: Sequence[HttpRequest]) -> list[bytes | None]:
    """The body of each answer, or None for a request that must go to its view."""
    users = [presumed_user(request.META) or "" for request in requests]
    orders = {place: order for place, order in enumerate(map(_read, requests, users)) if order}
    bodies: list[bytes | None] = [None] * len(requests)
    with suppress(IntegrityError, InterfaceError, OperationalError):
        logs = moves.make_together(list(orders.values()))
        states = {place: log.state for place, log in zip(orders, logs, strict=True) if log}
        # One query fills the cache for all the tables.
        recent_names({user for state in states.values() for user in state.people})
        for place, state in states.items():
            user = users[place]
            MoveThrottle.limit.note(user)
            translation.activate(language_of(requests[place].META.get("HTTP_ACCEPT_LANGUAGE", "")))
            shown = view(state, user, timezone.now(), table_names(state, recent_names))
            bodies[place] = JsonRenderer().render(shown)
    return bodies


def presumed_user(meta: Mapping[str, Any]) -> str | None:
    """Whose token the request has, if this process knows. It is checked as the move is stored."""
    return tokens.last_user_id(_token(meta))


def _token(meta: Mapping[str, Any]) -> str:
    return bearer_key(meta.get("HTTP_AUTHORIZATION", "")) or ""


def _read(request: HttpRequest, user: str) -> store.Order | None:
    if not user or not MoveThrottle.limit.has_room(user):
        return None
    with suppress(Exception):  # The view will meet the same fault, and answer for it.
        match = request.resolver_match = _resolve(request.path_info)
        move_view: MoveView = match.func.view_class()  # type: ignore[attr-defined]
        game_id = match.kwargs["id"]
        command, expected, key = move_view.read(request, parse_body(request), user, game_id)
        if key:
            return store.Order(game_id, command, expected, key, _token(request.META))
    return None

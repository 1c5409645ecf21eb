"""Gathers the moves that arrive while others are being stored, to answer them together.

A batch does not pass through Django's middleware. So a move joins one only after Django has
accepted a move like it, and it gets the headers of that answer.
"""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from io import BytesIO
from typing import Any

from cachetools import LRUCache
from django.conf import settings
from django.core.handlers.wsgi import WSGIRequest
from django.db import close_old_connections

from config.api.language import language_of
from config.monitoring import requests
from config.runtime.answer import Answer
from config.runtime.lanes import MANY, Busy, Lane
from games.api.play import together

logger = logging.getLogger(__name__)

# While one batch waits for a distant PostgreSQL, the next can set out.
AT_ONCE = 3
MOST_MOVES = 50
# A user's further moves go alone, so that a flood of them holds up no batch.
MOST_FROM_ONE = 5
# A move that no batch has taken by now joins its lane's queue, which has the limits.
PATIENCE_SECONDS = 0.5
_OWN_HEADERS = ("Content-Length", "X-Request-ID")

Environ = dict[str, Any]
# The request's id and the answer's body, or None if the move must go alone.
Reply = tuple[str, bytes] | None
Ticket = asyncio.Future[Reply]


class Batches:
    """Use it only on the event loop."""

    def __init__(self, lane: Lane) -> None:
        self._lane = lane
        self._headers: LRUCache[object, list[tuple[str, str]]] = LRUCache(100)
        # Threads take from this too. Whoever pops a ticket answers it.
        self._waiting: dict[Ticket, tuple[Environ, float]] = {}
        self._moves_of: Counter[str] = Counter()
        self._runners: set[asyncio.Task[None]] = set()

    async def answer(self, environ: Environ, alone: Callable[[], Awaitable[Answer]]) -> Answer:
        if not _is_keyed_move(environ):
            return await alone()
        likeness = _read_by_middleware(environ)
        if (headers := self._headers.get(likeness)) and (answered := await self._join(environ)):
            request_id, body = answered
            own = zip(_OWN_HEADERS, (str(len(body)), request_id), strict=True)
            return Answer(200, [*headers, *own], body)
        answer = await alone()
        if answer.status == 200:
            self._headers[likeness] = [h for h in answer.headers if h[0] not in _OWN_HEADERS]
        return answer

    async def _join(self, environ: Environ) -> Reply:
        user = together.presumed_user(environ)
        if user is None or self._moves_of[user] >= MOST_FROM_ONE:
            return None
        self._moves_of[user] += 1
        loop = asyncio.get_running_loop()
        ticket: Ticket = loop.create_future()
        own_body = {"wsgi.input": BytesIO(environ["wsgi.input"].getvalue())}
        self._waiting[ticket] = environ | own_body, time.perf_counter()
        is_first = len(self._waiting) == 1  # Later ones go with it.
        if not self._runners or (is_first and len(self._runners) < AT_ONCE):
            self._runners.add(asyncio.create_task(self._run_while_any_wait()))
        timer = loop.call_later(PATIENCE_SECONDS, self._give_up, ticket)
        try:
            return await asyncio.shield(ticket)
        finally:
            timer.cancel()
            self._moves_of[user] -= 1
            if not self._moves_of[user]:
                del self._moves_of[user]

    def _give_up(self, ticket: Ticket) -> None:
        if self._waiting.pop(ticket, None):
            ticket.set_result(None)

    async def _run_while_any_wait(self) -> None:
        try:
            with suppress(Busy):
                while self._waiting:
                    answers = await self._lane.run(MANY, self._run, hang_up=asyncio.Future)
                    for ticket, answer in answers.items():
                        ticket.set_result(answer)
        finally:
            self._runners.discard(asyncio.current_task())

    def _run(self) -> dict[Ticket, Reply]:
        """In a thread, so the batch is all that wait once the lane has one free."""
        first = list(self._waiting)[:MOST_MOVES]
        taken = {ticket: move for ticket in first if (move := self._waiting.pop(ticket, None))}
        try:
            return dict(zip(taken, _answer_together(taken.values()), strict=True))
        except Exception:  # Nobody else can answer these tickets now.
            logger.exception("A batch failed, so its moves go alone")
            return dict.fromkeys(taken)


def _answer_together(moves: Iterable[tuple[Environ, float]]) -> list[Reply]:
    started = time.perf_counter()
    batch = [WSGIRequest(environ | {requests.WAITED: started - since}) for environ, since in moves]
    try:
        bodies = together.answer_moves(batch)
    finally:
        close_old_connections()
    worked = time.perf_counter() - started
    return [
        (requests.report_with_id(request, 200, worked), body) if body else None
        for request, body in zip(batch, bodies, strict=True)
    ]


def _is_keyed_move(environ: Environ) -> bool:
    return bool(
        settings.BATCH_MOVES
        and environ["REQUEST_METHOD"] == "POST"
        and "HTTP_IDEMPOTENCY_KEY" in environ
        and together.ROUTES.fullmatch(environ["PATH_INFO"])
    )


def _read_by_middleware(environ: Environ) -> tuple[str | None, ...]:
    language = language_of(environ.get("HTTP_ACCEPT_LANGUAGE", ""))
    return language, *map(environ.get, ("wsgi.url_scheme", "HTTP_HOST", "HTTP_ORIGIN"))

"""Keeping a bot at its tables.

The server holds all that matters: each pass asks it what is due. So the bot or the server may
stop at any moment, and a request whose answer was lost needs no bookkeeping.
"""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from cachetools import LRUCache

from games.cpu.loading import PlayerError
from games.cpu.match import Bot, IllegalMove, read_move
from games.cpu.player import safe_move
from games.cpu.record import Json
from games.engine import Call, Move
from games.runner.server import Refused, Server, Unavailable

logger = logging.getLogger(__name__)

POLL_SECONDS = 3  # Between looks at the inbox, in case its stream is down.
LOOK_SECONDS = 15  # Between looks at every game in which it sits.
MAX_GAMES = 100  # The server's limit on unfinished games.
_PAGE = 1000
_ILLEGAL = ("illegal_call", "no_call", "exact_not_allowed", "invalid")
# Play went on while the bot was thinking. The next pass sees where it has got to.
_OVERTAKEN = ("stale_version", "game_over", "paused", "wrong_phase", "not_your_turn", "not_seated")


class Runner:
    def __init__(self, server: Server, bot: Bot, only_from: str | None = None) -> None:
        """With `only_from`, it accepts only that user's invitations."""
        self._server, self._bot, self._only_from = server, bot, only_from
        self._events: LRUCache[str, list[Json]] = LRUCache(MAX_GAMES)
        self._seated: set[str] = set()

    def run(self) -> NoReturn:
        bell = threading.Event()
        threading.Thread(target=self._server.ring_on_changes, args=[bell], daemon=True).start()
        next_look, is_down = 0.0, False
        while True:
            bell.clear()
            try:
                self.answer_inbox()
                if time.monotonic() >= next_look:
                    self.look_after_seats()
                    next_look = time.monotonic() + LOOK_SECONDS
            except Unavailable as error:
                if not is_down:
                    logger.warning("Waiting for the server: %s", error)
                next_look, is_down = 0.0, True
                self._events.clear()  # It may come back from a backup, with other events.
                time.sleep(error.wait)
                continue
            if is_down:
                logger.info("The server is back.")
                is_down = False
            bell.wait(POLL_SECONDS)

    def answer_inbox(self) -> None:
        """Move wherever it is the bot's turn, the nearest deadline first, and take held seats."""
        inbox = self._server.get("/me/inbox")
        for game in inbox["my_turn"]:
            with self._at(game["id"]):
                self._take_turn(game["id"])
        for game in inbox["invitations"]:
            with self._at(game["id"]):
                self._answer_invitation(game)
        for tournament in inbox["tournaments"]:
            if tournament["my_status"] == "paused":  # It missed a round, and is evidently back.
                self._come_back(tournament)

    def look_after_seats(self) -> None:
        """Come back where it was marked away, end lobbies that it hosts, and report results."""
        games = self._server.get("/games", resumable=True, limit=_PAGE)["results"]
        for game in games:
            with self._at(game["id"]):
                self._look_after(game)
        seated = {game["id"] for game in games}
        for game_id in self._seated - seated:
            with self._at(game_id):
                view = self._server.get(f"/games/{game_id}")
                logger.info("%s: %s", self._link(game_id), view["result"] or "no result")
        self._seated = seated

    def _look_after(self, game: Json) -> None:
        path = f"/games/{game['id']}"
        view = self._server.get(path)
        if any(view["seats"][seat]["away"] for seat in view["my_seats"]):
            self._server.post(f"{path}/join")
        elif view["status"] == "lobby" and view["host"] in view["my_seats"]:
            if view["tournament"]:
                return  # It starts by itself.
            # Its host has left, and nobody else would start it.
            has_company = sum(bool(seat["user"]) for seat in view["seats"]) > 1
            self._server.post(f"{path}/start" if has_company else f"{path}/leave")

    def _answer_invitation(self, game: Json) -> None:
        path, inviter = f"/games/{game['id']}", game["invited_by"]
        if self._only_from and inviter and inviter["user"] != self._only_from:
            why = "the bot is private"
        else:
            try:
                self._server.post(f"{path}/join")
            except Refused as refusal:
                why = str(refusal)
            else:
                self._seated.add(game["id"])
                logger.info("%s: joined", self._link(game["id"]))
                return
        self._server.post(f"{path}/leave")
        logger.info("%s: declined (%s)", self._link(game["id"]), why)

    def _come_back(self, tournament: Json) -> None:
        try:
            self._server.post(f"/tournaments/{tournament['id']}/join")
        except Refused as refusal:
            logger.warning("%s/t/%s: %s", self._server.url, tournament["code"], refusal)

    def _take_turn(self, game_id: str) -> None:
        view = self._server.get(f"/games/{game_id}")
        if not view["legal"]:
            return
        # Both are taken first, since the bot may change the view that it is given.
        version, seat, stand_in = view["version"], view["turn"], safe_move(view)
        try:
            answer = self._bot(view, self._events_until(game_id, version))
            self._move(game_id, version, read_move(seat, answer))
            return
        except (IllegalMove, PlayerError) as error:
            fault = str(error)
        except Refused as refusal:
            if refusal.code not in _ILLEGAL:
                raise
            fault = f"{answer!r} is illegal. {refusal}"
        # The others should not have to wait for the clock.
        logger.error(
            "%s, at version %d: %s\nPlaying %s instead.",
            self._link(game_id),
            version,
            fault,
            stand_in,
        )
        self._move(game_id, version, read_move(seat, stand_in))

    def _move(self, game_id: str, version: int, move: Move) -> None:
        if isinstance(move, Call):
            call = {"quantity": move.quantity, "face": move.face, "pure": move.pure}
            self._server.post(f"/games/{game_id}/call", expected_version=version, **call)
        else:
            self._server.post(f"/games/{game_id}/{move}", expected_version=version)

    def _events_until(self, game_id: str, version: int) -> list[Json]:
        events = self._events.setdefault(game_id, [])
        for after in range(len(events), version, _PAGE):
            events += self._server.get(f"/games/{game_id}/events", after=after, limit=_PAGE)[
                "results"
            ]
        return events[:version]

    @contextmanager
    def _at(self, game_id: str) -> Iterator[None]:
        """A refusal at one table must not keep the bot from the others."""
        try:
            yield
        except Refused as refusal:
            if refusal.code in _OVERTAKEN:
                logger.info("%s: too late. %s", self._link(game_id), refusal)
            else:
                logger.warning("%s: %s", self._link(game_id), refusal)

    def _link(self, game_id: str) -> str:
        return f"{self._server.url}/g/{game_id}"

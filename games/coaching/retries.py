"""Trying again any move of a game that is over. Nothing is stored."""

from django.utils import timezone

from accounts.models import User
from games import store
from games.coaching import puzzles
from games.coaching.shapes import Question
from games.cpu.record import Turn
from games.engine import Refusal
from games.engine.refusals import gettext_noop
from games.engine.rules.moves import MoveDict
from games.engine.table import guards
from games.review.facts import PlayedGame, played_game
from games.review.judging import judge
from games.review.players import rounds_of
from games.review.positions import positions_of
from games.review.shapes import JudgedMove


def question(user: User, game_id: str, version: int) -> Question:
    puzzle = puzzles.puzzle_of(*_find(game_id, version))
    return {"view": puzzles.view_of(puzzle, game_id, str(user.id), timezone.now())}


def answer(game_id: str, version: int, move: MoveDict) -> JudgedMove:
    """Judged as the review would have, with all that the earlier rounds had shown."""
    game, turn = _find(game_id, version)
    move = puzzles.as_legal(puzzles.puzzle_of(game, turn), move)
    context, turns = next(each for each in rounds_of(game) if turn in each[1])
    positions = positions_of(context, [each.decision for each in turns])
    return judge(positions[turns.index(turn)], move)


def _find(game_id: str, version: int) -> tuple[PlayedGame, Turn]:
    state, events = store.load(game_id)
    guards.require_over(state)
    if game := played_game(events):
        for turn in game.turns:
            if turn.version == version:
                return game, turn
    raise Refusal("not_found", gettext_noop("This game has no move with this version."))

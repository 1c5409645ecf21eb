"""Downloads: one game as JSON, and a history as CSV."""

import codecs
import csv
import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import IO, Any

from accounts.models import User
from accounts.names import names_of
from games import store
from games.engine import OPTIONS
from games.engine.shapes import Data
from games.engine.table.setup import MAX_SEATS
from games.history import summaries
from games.models import Game, Player
from games.models.ratings import RatingChange
from games.review import export

HISTORY_FILE_NAME = "liarsdice-games.csv"
ROWS_AT_ONCE = 1000

_COLUMNS = (
    *("game", "created_utc", "finished_utc", "mode", "preset", "status", "result"),
    *("rated", "rating", "rating_change", "seats", "dice", "my_seat", "winner_seat"),
    *(f"seat_{number}" for number in range(MAX_SEATS)),
    # A new option goes last, so that no column moves.
    *list(OPTIONS)[:8],
    "lives",
    *list(OPTIONS)[8:],
)
# Where a spreadsheet would start a formula: at a cell's start, or after a semicolon, at which
# Excel splits cells in much of Europe. Japanese Excel takes the full-width signs too.
_FORMULA = re.compile(r"""(?:^|(?<=;))(?=[\s"]*[-=+@－＝＋＠])""")
# Names such as 007, 1/2 or 1e5, which it would turn into numbers and dates.
_NUMBER = re.compile(r"[(.$¥€£]*\d[-+\d\s.,:/%)eE]*")


def file_name(game_id: str) -> str:
    return f"liarsdice-{game_id}.json"


def export_game(game_id: str) -> export.Export:
    """Refuses with `wrong_phase` while the game is live."""
    state, events = store.load(game_id)
    names = names_of({user for user, _ in export.starters(state) if user})
    return export.write(state, events, names)


def write_history(user: User, filters: Data, file: IO[bytes]) -> None:
    """The user's games that pass the API's `filters`, newest first."""
    # Without a byte-order mark, Excel reads the file in the system's code page.
    writer = csv.DictWriter(codecs.getwriter("utf-8-sig")(file), _COLUMNS)
    writer.writeheader()
    # A query for each batch: a server-side cursor does not survive a pooler such as PgBouncer.
    players = rest = summaries.history(user, filters)
    while batch := list(rest[:ROWS_AT_ONCE]):
        writer.writerows(_rows(user, batch))
        at, last_id = batch[-1].created_at, batch[-1].game_id
        rest = players.filter(created_at__lte=at).exclude(created_at=at, game_id__gte=last_id)


def as_text(name: str) -> str:
    """`name` with an apostrophe wherever a spreadsheet would take it for something else."""
    return f"'{name}" if _NUMBER.fullmatch(name) else _FORMULA.sub("'", name)


def _rows(user: User, players: Sequence[Player]) -> Iterator[dict[str, Any]]:
    games = [player.game for player in players]
    rated = RatingChange.objects.filter(
        user_id=user.id, game_id__in=[game.id for game in games if _counts(game)]
    )
    ratings = {row.game_id: {"rating": row.rating, "rating_change": row.change} for row in rated}
    for player, game, seats in zip(players, games, summaries.seats_of(games), strict=True):
        yield {
            "game": game.id,
            "created_utc": _time(game.created_at),
            "finished_utc": _time(game.finished_at),
            "mode": game.mode,
            "preset": game.preset,
            "status": game.status,
            "result": player.result,
            "rated": "true" if _counts(game) else "false",
            **ratings.get(game.id, {}),
            "seats": len(game.seats),
            "dice": game.dice,
            "my_seat": None if game.mode == "pass_and_play" else player.seat,
            "winner_seat": game.winner,
            **{f"seat_{seat['seat']}": as_text(_name(seat)) for seat in seats},
            **game.all_rules,
            "lives": game.lives,
        }


def _counts(game: Game) -> bool:
    return game.rated and game.status != "voided"


def _name(seat: summaries.Occupant) -> str:
    name, player = seat["name"] or "", seat["stood_in_for"]
    if seat["bot"]:
        return f"{name} [bot]"
    return f"{name} (for {player})" if player else name


def _time(moment: datetime | None) -> str | None:
    """In the form that spreadsheets read as a time in every locale."""
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M:%S}" if moment else None

"""Standings as CSV, for a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence

from games.engine.shapes import Data
from games.history.exports import as_text
from games.tournaments.core.scoring import WIN
from games.tournaments.documents import TournamentDict
from games.tournaments.summaries import Season

_OF_A_NIGHT = ("rank", "name", "points", "wins", "opposition", "played", "byes", "status", "user")
_OF_A_SEASON = ("rank", "name", "points", "nights_won", "wins", "nights", "user")


def of_tournament(tournament: TournamentDict) -> bytes:
    """The standings, with the points of each round. A round that gave no result is blank."""
    rounds = [f"round_{number}" for number in range(1, tournament["round"] + 1)]
    earned = {(bye["user"], f"round_{bye['round']}"): float(WIN) for bye in tournament["byes"]}
    for table in tournament["tables"]:
        for user, points in zip(table["users"], table["points"] or (), strict=False):
            earned[user, f"round_{table['round']}"] = points
    rows = (
        {**row, **{column: earned.get((row["user"], column)) for column in rounds}}
        for row in tournament["standings"]
    )
    return _csv([*_OF_A_NIGHT, *rounds], rows)


def of_season(season: Season) -> bytes:
    return _csv(_OF_A_SEASON, season["standings"])


def _csv(columns: Sequence[str], rows: Iterable[Data]) -> bytes:
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(columns)
    for row in rows:
        named = {**row, "name": as_text(row["name"] + " [bot]" * row["bot"])}
        values = (named[column] for column in columns)
        writer.writerow(f"{v:.10g}" if isinstance(v, float) else v for v in values)
    # Without a byte-order mark, Excel reads the file in the system's code page.
    return file.getvalue().encode("utf-8-sig")

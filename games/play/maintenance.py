"""The operator's maintenance switch: no game is made or started, and running ones finish."""

from config import sql
from games.engine import Refusal
from games.engine.refusals import gettext_noop

RETRY_SECONDS = 60


def require_accepting_games() -> None:
    if sql.first_row("SELECT id FROM games_site WHERE NOT accepting_games"):
        message = gettext_noop("No new game can start during maintenance. Try again later.")
        raise Refusal("unavailable", message, extra={"retry_after": RETRY_SECONDS})

"""The operator's maintenance switch: no game is made or started, and running ones finish."""

from games.engine import Refusal
from games.engine.refusals import gettext_noop
from games.models.site import Site

RETRY_SECONDS = 60


def require_accepting_games() -> None:
    if not Site.read("accepting_games").accepting_games:
        message = gettext_noop("No new game can start during maintenance. Try again later.")
        raise Refusal("unavailable", message, extra={"retry_after": RETRY_SECONDS})

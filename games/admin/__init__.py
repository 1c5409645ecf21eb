"""The operators' site. Nothing here edits a row: every change is a call to a service."""

from games.admin import access, games, log, players, reports, site, tournaments, two_factor

__all__ = ["access", "games", "log", "players", "reports", "site", "tournaments", "two_factor"]

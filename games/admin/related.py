"""The latest reports and log entries about something, for the foot of its page."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Model, QuerySet
from django.http import HttpRequest

from accounts.names import names_of
from games.admin import markup
from games.admin.base import Context, operator
from games.models.moderation import ModerationEntry, Report
from games.moderation import conflicts

MOST = 10


def related(request: HttpRequest, **about: Model) -> Context:
    """For `game=` or `player=`."""
    query = {name: row.pk for name, row in about.items()}
    return {
        "reports": report_rows(request, Report.objects.filter(**about).order_by("-created_at")),
        "reports_url": markup.url("games_report_changelist", **query),
        "entries": log_rows(request, ModerationEntry.objects.filter(**about)),
        "entries_url": markup.url("games_moderationentry_changelist", **query),
    }


def report_rows(request: HttpRequest, reports: QuerySet[Report]) -> list[Context] | None:
    """None for an operator who may not read reports."""
    if not request.user.has_perm("games.view_report"):
        return None
    rows = list((reports & conflicts.readable_reports(operator(request)))[:MOST])
    names = _names(row.reporter_id for row in rows)
    return [
        {
            "report": row,
            "link": markup.link(markup.url("games_report_change", row.id), row),
            "at": markup.moment(row.created_at),
            "status": markup.badges(row.status),
            "reporter": sender_of(row, names),
        }
        for row in rows
    ]


def log_rows(request: HttpRequest, entries: QuerySet[ModerationEntry]) -> list[Context] | None:
    """None for an operator who may not read the log."""
    if not request.user.has_perm("games.view_moderationentry"):
        return None
    readable = entries & conflicts.readable_entries(operator(request))
    rows = list(readable.order_by("-at", "-id")[:MOST])
    names = _names(user for row in rows for user in (row.moderator_id, row.player_id))
    return [
        {
            "entry": row,
            "at": markup.moment(row.at),
            "moderator": markup.player_link(row.moderator_id, names),
            "subject": subject_of(row, names),
        }
        for row in rows
    ]


def sender_of(report: Report, names: markup.Names) -> str:
    return markup.player_link(report.reporter_id, names) if report.reporter_id else "The word list"


def subject_of(entry: ModerationEntry, names: markup.Names) -> str:
    links = []
    if entry.report_id:
        report = markup.url("games_report_change", entry.report_id)
        links.append(markup.link(report, f"Report {entry.report_id}"))
    if entry.player_id:
        links.append(markup.player_link(entry.player_id, names))
    if entry.game_id:
        links.append(markup.game_link(entry.game_id))
    if entry.tournament_id:
        tournament = markup.url("games_tournament_change", entry.tournament_id)
        links.append(markup.link(tournament, f"Tournament {str(entry.tournament_id)[:8]}"))
    return markup.joined(links)


def _names(users: Iterable[Any]) -> markup.Names:
    return names_of({str(user) for user in users if user})

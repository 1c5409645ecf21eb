"""The queue of reports."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html
from django.utils.text import Truncator
from unfold.contrib.filters.admin import ChoicesRadioFilter  # type: ignore[import-untyped]

from accounts.models import User
from games.admin import filters, games, markup, players
from games.admin.base import Context, Operation, Section, buttons, operator
from games.admin.forms import NoteForm
from games.admin.related import log_rows, report_rows, sender_of
from games.engine.state import LIVE_STATUSES
from games.models import Game
from games.models.moderation import ModerationEntry, Report
from games.moderation import actions, conflicts, evidence
from games.moderation.permissions import Action

OPERATIONS = (
    Operation(
        "resolve",
        "Resolve",
        "The report was right, and is dealt with. It leaves the queue; the player is not affected."
        " A name that the word list found stays hidden.",
        Action.RESOLVE,
        actions.resolve,
        "The report is resolved.",
        offered=lambda report: report.status == Report.Status.OPEN,
        form=NoteForm,
    ),
    Operation(
        "dismiss",
        "Dismiss",
        "There is nothing to act on. The report leaves the queue, and stays in the record."
        " A name that the word list found is shown again.",
        Action.DISMISS,
        actions.dismiss,
        "The report is dismissed.",
        offered=lambda report: report.status == Report.Status.OPEN,
        form=NoteForm,
    ),
)


VOID_THIS_GAME = replace(games.VOID, label="Void this game")


def queue(request: HttpRequest) -> QuerySet[Report]:
    readable = conflicts.readable_reports(operator(request))
    return readable.filter(status=Report.Status.OPEN).order_by("created_at")


def queue_url() -> str:
    return markup.url("games_report_changelist", status__exact=Report.Status.OPEN)


@admin.register(Report)
class ReportAdmin(Section):
    list_display = ("__str__", "state", "reason", "about", "sender", "in_game", "says", "sent")
    list_filter = (
        ("status", ChoicesRadioFilter),
        ("reason", ChoicesRadioFilter),
        ("created_at", filters.DayRange),
    )
    lookups = ("status__exact", "reason__exact", "created_at_from", "created_at_to")
    link_lookups = {
        "player": "Only reports about",
        "reporter": "Only reports from",
        "game": "Only reports in game",
    }
    search_fields = ("player_name",)
    search_help_text = "Reported player or game id"
    operations = OPERATIONS

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        return conflicts.readable_reports(operator(request)).order_by(*self.get_ordering(request))

    def get_ordering(self, request: HttpRequest) -> tuple[str, ...]:
        """The queue is worked from its oldest end."""
        is_queue = request.GET.get("status__exact") == Report.Status.OPEN
        return ("created_at", "id") if is_queue else ("-created_at", "-id")

    def search(self, rows: QuerySet[Report], term: str) -> QuerySet[Report]:
        found = Q(player__in=filters.players_matching(term)) | Q(player_name__icontains=term)
        return rows.filter(found | filters.id_matches("game__id", term))

    def people_in(self, row: Report) -> Iterable[object]:
        return row.player_id, row.reporter_id

    @admin.display(description="Status")
    def state(self, report: Report) -> str:
        return markup.badges(report.status)

    @admin.display(description="Player, as named then")
    def about(self, report: Any) -> str:
        name = report.player_name or report.names[str(report.player_id)]
        return markup.link(markup.url("accounts_user_change", report.player_id), name)

    @admin.display(description="From")
    def sender(self, report: Any) -> str:
        return sender_of(report, report.names)

    @admin.display(description="Game")
    def in_game(self, report: Report) -> str:
        return markup.game_link(report.game_id) if report.game_id else ""

    @admin.display(description="Text")
    def says(self, report: Report) -> str:
        return format_html('<bdi class="op-text">{}</bdi>', Truncator(report.text).chars(60))

    @admin.display(description="Sent (UTC)")
    def sent(self, report: Report) -> str:
        return markup.moment(report.created_at)

    def overview(self, request: HttpRequest, row: Report) -> HttpResponse:
        self.name_people([row])
        others = Report.objects.filter(player_id=row.player_id).exclude(id=row.id)
        game = Game.objects.filter(id=row.game_id).first() if row.game_id else None
        context: Context = {
            "status": self.state(row),
            "sent": self.sent(row),
            "about": self.about(row),
            "sender": self.sender(row),
            "sent_by_them": self.get_queryset(request).filter(reporter_id=row.reporter_id).count(),
            "game": self.in_game(row),
            "game_status": game and markup.badges(game.status),
            "game_is_live": game and game.status in LIVE_STATUSES,
            "next_report": queue(request).exclude(id=row.id).first(),
            "reports": report_rows(request, others.order_by("-created_at")),
            "reports_url": markup.url("games_report_changelist", player=row.player_id),
            "entries": log_rows(request, ModerationEntry.objects.filter(player_id=row.player_id)),
            "entries_url": markup.url("games_moderationentry_changelist", player=row.player_id),
            "outcome": log_rows(request, row.moderation.all()),
        }
        if game and request.user.has_perm("games.view_game"):
            context["game_buttons"] = buttons(request, game, [VOID_THIS_GAME], next=request.path)
        player = players.with_bans(User.objects.filter(id=row.player_id)).first()
        if player and request.user.has_perm("accounts.view_user"):
            context |= {
                "player": player,
                "badges": players.status_badges(player),
                "player_buttons": buttons(request, player, players.SANCTIONS, next=request.path),
            }
            if row.reason == Report.Reason.CHEATING:
                context |= {"evidence": evidence.evidence_of(player.id), **players.pairings(player)}
        return self.render(request, row, "report", **context)

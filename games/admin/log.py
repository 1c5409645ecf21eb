"""The moderation log."""

from collections.abc import Iterable
from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html
from unfold.contrib.filters.admin import ChoicesRadioFilter  # type: ignore[import-untyped]

from games.admin import filters, markup
from games.admin.base import Section, operator
from games.admin.related import log_rows, subject_of
from games.models.moderation import ModerationEntry
from games.moderation import conflicts


@admin.register(ModerationEntry)
class LogAdmin(Section):
    list_display = ("when", "who", "what", "about", "why")
    list_filter = (("action", ChoicesRadioFilter), ("at", filters.DayRange))
    lookups = ("action__exact", "at_from", "at_to")
    link_lookups = {
        "player": "Only entries about",
        "game": "Only entries about game",
        "moderator": "Only actions by",
    }
    ordering = ("-at", "-id")
    search_fields = ("reason",)
    search_help_text = "Moderator, player, game id or reason"

    def get_queryset(self, request: HttpRequest) -> QuerySet[ModerationEntry]:
        return conflicts.readable_entries(operator(request))

    def search(self, rows: QuerySet[ModerationEntry], term: str) -> QuerySet[ModerationEntry]:
        users = filters.players_matching(term)
        found = Q(moderator__in=users) | Q(player__in=users) | Q(reason__icontains=term)
        return rows.filter(found | filters.id_matches("game__id", term))

    def people_in(self, row: ModerationEntry) -> Iterable[object]:
        return row.moderator_id, row.player_id

    @admin.display(description="When (UTC)")
    def when(self, entry: ModerationEntry) -> str:
        return markup.moment(entry.at)

    @admin.display
    def who(self, entry: Any) -> str:
        return markup.player_link(entry.moderator_id, entry.names)

    @admin.display
    def what(self, entry: ModerationEntry) -> str:
        action = entry.get_action_display()
        return format_html('<span>{} <span class="op-note">{}</span></span>', action, entry.detail)

    @admin.display
    def about(self, entry: Any) -> str:
        return subject_of(entry, entry.names)

    @admin.display
    def why(self, entry: ModerationEntry) -> str:
        return format_html('<span class="op-text">{}</span>', entry.reason)

    def overview(self, request: HttpRequest, row: ModerationEntry) -> HttpResponse:
        entries = log_rows(request, ModerationEntry.objects.filter(id=row.id))
        return self.render(request, row, "entry", entries=entries)

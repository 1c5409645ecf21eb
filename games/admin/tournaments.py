"""Tournaments: the list, and each one's standings, tables, log and integrity check."""

import json
from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.paginator import Paginator
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from unfold import widgets  # type: ignore[import-untyped]
from unfold.contrib.filters.admin import ChoicesRadioFilter  # type: ignore[import-untyped]

from accounts.names import names_of
from accounts.validation import NAME_CODE_POINTS, clean_name
from games.admin import filters, markup
from games.admin.base import Context, Operation, Section, number
from games.admin.forms import ConfirmedForm
from games.admin.games import EVENTS_A_PAGE
from games.admin.related import log_rows
from games.engine import Refusal
from games.models.moderation import ModerationEntry
from games.models.tournaments import Member, Tournament
from games.moderation.permissions import Action
from games.play.codes import clean_code
from games.tournaments import audit, documents, entry, moderation, store


class RenameForm(ConfirmedForm):
    name = forms.CharField(max_length=NAME_CODE_POINTS, widget=widgets.UnfoldAdminTextInputWidget)
    field_order = ["name"]

    def clean_name(self) -> str:
        return clean_name(self.cleaned_data["name"], entry.NAME_LENGTH)


OPERATIONS = (
    Operation(
        "rename",
        "Rename",
        "Everyone sees the new name at once. The old one is not kept.",
        Action.RENAME_TOURNAMENT,
        moderation.rename,
        "The tournament has its new name.",
        form=RenameForm,
    ),
    Operation(
        "cancel",
        "Cancel the tournament",
        "It ends with no winner, and does not count in its season. Its tables in play are called"
        " off, but for rated and frozen games. This cannot be undone.",
        Action.CANCEL_TOURNAMENT,
        moderation.cancel,
        "The tournament is cancelled.",
        offered=lambda tournament: tournament.status != Tournament.Status.CANCELLED,
        dangerous=True,
    ),
)


@admin.register(Tournament)
class TournamentAdmin(Section):
    list_display = ("name", "state", "organised_by", "players", "progress", "code", "created")
    list_filter = (("status", ChoicesRadioFilter), ("created_at", filters.DayRange))
    lookups = ("status__exact", "created_at_from", "created_at_to")
    ordering = ("-created_at", "-id")
    search_fields = ("name",)
    search_help_text = "Name, id, code or link, organiser or player"
    operations = OPERATIONS
    pages = ("events", "integrity")

    def search(self, rows: QuerySet[Tournament], term: str) -> QuerySet[Tournament]:
        members = Member.objects.filter(user__in=filters.players_matching(term))
        code = clean_code(term.rstrip("/").rpartition("/t/")[2], entry.CODE_LENGTH)
        found = Q(name__icontains=term) | Q(code=code) | Q(id__in=members.values("tournament_id"))
        return rows.filter(found | filters.id_matches("id", term))

    def people_in(self, row: Tournament) -> Iterable[object]:
        return [row.organiser_id]

    @admin.display(description="Status")
    def state(self, tournament: Tournament) -> str:
        return markup.badges(tournament.status)

    @admin.display(description="Organiser")
    def organised_by(self, tournament: Any) -> str:
        return markup.player_link(tournament.organiser_id, tournament.names)

    @admin.display(description="Round")
    def progress(self, tournament: Tournament) -> str:
        return f"{tournament.round} of {tournament.rounds}"

    @admin.display(description="Created (UTC)")
    def created(self, tournament: Tournament) -> str:
        return markup.moment(tournament.created_at)

    def overview(self, request: HttpRequest, row: Tournament) -> HttpResponse:
        try:
            state = store.load(str(row.id))
        except (Refusal, store.DamagedTournament):
            messages.error(request, "This tournament's events cannot be replayed.")
            return HttpResponseRedirect(markup.url("games_tournament_integrity", row.id))
        shown = documents.describe(state)
        names = names_of(state.entrants) | {s["user"]: s["name"] for s in shown["standings"]}
        return self._tab(
            request,
            row,
            "overview",
            standings=[
                {**standing, "who": markup.player_link(standing["user"], names)}
                for standing in shown["standings"]
            ],
            removed=markup.joined(markup.player_link(user, names) for user in shown["removed"]),
            tables=[_table(table, names) for table in shown["tables"]],
            entries=log_rows(request, ModerationEntry.objects.filter(tournament_id=row.id)),
        )

    def events(self, request: HttpRequest, row: Tournament) -> HttpResponse:
        pages = Paginator(store.read_events(str(row.id)), EVENTS_A_PAGE)
        page = pages.page(number(request, "page", 1, pages.num_pages))
        events = [{**event.as_dict(), "data": json.dumps(event.data)} for event in page]
        return self._tab(request, row, "events", events=events, page=page)

    def integrity(self, request: HttpRequest, row: Tournament) -> HttpResponse:
        return self._tab(request, row, "integrity", faults=audit.audit_tournament(str(row.id)))

    def _tab(self, request: HttpRequest, row: Tournament, tab: str, **context: Any) -> HttpResponse:
        self.name_people([row])
        heading = {"status": self.state(row), "organiser": self.organised_by(row)}
        return self.render(request, row, f"tournament/{tab}", tab=tab, **heading, **context)


def _table(table: documents.TournamentTable, names: markup.Names) -> Context:
    players = [markup.player_link(user, names) for user in table["users"]]
    if points := table["points"]:
        players = [
            markup.joined([p, f"({n:g})"], " ") for p, n in zip(players, points, strict=True)
        ]
    return {
        **table,
        "game": markup.game_link(table["game"]),
        "status": markup.badges(table["status"]),
        "players": markup.joined(players),
    }

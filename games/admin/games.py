"""Games: the list, and each game's timeline, raw events, integrity check and export.

A game reaches a page only through `public_events` and a spectator's `view`.
"""

import json
from collections.abc import Iterable, Sequence
from typing import Any

from django.contrib import admin, messages
from django.core.paginator import Paginator
from django.db.models import Prefetch, QuerySet, prefetch_related_objects
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.utils.http import content_disposition_header
from unfold.contrib.filters.admin import ChoicesRadioFilter  # type: ignore[import-untyped]

from games import store
from games.admin import filters, markup, timeline
from games.admin.base import Context, Operation, Section, number
from games.admin.forms import SeatForm
from games.admin.related import related
from games.engine import Refusal, public_events, view
from games.engine.events.play import DiceRevealed, RoundStarted
from games.engine.events.table import SeatHandedToCpu
from games.engine.shapes import Data
from games.engine.state import LIVE_STATUSES
from games.history import audit, exports
from games.models import Game, Player
from games.moderation import actions
from games.moderation.permissions import Action
from games.play.codes import clean_code

EVENTS_A_PAGE = 400

VOID = Operation(
    "void",
    "Void",
    "The game ends with no winner, and ratings and statistics are recomputed without it. Its"
    " events stay, and its dice become public. This cannot be undone.",
    Action.VOID,
    lambda by, game, reason: actions.void(by, str(game.id), reason),
    "The game is void.",
    offered=lambda game: game.status != "voided",
    dangerous=True,
)
OPERATIONS = (
    Operation(
        "freeze",
        "Freeze",
        "Clocks and CPUs stop, and moves are refused. The players see that a moderator froze the"
        " game, and cannot lift it.",
        Action.FREEZE,
        lambda by, game, reason: actions.freeze(by, str(game.id), reason),
        "The game is frozen.",
        offered=lambda game: game.status in LIVE_STATUSES and not game.frozen,
    ),
    Operation(
        "unfreeze",
        "Unfreeze",
        "Play goes on, and whoever is to move gets a full clock.",
        Action.UNFREEZE,
        lambda by, game, reason: actions.unfreeze(by, str(game.id), reason),
        "The game goes on.",
        offered=lambda game: game.frozen,
    ),
    Operation(
        "hand_to_cpu",
        "Hand a seat to a CPU",
        "A CPU plays the seat to the end. The player cannot take it back.",
        Action.HAND_TO_CPU,
        lambda by, game, seat, reason: actions.hand_to_cpu(by, str(game.id), seat, reason),
        "A CPU has the seat.",
        offered=lambda game: game.status == "playing" and any(seat["user"] for seat in game.seats),
        form=SeatForm,
    ),
    VOID,
)


@admin.register(Game)
class GameAdmin(Section):
    list_display = ("game", "state", "mode", "preset", "at_the_table", "room", "version", "created")
    list_filter = (
        filters.GamesNow,
        ("status", ChoicesRadioFilter),
        ("mode", ChoicesRadioFilter),
        ("preset", ChoicesRadioFilter),
        ("created_at", filters.DayRange),
    )
    lookups = (
        *("now", "status__exact", "mode__exact", "preset__exact"),
        *("created_at_from", "created_at_to"),
    )
    link_lookups = {"players__user": "Only the games of"}
    ordering = ("-created_at", "-id")
    search_fields = ("id",)
    search_help_text = "Game id or link, room code, or player"
    operations = OPERATIONS
    pages = ("events", "integrity", "export")

    def search(self, rows: QuerySet[Game], term: str) -> QuerySet[Game]:
        # A union, where an OR would test every game against every matching player.
        found = Player.objects.filter(user__in=filters.players_matching(term)).values("game_id")
        others = [Game.objects.filter(filters.id_matches("id", term)).values("id")]
        if code := clean_code(term.rstrip("/").rpartition("/r/")[2]):  # Or a join link.
            others.append(Game.objects.filter(code=code).values("id"))
        return rows.filter(id__in=found.union(*others, all=True))

    def name_people(self, rows: Sequence[Game]) -> None:
        prefetch_related_objects(list(rows), Prefetch("players", Player.objects.order_by("seat")))
        super().name_people(rows)

    def people_in(self, row: Game) -> Iterable[object]:
        # Not the seats: someone who left is still listed.
        return [player.user_id for player in row.players.all()]

    @admin.display
    def game(self, game: Game) -> str:
        return markup.short_id(game.id)

    @admin.display(description="Status")
    def state(self, game: Game) -> str:
        return markup.badges(game.status, *["frozen"] * game.frozen)

    @admin.display(description="Players")
    def at_the_table(self, game: Any) -> str:
        cpus = sum(bool(seat["level"]) for seat in game.seats)
        links = [markup.player_link(user, game.names) for user in self.people_in(game)]
        return markup.joined(links + [f"{cpus} CPU"] * bool(cpus))

    @admin.display
    def room(self, game: Game) -> str:
        return game.code

    @admin.display(description="Created (UTC)")
    def created(self, game: Game) -> str:
        return markup.moment(game.created_at)

    def overview(self, request: HttpRequest, row: Game) -> HttpResponse:
        if (log := _replayed(request, row)) is None:
            return HttpResponseRedirect(markup.url("games_game_integrity", row.id))
        events = public_events(log.state, log.events)
        names = timeline.names_at(log.state, log.events)
        # A live game opens where it stands, and a long one that is over at its first page.
        at = number(request, "at", default=len(events), most=len(events))
        follows = "at" in request.GET or not log.state.is_over
        pages = Paginator(range(1, len(events) + 1), EVENTS_A_PAGE)
        own_page = (at - 1) // EVENTS_A_PAGE + 1 if follows else 1
        page = pages.page(number(request, "page", own_page, pages.num_pages))
        shown = range(page.start_index(), page.end_index() + 1)
        state = log.state if at == len(events) else log.state_at(at)
        then = view(state, None, log.events[at - 1].at, names, past=True)
        # A seat that was left is already told as a CPU's.
        forfeited = [n for n, seat in enumerate(log.state.seats) if seat.user and seat.forfeited_at]
        return self._tab(
            request,
            row,
            "timeline",
            chapters=timeline.chapters(log.events, names, shown, forfeited),
            page=page,
            last=len(events),
            then=then,
            seats=_seats(then, events[:at], names),
            standing=_standing_call(then),
            rules={markup.words(name): markup.words(v) for name, v in then["rules"].items()},
            **related(request, game=row),
        )

    def events(self, request: HttpRequest, game: Game) -> HttpResponse:
        if (log := _replayed(request, game)) is None:
            return HttpResponseRedirect(markup.url("games_game_integrity", game.id))
        pages = Paginator(log.events, EVENTS_A_PAGE)
        page = pages.page(number(request, "page", 1, pages.num_pages))
        events = [
            {**event, "data": json.dumps(event["data"], ensure_ascii=False)}
            for event in public_events(log.state, page)
        ]
        return self._tab(request, game, "events", events=events, page=page)

    def integrity(self, request: HttpRequest, game: Game) -> HttpResponse:
        return self._tab(request, game, "integrity", faults=audit.audit_game(str(game.id)))

    def export(self, request: HttpRequest, game: Game) -> HttpResponse:
        try:
            exported = exports.export_game(str(game.id))
        except Refusal as refusal:
            messages.error(request, str(refusal))
            return HttpResponseRedirect(markup.url("games_game_change", game.id))
        disposition = content_disposition_header(True, exports.file_name(str(game.id)))
        return JsonResponse(exported, headers={"Content-Disposition": disposition})

    def _tab(self, request: HttpRequest, game: Game, tab: str, **context: Any) -> HttpResponse:
        live = game.status in LIVE_STATUSES
        return self.render(
            request, game, f"game_{tab}", tab=tab, status=self.state(game), live=live, **context
        )


def _replayed(request: HttpRequest, game: Game) -> store.Log | None:
    try:
        return store.load(str(game.id))
    except (Refusal, store.DamagedGame):
        messages.error(request, "This game's events cannot be replayed.")
        return None


def _seats(then: Data, events: Sequence[Data], names: markup.Names) -> list[Context]:
    """Each seat with its dice drawn, face down unless the public events show them."""
    shown = [e["data"] for e in events if e["type"] in (RoundStarted.type, DiceRevealed.type)]
    hands = shown[-1].get("hands") if shown else None
    handed = (event["data"] for event in events if event["type"] == SeatHandedToCpu.type)
    former = {data["seat"]: markup.player_link(data["user"], names) for data in handed}
    return [
        {
            **seat,
            "former": former.get(n),
            "who": markup.player_link(seat["user"], names) if seat["user"] else seat["name"],
            "hand": markup.dice(hands[n]) if hands else markup.hidden_dice(seat["dice"]),
        }
        for n, seat in enumerate(then["seats"])
    ]


def _standing_call(then: Data) -> str:
    calls = then["round"]["calls"] if then["round"] else []
    return markup.call(calls[-1]) if calls else ""

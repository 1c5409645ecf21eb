"""The first page, and the menu beside every page. The UNFOLD setting names both."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime, time, timedelta

from django.db.models import Count, Q
from django.db.models.functions import TruncDate
from django.http import HttpRequest
from django.template.defaultfilters import filesizeformat, pluralize
from django.urls import reverse
from django.utils import timezone
from django.utils.timesince import timesince

from accounts.models import User
from games.admin import filters, markup, reports
from games.admin.base import Context
from games.admin.related import log_rows, report_rows
from games.engine.rules.options import CUSTOM, PRESETS
from games.engine.table.setup import MODES
from games.models import Game, Heartbeat
from games.models.moderation import ModerationEntry
from games.models.site import Site
from games.scheduling import due_queue, liveness
from games.site import usage

DAYS = 14
STALE_BACKUP = timedelta(days=2)

_MENU = (
    ("Reports", "flag", "games_report", "games.view_report"),
    ("Games", "casino", "games_game", "games.view_game"),
    ("Tournaments", "trophy", "games_tournament", "games.view_tournament"),
    ("Users", "group", "accounts_user", "accounts.view_user"),
    ("Moderation log", "gavel", "games_moderationentry", "games.view_moderationentry"),
    ("Groups", "key", "auth_group", None),  # For superusers alone.
    ("Site", "settings", "games_site", None),
)


def menu(request: HttpRequest) -> list[Context]:
    if not request.user.is_staff:
        return []
    home = markup.url("index")
    items: list[Context] = [
        {"title": "Dashboard", "icon": "dashboard", "link": home, "active": request.path == home}
    ]
    for title, icon, section, permission in _MENU:
        if request.user.has_perm(permission) if permission else request.user.is_superuser:
            link = markup.url(f"{section}_changelist")
            item = {"title": title, "icon": icon, "link": link}
            if section == "games_report":
                item["link"] = reports.queue_url()
            items.append({**item, "active": request.path.startswith(link)})
    own = reverse("two_factor")
    items.append(
        {"title": "Two-factor sign-in", "icon": "lock", "link": own, "active": request.path == own}
    )
    return [{"items": items}]


def dashboard(request: HttpRequest, context: Context) -> Context:
    site = Site.read("accepting_games", "backed_up_at")
    figures: list[Context] = []
    if request.user.has_perm("games.view_report"):
        figures.append(_open_reports(request))
    if request.user.has_perm("accounts.view_user"):
        figures.append(_players_online())
    if request.user.has_perm("games.view_game"):
        figures += [_live_games(), _overdue_turns(), _worker()]
        context["server"] = [_database(), _last_backup(site.backed_up_at), _shed()]
        context["charts"] = _games_per_day()
    return context | {
        "title": "Dashboard",
        "accepting_games": site.accepting_games,
        "figures": figures,
        "reports": report_rows(request, reports.queue(request)),
        "reports_url": reports.queue_url(),
        "entries": log_rows(request, ModerationEntry.objects.all()),
        "entries_url": markup.url("games_moderationentry_changelist"),
    }


def _figure(label: str, value: object, note: str, url: str = "", tone: str = "") -> Context:
    return {"label": label, "value": value, "note": note, "url": url, "tone": tone}


def _games_url(**query: object) -> str:
    return markup.url("games_game_changelist", **query)


def _open_reports(request: HttpRequest) -> Context:
    count = reports.queue(request).count()
    note = "waiting for a moderator" if count else "the queue is empty"
    return _figure("Open reports", count, note, reports.queue_url(), "warn" if count else "")


def _players_online() -> Context:
    count = User.objects.filter(filters.online()).count()
    note = f"seen in the last {filters.ONLINE_WITHIN.seconds // 60} minutes"
    url = markup.url("accounts_user_changelist", kind="online")
    return _figure("Players online", count, note, url)


def _live_games() -> Context:
    counts = Game.objects.filter(filters.live()).aggregate(
        all=Count("id"),
        lobbies=Count("id", filter=Q(status="lobby")),
        stopped=Count("id", filter=Q(frozen=True)),
    )
    note = f"{counts['lobbies']:,} in a lobby, {counts['stopped']:,} frozen"
    return _figure("Live games", counts["all"], note, _games_url(now="live"))


def _overdue_turns() -> Context:
    count = due_queue.overdue_count()
    note = f"more than {due_queue.BADLY_OVERDUE.seconds} seconds late"
    return _figure("Overdue turns", count, note, _games_url(now="overdue"), "bad" if count else "")


def _worker() -> Context:
    url = _games_url(now="overdue")
    if since := liveness.alive_since(Heartbeat.Role.WORKER):
        return _figure("Worker", "Alive", f"since {since:%Y-%m-%d %H:%M} UTC", url, "good")
    return _figure("Worker", "Down", "check worker, beat and Redis", url, "bad")


def _database() -> Context:
    size = usage.database_bytes()
    note = "its growth shows after a day"
    if growth := usage.growth(size):
        change = "+" * (growth.bytes_a_day >= 0) + filesizeformat(growth.bytes_a_day)
        note = f"{change} a day, over {growth.days} day{pluralize(growth.days)}"
    return _figure("Database", filesizeformat(size), note)


def _last_backup(at: datetime | None) -> Context:
    if at is None:
        return _figure("Last backup", "None", "made with liarsdice backup", tone="warn")
    now = timezone.now()
    tone = "warn" if now - at > STALE_BACKUP else "good"
    age = f"{timesince(at, now, depth=1)} ago"
    return _figure("Last backup", age, f"{at:%Y-%m-%d %H:%M} UTC", tone=tone)


def _shed() -> Context:
    count = usage.shed_within(usage.DAY)
    note = f"in 24 hours, and {usage.shed_within(usage.KEPT_FOR):,} in {usage.KEPT_FOR.days} days"
    return _figure("Requests shed", count, note, tone="warn" if count else "")


def _games_per_day() -> list[Context]:
    today = timezone.now().date()
    days = [today - timedelta(days=ago) for ago in reversed(range(DAYS))]
    recent = Game.objects.filter(created_at__gte=datetime.combine(days[0], time.min, UTC))
    rows = recent.values_list(TruncDate("created_at"), "mode", "preset").annotate(Count("id"))
    by_mode: Counter[tuple[date, str]] = Counter()
    by_preset: Counter[tuple[date, str]] = Counter()
    for day, mode, preset, games in rows:
        by_mode[day, mode] += games
        by_preset[day, preset] += games
    return [
        _chart("mode", MODES, days, by_mode),
        _chart("preset", (*PRESETS, CUSTOM), days, by_preset),
    ]


def _chart(
    column: str, series: Sequence[str], days: Sequence[date], counts: Mapping[tuple[date, str], int]
) -> Context:
    """Stacked bars, in which every part links to the games that it counts."""

    def part(value: str, span: Sequence[date]) -> Context:
        query = {"created_at_from": span[0], "created_at_to": span[-1], f"{column}__exact": value}
        return {
            "label": markup.words(value),
            "colour": series.index(value),
            "games": sum(counts[day, value] for day in span),
            "url": _games_url(**query),
        }

    totals = {day: sum(counts[day, value] for value in series) for day in days}
    return {
        "title": f"Games per day by {column}",
        "highest": max(1, *totals.values()),
        "legend": [part(value, days) for value in series],
        "bars": [
            {
                "day": day,
                "games": total,
                "url": _games_url(created_at_from=day, created_at_to=day),
                "parts": [part(value, [day]) for value in series if counts[day, value]],
            }
            for day, total in totals.items()
        ],
    }

"""Time and queries of each admin page on a large database: python -m tests.bench.admin_pages

Takes the number of games (default 100000). Exits 1 if a page's median is over the budget.
"""

import os
import statistics
import sys
import time

import psutil

from tests.support.stack import Stack

BUDGET_MS, RUNS, LIVE_GAMES = 500, 5, 200

_REPORTS = """
    INSERT INTO games_report
        (game_id, seat, player_id, player_name, reporter_id, reason, text, created_at, status)
    SELECT game_id, seat, user_id, 'A name', %s, 'cheating', 'Always right', created_at,
        CASE WHEN mod(id, 200) = 0 THEN 'open' ELSE 'dismissed' END
    FROM games_player WHERE mod(id, 20) = 0
"""
_LOG = """
    INSERT INTO games_moderation_log
        (at, moderator_id, action, detail, reason, player_id, game_id, report_id)
    SELECT created_at, %s, 'dismiss', '', 'Only luck', player_id, game_id, id
    FROM games_report WHERE status = 'dismissed'
"""


def longest_game(user):
    """A game that ran into the limit on events."""
    from games import store
    from games.engine import commands
    from games.play import lobbies

    game = lobbies.create(user, "computer", {"rules": {"first_opener": "host"}}).state.id
    log = lobbies.start(user, game, None, None)
    while not log.state.is_over:
        command = commands.Resume if log.state.paused else commands.Pause
        log = store.execute(game, command(str(user.id)))
    return game


def prepare(games):
    """Seed the database, and give an operator and the address of each page."""
    from django.db import connection

    from accounts.models import User
    from games.models import Game
    from games.models.moderation import ModerationEntry, Report
    from games.play import lobbies
    from tests.bench import seeding

    originals = seeding.seed(games)
    operator = User.objects.create_superuser("operator", None)
    busy = User.objects.get(id=seeding.user_id(0))
    with connection.cursor() as cursor:
        cursor.execute(_REPORTS, [seeding.user_id(1)])
        cursor.execute(_LOG, [operator.id])
        cursor.execute("ANALYZE games_report, games_moderation_log")
    for guest in User.objects.filter(guest=True)[:LIVE_GAMES]:
        live = lobbies.start(guest, lobbies.create(guest, "online", {}).state.id, None, None).state
    big = Game.objects.filter(id__in=originals).latest("version").id
    longest = longest_game(guest)
    report = Report.objects.filter(player=busy).latest("id").id
    return operator, {
        "dashboard": "",
        "games": "games/game/",
        "games, a late page": f"games/game/?p={games // 51}",
        "games, live": "games/game/?now=live",
        "games, three filters": "games/game/?status__exact=finished&mode__exact=online"
        "&created_at_from=2020-01-01",
        "games, by id": f"games/game/?q={big}",
        "games, by code": f"games/game/?q={live.code}",
        "games, by player": f"games/game/?q={busy.id}",
        "games, by a name that all share": "games/game/?q=player",
        "live game": f"games/game/{live.id}/change/",
        **{
            f"{name}, {tab}": f"games/game/{game}/{tab}/"
            for name, game in (("six seats", big), ("10,000 events", longest))
            for tab in ("change", "events", "integrity", "export")
        },
        "users": "accounts/user/",
        "users, online": "accounts/user/?kind=online",
        "users, by name": "accounts/user/?q=guest",
        "busiest player": f"accounts/user/{busy.id}/change/",
        "ban form": f"accounts/user/{busy.id}/ban/",
        "queue": "games/report/?status__exact=open",
        "reports, by player": "games/report/?q=player",
        "report": f"games/report/{report}/change/",
        "log": "games/moderationentry/",
        "log, by player": "games/moderationentry/?q=player",
        "log entry": f"games/moderationentry/{ModerationEntry.objects.latest('id').id}/change/",
        "groups": "auth/group/",
    }


def measure(client, path):
    """Wall and CPU milliseconds, and queries. Other work on the machine adds only to the first."""
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    from games import store

    postgres = psutil.Process(connection.connection.info.backend_pid).parent()

    def cpu():
        times = [each.cpu_times() for each in (postgres, *postgres.children())]
        return time.process_time() + sum(sum(each[:4]) for each in times)

    store._cache.clear()
    with CaptureQueriesContext(connection) as queries:
        cpu_before, before = cpu(), time.perf_counter()
        status = client.get(f"/admin/{path}").status_code
        wall = time.perf_counter() - before
    assert status == 200, (path, status)
    return wall * 1000, (cpu() - cpu_before) * 1000, len(queries)


def main(games):
    import django

    django.setup()
    from django.db import connection
    from django.test import Client

    from games.models import Game, StoredEvent

    started = time.perf_counter()
    operator, pages = prepare(games)
    print(f"Seeded in {time.perf_counter() - started:.0f} s:", end=" ")
    print(f"{Game.objects.count():,} games, {StoredEvent.objects.count():,} events")
    client = Client(HTTP_HOST="localhost")
    client.force_login(operator)
    print(f"{'page':34}{'median ms':>10}{'worst ms':>10}{'CPU ms':>8}  queries")
    medians = []
    for name, path in pages.items():
        walls, cpus, queries = zip(*(measure(client, path) for _ in range(RUNS)), strict=True)
        medians.append(statistics.median(walls))
        figures = f"{medians[-1]:10.0f}{max(walls):10.0f}{statistics.median(cpus):8.0f}"
        print(f"{name:34}{figures}  {', '.join(map(str, sorted(set(queries))))}", flush=True)
    print(f"Load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    connection.close()
    connection.close_pool()
    return max(medians) > BUDGET_MS


if __name__ == "__main__":
    with Stack(webs=0, workers=0, beat=False, env={"LIARSDICE_LOG_LEVEL": "error"}) as stack:
        os.environ.update(stack.env, DJANGO_SETTINGS_MODULE="config.settings")
        os.environ.pop("PROMETHEUS_MULTIPROC_DIR")
        sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 100_000))

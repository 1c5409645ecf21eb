"""`serve --reload`, on a copy of the checkout."""

import re
import shutil
import signal
import time
from pathlib import Path

import httpx
import pytest

from config.local.datadir import DataDirectory
from config.local.process import Process, wait_until
from config.local.reload import PACKAGES, Action, action_for
from tests.local.server import (
    PATIENCE,
    ROOT,
    Player,
    Server,
    one_line_cause,
    plain_env,
    run,
    running,
)
from tests.support.stack import copy_migrated_cluster, liarsdice

NEW_MIGRATION = """
from django.db import migrations

class Migration(migrations.Migration):
    dependencies = [("accounts", "{previous}")]
"""


@pytest.mark.parametrize(
    ("path", "action"),
    [
        ("games/engine/decide.py", Action.RESTART_ALL),
        ("frontend/views.py", Action.RESTART_ALL),
        ("games/cpu/data/policy.npz", Action.RESTART_ALL),
        ("games/locale/ja/LC_MESSAGES/django.mo", Action.RESTART_ALL),
        ("games/locale/ja/LC_MESSAGES/django.po", Action.BUILD),
        ("frontend/src/main.tsx", Action.BUILD),
        ("frontend/package-lock.json", Action.BUILD),
        ("frontend/static/frontend/assets.json", Action.RESTART_WEB),
        ("frontend/templates/frontend/index.html", Action.RESTART_WEB),
        ("games/static/operators/pages.css", Action.RESTART_WEB),
        ("frontend/src/api/schema.d.ts", None),
        ("games/notes.txt", None),
    ],
)
def test_each_kind_of_file_has_its_action(path, action):
    assert action_for(Path(path)) == action


def test_outside_a_checkout_it_says_why_not(tmp_path):
    shutil.copytree(ROOT / "config", tmp_path / "installed" / "config")
    env = plain_env(tmp_path / "data", PYTHONPATH=str(tmp_path / "installed"))
    assert "in a checkout" in one_line_cause(run(liarsdice("serve", "--reload"), env))
    assert not (tmp_path / "data").exists()


@pytest.fixture
def checkout(tmp_path):
    copy = tmp_path / "checkout"
    for package in PACKAGES:
        shutil.copytree(
            ROOT / package, copy / package, ignore=shutil.ignore_patterns("node_modules")
        )
    shutil.copy(ROOT / "hatch_build.py", copy)
    (copy / "frontend" / "node_modules").symlink_to(ROOT / "frontend" / "node_modules")
    return copy


@pytest.mark.slow
def test_saved_files_reach_the_server_and_mistakes_wait_for_the_next_save(checkout, tmp_path):
    """One story, because each start costs seconds."""
    data = DataDirectory(tmp_path / "data")
    copy_migrated_cluster(data)
    env = plain_env(data.root, PYTHONPATH=str(checkout))

    def pids(*names):
        return [Process(data.run / f"{name}.pid").pid for name in names]

    def get(path, **headers):
        return httpx.get(server.url + path, headers=headers, trust_env=False, verify=False)

    def script():
        return get(re.search(r'src="(/static/[^"]+\.js)"', get("/").text)[1]).text

    def save(name, text, expected="Reloaded."):
        """Write a file, and give what the server prints up to the expected message."""
        seen = len(server.output)
        (checkout / name).write_text(text)
        assert wait_until(lambda: expected in server.output[seen:], PATIENCE), server.output
        return server.output[seen:]

    def original(name):
        return (ROOT / name).read_text()

    with Server(env, liarsdice("serve", "--reload"), cwd=checkout) as server:
        services, parts = pids("postgres", "redis"), pids("web", "worker", "beat")

        urls = "config/urls.py"
        assert "SyntaxError" in save(urls, "def (", "The server is stopped")
        quiet = server.output
        time.sleep(2)
        assert server.output == quiet
        assert pids("web", "worker", "beat") == [None] * 3
        save(urls, original(urls) + 'urlpatterns.insert(0, path("added", healthz))\n')
        assert get("/added").status_code == 200
        assert not {None, *parts} & {*pids("web", "worker", "beat")}

        entry, old, parts = "frontend/src/main.tsx", script(), pids("worker", "beat")
        assert "src/main.tsx" in save(entry, "const = ;", "The build failed")
        assert script() == old
        save(entry, original(entry) + 'console.log("a new bundle");\n')
        assert "a new bundle" in script()
        page = "frontend/templates/frontend/index.html"
        save(page, original(page) + "a new template")
        assert "a new template" in get("/").text
        assert pids("worker", "beat") == parts

        catalogue = "accounts/locale/ja/LC_MESSAGES/django.po"
        assert catalogue in save(catalogue, original(catalogue) + "nonsense", "The build failed")
        save(catalogue, re.sub(r'msgstr "(?=[^"])', 'msgstr "新訳', original(catalogue)))
        assert "新訳" in get("/api/v1/me", **{"Accept-Language": "ja"}).text

        previous = max((checkout / "accounts" / "migrations").glob("0*.py")).stem
        output = save("accounts/migrations/9999_new.py", NEW_MIGRATION.format(previous=previous))
        assert "1 unapplied migration" in output

        Player(server.url).play_game()
        assert pids("postgres", "redis") == services

        save(urls, original(urls), "Reloading.")
        children = server.descendants()
        assert server.stop(signal.SIGINT) == 0
        assert wait_until(lambda: not running(children), 2)
        assert "KeyboardInterrupt" not in server.output

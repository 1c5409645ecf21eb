"""One Chromium for the whole run, and a fresh profile for each visitor in a test."""

import os
import shutil
import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.helpers import HOME_NETWORK_HOST, PATIENCE_MS, PHONE, Player, Visitor, registered
from tests.support.stack import liarsdice

# The headless shell comes first: it opens a profile in half the time.
CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
DISABLED_FEATURES = (
    # Hidden pages and a spare process for each profile, which cost more than most tests do.
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    # Playwright's own list, which ours replaces.
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,PaintHolding,"
    "ThirdPartyStoragePartitioning,AvoidCorsURLLoaderRestartOnRedirect,OptimizationHints,"
    "NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch"
)
SET_MOMENT = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(":root { --moment-ms: %d !important }");
  document.adoptedStyleSheets = [sheet];
}"""
RUN_EACH_LINE = """
import sys
from datetime import UTC, datetime
from accounts.models import User
from accounts.services import ban
from games import store
from games.engine.commands import Freeze, HandToCpu, Void
for line in sys.stdin:
    exec(line)
    print("done", flush=True)
"""


@pytest.fixture(scope="package")
def browser():
    # Not session-wide: Playwright's event loop makes Django refuse queries while it runs.
    found = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, CHROMIUM_NAMES)), "")
    if not found:
        pytest.skip("Install Chromium, or set CHROMIUM to its path.")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=found,
            args=[
                f"--host-resolver-rules=MAP {HOME_NETWORK_HOST} 127.0.0.1",
                "--no-proxy-server",
                "--disable-gpu",
                f"--disable-features={DISABLED_FEATURES}",
            ],
        )
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser, live_stack):
    """Open a page as a new visitor. A console error or a request elsewhere fails the test.

    `moment` is how long guarded controls wait, in milliseconds; None keeps the client's own.
    `clock` puts the page's timers under `page.clock`, which misses any set before it is installed.
    """
    visitors = []

    def open_page(
        path="/",
        *,
        player=None,
        origin=live_stack.url,
        script=None,
        moment=0,
        clock=False,
        **options,
    ):
        defaults = {"viewport": PHONE, "locale": "en-GB", "reduced_motion": "reduce"}
        context = browser.new_context(base_url=origin, **defaults | options)
        context.set_default_timeout(PATIENCE_MS)
        if moment is not None:
            context.add_init_script(SET_MOMENT % moment)
        if clock:
            context.clock.install()
        if script:
            context.add_init_script(script)
        visitor = Visitor(context, origin)
        visitors.append(visitor)
        if player:
            visitor.sign_in(player)
        visitor.page.goto(path)
        return visitor

    yield open_page
    for visitor in visitors:
        visitor.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults()] == []


@pytest.fixture
def new_player(live_stack):
    """Make a guest, or a player with an account, who plays through the API."""
    players = []

    def make(name=None, *, account=False):
        players.append((registered if account else Player)(live_stack.url, name))
        return players[-1]

    yield make
    for player in players:
        player.http.close()


@pytest.fixture(scope="package")
def moderate(live_stack):
    """Run statements on the server, in one shell for all tests, since each takes 2 s to start."""
    command = liarsdice("shell", "--no-imports", "-c", RUN_EACH_LINE)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=live_stack.env, text=True, **pipes) as shell:

        def run(*statements):
            print("; ".join(statements), file=shell.stdin, flush=True)
            assert shell.stdout.readline() == "done\n"

        yield run


@pytest.fixture
def home_network(live_stack):
    """The same server under a name that browsers do not treat as a secure context."""
    return live_stack.url.replace("127.0.0.1", HOME_NETWORK_HOST)

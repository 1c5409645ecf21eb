"""People for the browser tests: a `Visitor` uses the page, and a `Player` uses the API."""

import json
import re
import secrets
import time
from pathlib import Path

from playwright.sync_api import expect

from tests.support.players import http_client

PATIENCE_MS = 30_000
# A guard's moment that outlasts any test, so that every tap falls in it however slow the machine.
ENDLESS = 600_000
MOST_STEPS = 2000
PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}
HOME_NETWORK_HOST = "dice.test"
AXE = Path(__file__).parents[2] / "frontend/node_modules/axe-core/axe.min.js"

RUN_AXE = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""
# Links inside a sentence are exempt, as in WCAG.
SMALL_TARGETS = """() =>
  [...document.querySelectorAll("button, input, select, summary, a:not(p a)")]
  .filter((node) => node.checkVisibility() && Math.min(node.offsetWidth, node.offsetHeight) < 44)
  .map((node) => `${node.offsetWidth}x${node.offsetHeight} ${node.outerHTML.slice(0, 120)}`)"""
NEXT_BUTTON = """() => {
  const dock = document.querySelector(".table[data-busy=false] .dock");
  const names = [...dock?.querySelectorAll("button:enabled:not([aria-disabled=true])") ?? []]
    .map((button) => button.ariaLabel ?? button.textContent);
  return ["Reveal my dice", "Next round", "Continue CPU", "Challenge & reveal", "Sixes"]
    .find((name) => names.includes(name));
}"""
SETTLED = """() => !document.querySelector("[data-shortcut][aria-disabled=true]:enabled")"""
# Pairs of things that are drawn over each other, and things that reach past the window's side.
OVERLAPS = """() => {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const PASSING = ".toast, .confetti, .bubble";
  const UNSEEN = `${PASSING}, .sr-only, .skip, .hero-art, .charts-plot, .rating-plot, svg *`;
  const boxes = [];
  function note(node, rects, name) {
    if (node.closest(UNSEEN) || !node.checkVisibility()) return;
    for (let { left, right, top, bottom } of rects) {
      for (let outer = node; outer !== root; outer = outer.parentElement) {
        const { overflowX, clipPath } = getComputedStyle(outer);
        if (clipPath !== "none") return;
        const edge = outer.getBoundingClientRect();
        if (overflowX === "visible" || outer.matches("svg")) continue;
        [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
        [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
      }
      if (right > left && bottom > top) boxes.push({ node, name, left, right, top, bottom });
    }
  }
  const floating = [...root.querySelectorAll(".form-actions, .preset-table th")];
  for (const bar of floating) bar.style.position = "static";
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const range = new Range();
    range.selectNode(texts.currentNode);
    // A line's box is taller than its letters.
    const inked = [...range.getClientRects()].map(({ x, y, width, height }) =>
      new DOMRect(x, y + height / 5, width, height * 0.6));
    const { data, parentElement } = texts.currentNode;
    if (data.trim()) note(parentElement, inked, data.slice(0, 30));
  }
  const drawn = "button, .button, .qr, .cup, .die, .hint, .glyph, .room-code b, .field input";
  for (const node of root.querySelectorAll(`${drawn}, .scrubber-track b`)) {
    note(node, [node.getBoundingClientRect()], `<${node.tagName} ${node.classList}>`);
  }
  for (const bar of floating) bar.style.position = "";
  const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
  const spills = (inner, outer) =>
    outer.name[0] === "<" && (inner.left < outer.left - 2 || inner.right > outer.right + 2);
  const clash = (a, b) =>
    a.node.contains(b.node) || b.node.contains(a.node)
      ? (a.node.contains(b.node) && spills(b, a)) || (b.node.contains(a.node) && spills(a, b))
      : shared(a, b, "left", "right") > 2 && shared(a, b, "top", "bottom") > 2;
  return boxes.flatMap((a, index) => [
    ...(a.left < -1 || a.right > innerWidth + 1 ? [`${a.name} | the window`] : []),
    ...boxes.slice(index + 1).filter((b) => clash(a, b)).map((b) => `${a.name} | ${b.name}`),
  ]);
}"""
OVERFLOW = """() => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  return { x: scrollWidth - innerWidth, y: scrollHeight - innerHeight };
}"""


class Player:
    def __init__(self, url, name=None):
        self.http = http_client(f"{url}/api/v1")
        self.credentials = self.post("/auth/guest", name=name)
        self.id = self.credentials["user"]["id"]
        self.http.headers["Authorization"] = f"Bearer {self.credentials['token']}"

    def get(self, path, **query):
        return self.http.get(path, params=query).raise_for_status().json()

    def post(self, path, **body):
        return self.http.post(path, json=body).raise_for_status().json()

    def start(self, **setup):
        """Start a game that this player opens, and return its id."""
        setup["rules"] = {"first_opener": "host", **setup.get("rules", {})}
        game = self.post("/games", **setup)["id"]
        self.post(f"/games/{game}/start")
        return game

    def events(self, game, kind):
        events = self.get(f"/games/{game}/events")["results"]
        return [event["data"] for event in events if event["type"] == kind]


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def registered(url, name):
    player = Player(url)
    player.login = {"username": f"u{secrets.token_hex(6)}", "password": secrets.token_hex(12)}
    player.credentials = player.post("/auth/register", **player.login)
    player.http.headers["Authorization"] = f"Bearer {player.credentials['token']}"
    player.credentials["user"] = player.http.patch("/me", json={"name": name}).json()
    return player


def duel(winner, loser, preset="basic"):
    """A game of one die each, in which the loser challenges a true call."""
    game = started_room(winner, loser, dice=1, preset=preset, rules={"first_opener": "host"})
    [face] = winner.get(f"/games/{game}")["hand"]
    winner.post(f"/games/{game}/call", quantity=1, face=face)
    loser.post(f"/games/{game}/challenge")
    return game


def started_room(host, *guests, **setup):
    room = host.post(
        "/games", mode="online", **{"seats": 1 + len(guests), "turn_seconds": 600} | setup
    )
    for guest in guests:
        guest.post(f"/rooms/{room['code']}/join")
    host.post(f"/games/{room['id']}/start")
    return room["id"]


class Visitor:
    def __init__(self, context, origin):
        self.context = context
        self.origin = origin
        self.requests = []
        self._errors = []
        self._expected = []
        context.on("request", lambda request: self.requests.append(request))
        context.on("weberror", lambda failure: self._errors.append(str(failure.error)))
        context.on("console", self._note)
        self.page = context.new_page()

    def _note(self, message):
        if message.type == "error":
            self._errors.append(f"{message.text} {message.location['url']}")

    def expect_errors(self, pattern):
        """Chromium logs each refused or failed request; name those that the test provokes."""
        self._expected.append(pattern)

    def faults(self):
        foreign = [r.url for r in self.requests if not r.url.startswith(f"{self.origin}/")]
        errors = [e for e in self._errors if not any(re.search(p, e) for p in self._expected)]
        return foreign + errors

    def sign_in(self, player):
        saved = json.dumps(json.dumps(player.credentials))
        self.context.add_init_script(
            f"if (location.host && !localStorage.length) "
            f"localStorage.setItem('liarsdice.credentials', {saved})"
        )

    @property
    def game(self):
        self.page.wait_for_url("**/g/*")
        return re.search(r"/g/([\w-]+)", self.page.url)[1]

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.page.get_by_role("link", name=name)

    def confirm(self, name):
        """Press a button that asks first, and say yes."""
        self.button(name).click()
        dialog = self.page.get_by_role("dialog", name=name)
        dialog.get_by_role("button", name=name).click()

    def choose(self, group, option):
        radios = self.page.get_by_role("group", name=group, exact=True)
        radios.get_by_role("radio", name=re.compile(f"^{option}")).check()

    def submit(self, title, **fields):
        form = self.page.get_by_role("form", name=title)
        for name, value in fields.items():
            form.locator(f"[name={name}]").fill(value)
        form.get_by_role("button", name=title).click()

    def choose_language(self, name):
        self.page.locator(".language-menu > button").click()
        self.button(name).click()

    def press(self, *keys):
        for key in keys:
            self.page.wait_for_function(SETTLED)
            self.page.keyboard.press(key)

    def sees(self, text):
        shown = self.page.get_by_text(text).and_(self.page.locator(":not(.announcer)"))
        expect(shown.first).to_be_visible()

    def settle(self):
        """Wait until the table has its answer to every command."""
        expect(self.page.locator(".table")).to_have_attribute("data-busy", "false")

    def stop_the_clock(self):
        """From now on, time passes in a page opened with `clock` only by `page.clock.run_for`."""
        # A running clock can only be paused ahead, and that jump would time out the page's stream.
        now = int(time.time())
        self.page.clock.set_fixed_time(now)
        self.page.clock.pause_at(now)

    def sent(self, ending):
        return [r for r in self.requests if r.url.partition("?")[0].endswith(ending)]

    def load_fonts(self):
        """Until they arrive, text has another font's size."""
        self.page.evaluate("() => document.fonts.ready.then(() => {})")

    def box(self, locator):
        locator.wait_for()
        self.load_fonts()
        return locator.bounding_box()

    def overflow(self):
        self.load_fonts()
        return self.page.evaluate(OVERFLOW)

    def overlaps(self):
        self.load_fonts()
        return self.page.evaluate(OVERLAPS)

    def check_screen(self):
        """No serious axe-core finding, no small touch target and no sideways scrolling."""
        expect(self.page.locator(".loading")).to_have_count(0)
        self.load_fonts()
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        assert self.page.evaluate(RUN_AXE) == []
        assert self.page.evaluate(SMALL_TARGETS) == []
        assert self.overflow()["x"] <= 0

    def play_to_the_end(self, *others):
        """Open with the lowest call and challenge everything else, by key, until someone wins."""
        pages = [self.page, *(other.page for other in others)]
        for _ in range(MOST_STEPS):
            if all(page.locator(".winner").count() for page in pages):
                return
            if not [page for page in pages if take_a_step(page)]:
                self.page.wait_for_timeout(50)
        raise AssertionError("The game did not end.")


def take_a_step(page):
    button = page.evaluate(NEXT_BUTTON)
    if button == "Reveal my dice":
        page.get_by_role("button", name=button).press("Enter")
        expect(page.locator(".hand .die").first).to_be_visible()
    elif button:
        for key in {"Challenge & reveal": ["c"], "Sixes": ["6", "Enter"]}.get(button, ["Enter"]):
            page.keyboard.press(key)
    return button

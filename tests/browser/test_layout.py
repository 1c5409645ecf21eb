"""Nothing is drawn over anything else on a low screen, on a narrow one, or with large text."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import DESKTOP, PHONE, started_room

SCREENS = {
    "low": ({"width": 640, "height": 360}, "100%"),
    "narrow": ({"width": 320, "height": 568}, "100%"),
    "phone": (PHONE, "100%"),
    "phone with large text": (PHONE, "200%"),
    "desktop": (DESKTOP, "100%"),
    "desktop with large text": (DESKTOP, "200%"),
}
SET_TEXT_SIZE = "(size) => { document.documentElement.style.fontSize = size; }"
LONG_NAME = "Wilhelmina Featherstone"


def overlaps(visitor):
    """What overlaps on each screen, for those on which something does."""
    found = {}
    expect(visitor.page.locator(".loading")).to_have_count(0)
    for name, (viewport, text_size) in SCREENS.items():
        visitor.page.set_viewport_size(viewport)
        visitor.page.evaluate(SET_TEXT_SIZE, text_size)
        found[name] = visitor.overlaps()
    return {name: pairs for name, pairs in found.items() if pairs}


def test_the_check_sees_an_overlap(visit):
    visitor = visit("/privacy")
    visitor.page.locator("h2").nth(1).evaluate("(heading) => heading.style.marginTop = '-50px'")
    assert visitor.overlaps()


@pytest.mark.slow
def test_the_pages_around_a_game(visit, new_player):
    host = new_player(LONG_NAME)
    room = host.post("/games", mode="online")
    new_player("Guest with a long name").post(f"/rooms/{room['code']}/join")
    visitor = visit("/", player=host)
    found = {}
    for path, text in {
        "/": "Continue",
        f"/g/{room['id']}": "Copy link",
        "/new/room": "Perudo",
        "/join": "Open rooms",
        "/rules": "Perudo",
        "/account": "Delete account",
        "/history": "In lobby",
        f"/u/{host.id}": "Unrated",
    }.items():
        visitor.page.goto(path)
        visitor.sees(text)
        found[path] = overlaps(visitor)
    assert {where: screens for where, screens in found.items() if screens} == {}


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["perudo", "chui_niu"])
def test_a_full_table_from_the_hint_to_the_review(visit, new_player, moderate, preset):
    players = [new_player(f"{number} {LONG_NAME}"[:24]) for number in range(6)]
    first, second, *_ = players
    game = started_room(*players, preset=preset, hints=True, rules={"first_opener": "host"})
    first.post(f"/games/{game}/call", quantity=27, face=6, pure=preset == "chui_niu")
    visitor = visit(f"/g/{game}", player=second)
    found = {}

    visitor.button("Hint").click()
    visitor.button("Sixes").click()
    visitor.sees("chance of at least")
    found["hint"] = overlaps(visitor)
    visitor.button("Settings").click()
    found["settings"] = overlaps(visitor)
    visitor.button("Continue").click()

    revealed = second.post(f"/games/{game}/challenge")
    visitor.page.route("**/stream?*", lambda route: None)  # Or the next round would start.
    visitor.page.route(f"**/games/{game}", lambda route: route.fulfill(json=revealed))
    visitor.page.reload()
    visitor.sees("You challenged.")
    found["reveal"] = overlaps(visitor)
    visitor.page.unroute_all(behavior="ignoreErrors")

    moderate(f"store.execute({game!r}, Void())")
    visitor.page.goto(f"/g/{game}")
    visitor.button("Next move").click()
    expect(visitor.page.locator(".scrubber-marks .glyph").first).to_be_visible()
    found["replay"] = overlaps(visitor)
    visitor.link("Review").click()
    visitor.sees("Move by move")
    found["review"] = overlaps(visitor)
    assert {where: screens for where, screens in found.items() if screens} == {}


@pytest.mark.parametrize("locale", ["en", "ja"])
def test_the_panels_of_a_shared_device(visit, new_player, locale):
    player = new_player()
    game = player.start(mode="pass_and_play", dice=1, preset="wild_ones")
    visitor = visit(f"/g/{game}", player=player, locale=locale)
    found = {}
    for panel, commands in {
        ".handover": [],
        ".panel:not(.handover)": [("pause", {})],
        ".end": [("resume", {}), ("call", {"quantity": 2, "face": 6}), ("challenge", {})],
    }.items():
        for command, body in commands:
            player.post(f"/games/{game}/{command}", **body)
        expect(visitor.page.locator(panel)).to_be_visible()
        found[panel] = overlaps(visitor)
    assert {where: screens for where, screens in found.items() if screens} == {}


@pytest.mark.slow
def test_a_full_table_on_a_phone_on_its_side_needs_no_scrolling(visit, new_player):
    first, player, *others = (new_player(f"{number} {LONG_NAME}"[:24]) for number in range(6))
    game = started_room(first, player, *others, preset="perudo", rules={"first_opener": "host"})
    first.post(f"/games/{game}/call", quantity=8, face=6)
    visitor = visit(f"/g/{game}", player=player, viewport=SCREENS["low"][0])
    others[-1].post(f"/games/{game}/leave")
    visitor.sees("A player left")
    assert (visitor.overflow(), visitor.overlaps()) == ({"x": 0, "y": 0}, [])

    game = player.start(seats=6, preset="perudo")
    visitor.page.goto(f"/g/{game}")
    place = visitor.box(visitor.button("Make call"))
    visitor.button("Hint").click()
    visitor.sees("Expected count")
    assert visitor.box(visitor.button("Make call")) == place
    assert visitor.overflow() == {"x": 0, "y": 0}

    player.post(f"/games/{game}/call", quantity=30, face=6)
    expect(visitor.page.locator(".hands .die")).to_have_count(30)
    assert visitor.overflow() == {"x": 0, "y": 0}

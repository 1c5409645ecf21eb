"""The guided round, drills, the daily position, insights and the solo rating."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import wait_until

pytestmark = pytest.mark.slow

SHARE = "navigator.share = async (shared) => { window.shared = shared }"
LANGUAGES = ("en-GB", "ja", "zh-CN")


def lose_by_impossible_calls(host, other):
    """In every round, the host calls all the dice of a face that its hand rules out."""
    setup = {"seats": 2, "preset": "basic", "pace": "instant", "turn_seconds": 600}
    room = host.post("/games", mode="online", rules={"first_opener": "host"}, **setup)
    other.post(f"/rooms/{room['code']}/join")
    url = f"/games/{room['id']}"
    view = host.post(f"{url}/start")
    while view["status"] == "playing":
        # A small call first, so that five games have moves enough to go by.
        host.post(f"{url}/call", quantity=1, face=2)
        other.post(f"{url}/call", quantity=1, face=3)
        face = 5 if view["hand"][0] == 6 else 6
        host.post(f"{url}/call", quantity=view["legal"]["max_quantity"], face=face)
        other.post(f"{url}/challenge")
        view = host.get(url)
    return room["id"]


def look_over(visitor):
    visitor.check_screen()
    assert visitor.overlaps() == []


def challenge(visitor):
    visitor.page.locator("[data-shortcut=C]").click()
    expect(visitor.page.locator(".drill-answer")).to_be_visible()


def call(visitor):
    visitor.page.locator(".faces button:enabled").first.click()
    visitor.button("Make call").click()


def set_daily(visitor, daily):
    """So that no test depends on the day, or on whether midnight passes."""
    visitor.page.route("**/api/v1/drills/daily", lambda route: route.fulfill(json=daily))


def test_the_rules_lead_into_a_guided_round(visit):
    visitor = visit("/rules")
    page, guide = visitor.page, visitor.page.get_by_role("region", name="Guide")
    visitor.button("Play a guided round").dblclick()
    expect(guide).to_contain_text("tap that face to begin")
    assert len(visitor.sent("/games")) == 1
    page.reload()
    page.locator(".hand button").first.click()
    expect(guide).to_contain_text("then press Make call")
    look_over(visitor)
    assert visitor.overflow()["y"] <= 0
    visitor.button("Make call").click()
    expect(guide).to_contain_text(re.compile("It called|The dice are counted"))
    if "It called" in guide.inner_text():
        visitor.button("Challenge & reveal").click()
    expect(guide).to_contain_text("The dice are counted")
    look_over(visitor)
    visitor.button("Next round").click()
    visitor.sees("Round 2")
    expect(guide).to_have_count(0)


def test_the_guide_waits_through_a_pause_and_can_be_skipped_for_good(visit):
    visitor = visit("/rules")
    visitor.button("Play a guided round").click()
    visitor.sees("tap that face to begin")
    visitor.press("p")
    expect(visitor.page.locator(".guide")).to_have_count(0)
    visitor.settle()
    visitor.button("Resume").first.click()
    visitor.button("Skip").click()
    visitor.page.reload()
    visitor.sees("Round 1")
    expect(visitor.page.locator(".guide")).to_have_count(0)


def test_a_newcomer_practises_a_theme(visit):
    visitor = visit("/practice")
    page = visitor.page
    visitor.link("The last die").click()
    visitor.sees("The last die, grade 1")
    expect(page.locator(".hand .die")).to_have_count(1)
    first = page.url
    visitor.press("p", "c")
    visitor.sees("You challenged")
    page.reload()
    visitor.sees("You challenged")
    visitor.button("Next position").click()
    expect(page.locator(".controls")).to_be_visible()
    assert page.url != first
    page.locator(".faces button:enabled").first.click()
    visitor.button("Make call").dblclick()
    visitor.sees("You called")
    assert len(visitor.sent("/answer")) == 2
    page.go_back()
    visitor.sees("By theme")


def test_the_daily_result_outlasts_a_lost_answer_and_a_second_tab(visit, new_player):
    player = new_player()
    visitor, second = visit("/", player=player, script=SHARE), visit("/", player=player)
    daily = player.get("/drills/daily")
    for tab in (visitor, second):
        set_daily(tab, daily)
    second.link("Daily position").click()
    expect(second.page.locator(".controls")).to_be_visible()
    visitor.expect_errors("ERR_FAILED")
    visitor.page.route("**/answer", lambda route: (route.fetch(), route.abort()), times=1)
    visitor.link("Daily position").click()
    challenge(visitor)
    visitor.button("Share result").click()
    shared = visitor.page.evaluate("shared")
    assert re.search(r"daily position \d{4}-\d\d-\d\d: [🟩🟥]", shared["text"])
    assert "hallenge" not in shared["text"]
    assert shared["url"].endswith("/daily")

    call(second)
    second.sees("You challenged")


def test_a_habit_leads_to_its_example_a_second_try_and_a_drill(visit, new_player):
    player, other = new_player(), new_player("Other")
    visitor = visit("/insights", player=player)
    page = visitor.page
    visitor.sees("Finish about 5 more games")
    for _ in range(5):
        lose_by_impossible_calls(player, other)
    wait_until(lambda: (found := player.get("/me/insights"))["games"] + found["pending"] == 5)
    page.reload()
    visitor.sees("You make calls that your own dice rule out.")
    visitor.sees("A trend needs 5 more games.")
    for locale in LANGUAGES:
        reader = visit("/insights", player=player, locale=locale)
        expect(reader.page.locator(".habit").first).to_be_visible()
        look_over(reader)

    page.locator(".habit", has_text="rule out").get_by_role("link", name="Example 1").click()
    visitor.link("Try again").click()
    visitor.sees("Player 2")
    challenge(visitor)
    visitor.button("Try another move").click()
    expect(visitor.button("Challenge & reveal")).to_be_enabled()
    visitor.link("Review").click()
    expect(page.locator(".reviewed-moves .try-again").first).to_be_visible()

    page.goto("/drills/next")
    visitor.sees("From one of your games")
    call(visitor)  # The mistake may have been an opening, with nothing to challenge.
    visitor.button("See what happened").click()
    expect(page.locator(".try-again")).to_be_visible()
    page.go_back()
    visitor.sees("This position returns on")


def test_a_rated_game_shows_its_change_and_leaving_warns_of_the_loss(visit):
    visitor = visit("/new/computer")
    page = visitor.page
    visitor.choose("Starting dice", "1")
    page.get_by_role("checkbox", name="Rated game").check()
    visitor.button("Start game").click()
    visitor.sees("· Rated")
    expect(visitor.button("Hint")).to_have_count(0)
    visitor.play_to_the_end()
    expect(page.locator(".solo-change")).to_have_text(re.compile(r"Solo rating \d+ [+−]\d+"))
    look_over(visitor)

    visitor.button("Rematch").click()
    # If the CPU opens, a pause sent as it moves is refused once, which the console logs.
    expect(page.locator(".controls")).to_have_attribute("data-active", "true")
    visitor.button("Settings").click()
    visitor.button("Leave game").click()
    visitor.sees("leaving it counts as a loss")

    page.goto("/leaderboard/solo")
    page.locator("[data-own=true] a").click()
    visitor.sees("1 rated game")
    expect(page.locator(".profile-rating")).to_contain_text("Unrated")
    look_over(visitor)


@pytest.mark.parametrize("locale", LANGUAGES)
def test_each_screen_fits_a_phone(visit, new_player, locale):
    player = new_player()
    visitor = visit("/practice", player=player, locale=locale)
    page, graded = visitor.page, player.get("/me/drills/next")
    set_daily(visitor, player.get("/drills/daily") | {"view": graded["view"]})
    for path, ready in [("/practice", ".tile"), ("/leaderboard/solo", ".anchors dd")]:
        page.goto(path)
        expect(page.locator(ready).first).to_be_visible()
        look_over(visitor)
    for path in ("/drills/next?theme=exact", "/daily"):
        page.goto(path)
        expect(page.locator(".controls")).to_be_visible()
        look_over(visitor)
        assert visitor.overflow()["y"] <= 0
        challenge(visitor)
        look_over(visitor)
    page.set_viewport_size({"width": 320, "height": 568})
    for path in ("/history", "/leaderboard"):
        page.goto(path)
        tabs = page.locator(".tabs a")
        expect(tabs.first).to_be_visible()
        visitor.load_fonts()
        assert len({tab.bounding_box()["y"] for tab in tabs.all()}) == 1

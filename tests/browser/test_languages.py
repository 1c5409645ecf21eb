"""The language menu, and the loading of catalogues."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import ENDLESS

pytestmark = pytest.mark.slow

ENGLISH, JAPANESE = "Everyone is lying. Probably.", "そのコール、ホント"
NARROWEST = {"width": 320, "height": 568}
CHOSE_JAPANESE = """if (location.host) localStorage["liarsdice.language"] ??= '"ja"'"""
NOTE_HEADLINES = """window.headlines = new Set();
new MutationObserver(() => headlines.add(document.querySelector("h1")?.textContent))
  .observe(document, { subtree: true, childList: true, characterData: true });"""


def catalogues_fetched(visitor):
    return re.findall(r"/([a-z]+)-\w+\.json", " ".join(request.url for request in visitor.requests))


def test_the_menu_works_by_keyboard_and_the_choice_reaches_other_tabs_and_visits(visit):
    visitor = visit("/", viewport=NARROWEST, script=NOTE_HEADLINES)
    page, menu = visitor.page, visitor.button("Language")
    menu.press("Enter")
    expect(visitor.button("English")).to_have_attribute("aria-current", "true")
    expect(visitor.button("日本語")).to_be_in_viewport(ratio=1)
    visitor.check_screen()
    visitor.press("Tab", "Escape")
    expect(menu).to_be_focused()
    expect(menu).to_have_attribute("aria-expanded", "false")
    assert catalogues_fetched(visitor) == ["en"]

    other_tab = visitor.context.new_page()
    other_tab.goto("/")
    expect(other_tab.locator("h1")).to_have_text(ENGLISH)
    visitor.press("Enter", "Tab", "Tab", "Enter")
    expect(visitor.button("言語")).to_be_focused()
    expect(other_tab.locator("h1")).to_contain_text(JAPANESE)
    assert visitor.overflow()["x"] <= 0

    visitor.requests.clear()
    page.reload()
    visitor.sees(JAPANESE)
    assert not page.evaluate("english => headlines.has(english)", ENGLISH)
    assert catalogues_fetched(visitor) == ["ja"]


def test_a_catalogue_that_cannot_load_gives_english_or_a_way_to_try_again(visit):
    visitor = visit("/", script=CHOSE_JAPANESE)
    page = visitor.page
    visitor.expect_errors(r"ERR_FAILED.*\.json")
    visitor.sees(JAPANESE)

    page.route("**/*.json", lambda route: route.abort())
    page.reload()
    visitor.sees("サーバーに接続できません。")
    page.route("**/en-*.json", lambda route: route.continue_())
    visitor.button("再読み込み").click()
    visitor.sees(ENGLISH)
    visitor.sees("日本語 could not be loaded.")
    expect(page.locator("html")).to_have_attribute("lang", "en")

    page.unroute_all()
    visitor.choose_language("日本語")
    visitor.sees(JAPANESE)


def test_nothing_under_the_menu_takes_its_keys_or_a_second_tap(visit, new_player):
    player = new_player()
    visitor = visit(f"/g/{player.start()}", player=player, moment=ENDLESS)
    page = visitor.page
    visitor.button("Make call").wait_for()
    draft = page.locator(".dock").inner_html()
    visitor.button("Language").click()
    visitor.press("4")
    visitor.settle()
    assert page.locator(".dock").inner_html() == draft

    page.goto("/history")
    visitor.button("Language").click()
    visitor.button("日本語").dblclick()
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    assert page.url.endswith("/history")

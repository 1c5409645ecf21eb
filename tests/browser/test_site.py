"""What the operator sets, as a player sees it."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

NEWS = "<b>Down</b> at nine. " + "long" * 30


@pytest.fixture
def set_site(moderate, live_stack):
    yield lambda **fields: moderate("from games.models.site import Site", f"Site.write(**{fields})")
    live_stack.sql("DELETE FROM games_site RETURNING id")


def test_an_open_page_hears_of_an_announcement_and_of_maintenance(visit, set_site):
    visitor = visit("/rules")
    page = visitor.page
    page.clock.install()
    with page.expect_response("**/status") as first:
        page.goto("/new/computer")
    first.value.finished()
    set_site(announcement=NEWS, accepting_games=False, operator_name="Dice Club", terms="Be kind.")
    page.clock.fast_forward(60_000)
    visitor.sees(NEWS)
    visitor.sees("Running games go on")
    visitor.check_screen()

    visitor.expect_errors("503")
    page.locator("form button[type=submit]").click()
    visitor.sees("No new game can start during maintenance")
    assert len([each for each in visitor.sent("/games") if each.method == "POST"]) == 1

    visitor.button("Dismiss the announcement").click()
    page.goto("/privacy")
    for text in ("Dice Club", "Be kind.", "Running games go on"):
        visitor.sees(text)
    expect(page.get_by_text(NEWS)).to_have_count(0)
    set_site(announcement="We are back.", accepting_games=True)
    page.clock.fast_forward(60_000)
    visitor.sees("We are back.")
    expect(page.get_by_text("Running games go on")).to_have_count(0)

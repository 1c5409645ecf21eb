"""From a player's report to a ban, with all three people at their screens."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import DESKTOP

PASSWORD = "three fours, honestly"
MARKUP = "<img src=x>"


def appoint_moderator(stack, player):
    player.post("/auth/register", username=f"mod-{player.id}", password=PASSWORD)
    stack.sql("UPDATE accounts_user SET is_staff = true WHERE id = %s RETURNING id", [player.id])
    stack.sql(
        "INSERT INTO accounts_user_groups (user_id, group_id)"
        " SELECT %s, id FROM auth_group WHERE name = 'Moderator' RETURNING id",
        [player.id],
    )
    return f"mod-{player.id}"


@pytest.mark.slow
def test_a_report_is_followed_through_to_a_ban(visit, new_player, live_stack):
    ann, rude = new_player("Ann"), new_player(MARKUP)
    room = ann.post("/games", mode="online", seats=2, turn_seconds=600)
    rude.post(f"/rooms/{room['code']}/join")
    ann.post(f"/games/{room['id']}/start")
    reporter, offender = (visit(f"/g/{room['id']}", player=who) for who in (ann, rude))
    offender.settle()
    offender.expect_errors("403")

    reporter.button("Report").click()
    reporter.choose("Reason", "Offensive name")
    reporter.page.get_by_label("What happened?").fill("That name again")
    reporter.button("Send report").click()
    reporter.sees("A moderator will look at your report")

    moderator = visit("/admin/", viewport=DESKTOP)
    page = moderator.page
    page.get_by_label("Username").fill(appoint_moderator(live_stack, new_player()))
    page.locator("[name=password]").fill(PASSWORD)
    moderator.press("Enter")
    moderator.link("Open reports").click()
    page.get_by_text("Filters").first.click()
    page.get_by_label("Offensive name").check()
    page.get_by_role("button", name="Apply Filters").click()
    page.wait_for_url("**reason__exact=name**")
    row = page.get_by_role("row").filter(has_text=room["id"][:8])
    expect(row).to_contain_text(MARKUP)
    row.get_by_role("link", name="Report").click()
    moderator.sees("That name again")

    moderator.link(re.compile("^Ban$")).click()
    page.get_by_label("Length").select_option(label="A day")
    page.get_by_label("Reason").fill("Offensive name, twice")
    page.get_by_label("I have read").check()
    moderator.button("Ban").click()
    moderator.sees("The player is banned.")

    # Neither of them reloads.
    offender.sees("Offensive name, twice")
    reporter.sees("A player was banned. CPU 1 took the seat.")

    moderator.link("Resolve").click()
    page.get_by_label("Note").fill("Banned for a day")
    moderator.button("Resolve").click()
    moderator.sees("The report is resolved.")
    moderator.link("Moderation log").click()
    moderator.sees("Banned a player")
    moderator.sees("Banned for a day")

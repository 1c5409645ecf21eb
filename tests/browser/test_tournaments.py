"""A club night: an organiser and three players, each in a browser of their own."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import DESKTOP, MOST_STEPS, take_a_step, wait_until
from tests.browser.test_invitations import lose_the_answer

pytestmark = pytest.mark.slow

SETUP = {"dice": 1, "preset": "basic", "turn_seconds": 600}


def ranking(visitor, title="Standings"):
    return visitor.page.get_by_role("region", name=title).locator("tbody tr")


def enter(visitor, name):
    visitor.page.get_by_label("Your name").fill(name)
    visitor.button("Enter the tournament").click()
    visitor.sees("You are in.")


def play_until(condition, *visitors):
    for _ in range(MOST_STEPS):
        if condition():
            return
        if not [visitor for visitor in visitors if take_a_step(visitor.page)]:
            visitors[0].page.wait_for_timeout(100)
    raise AssertionError("The round did not end.")


def has_finished(player, game):
    """Make the player's move, if it is their turn."""
    view = player.get(game)
    if view["legal"] and view["legal"]["challenge"]:
        player.post(f"{game}/challenge")
    elif view["legal"]:
        player.post(f"{game}/call", quantity=2, face=6)
    return view["status"] == "finished"


def tournament_of(organiser, players, **plan):
    made = organiser.post("/tournaments", name="Cup", rounds=3, setup=SETUP, **plan)
    for player in players:
        player.post(f"/tournaments/{made['id']}/join")
    return made, f"/tournaments/{made['id']}"


def test_an_organiser_and_three_players_go_through_two_rounds(visit, new_player):
    olga = visit("/", player=new_player("Olga", account=True), viewport=DESKTOP)
    olga.link("Run a tournament").click()
    olga.page.get_by_label("Name of the tournament").fill("Friday <b>night")
    olga.page.get_by_label("Rounds").fill("2")
    olga.choose("Players at a table", "3")
    olga.choose("Starting dice", "1")
    olga.choose("Seconds per turn", "180")
    olga.check_screen()
    olga.expect_errors("ERR_FAILED .*/tournaments")
    olga.page.route("**/api/v1/tournaments", lose_the_answer, times=1)
    olga.button("Create tournament").click()
    expect(olga.page.get_by_role("heading", level=1)).to_have_text("Friday <b>night")
    link = olga.page.locator(".invite-link").inner_text()

    ann, bob, cat = players = visit(link), visit(link), visit("/join")
    cat.page.get_by_label("Room code").fill(" ".join(link[-6:].lower()))
    cat.button("Join").click()
    cat.page.wait_for_url(link)
    ann.check_screen()
    for player, name in zip(players, ("Ann", "Bob", "Cat"), strict=True):
        enter(player, name)
        player.expect_errors("409 .*/continue")  # Pressed just as the others finished the game.
    olga.sees("3 players")
    olga.check_screen()
    bob.page.goto("/rules")
    olga.confirm("Start the tournament")

    [first] = {player.game for player in players}
    olga.button("Hold the next round").click()
    expect(olga.page.locator(".dice-left")).to_have_count(3)
    olga.check_screen()
    play_until(lambda: all("/t/" in player.page.url for player in players), *players)
    for visitor in (olga, *players):
        expect(ranking(visitor).locator("td:nth-child(3)")).to_have_text(["60", "30", "0"])
    ann.sees("holding the next round")
    ann.check_screen()
    assert ann.overlaps() == []
    cat.page.reload()
    olga.button("Let the next round start").click()

    assert len({player.game for player in players} - {first}) == 1
    ann.page.go_back()
    ann.link("Go to your table").first.click()
    play_until(olga.page.locator(".podium").count, *players)
    for player in players:
        expect(player.page.locator(".podium bdi")).to_have_count(3)
    ann.sees(re.compile(r"You are \d"))
    ann.check_screen()
    with olga.page.expect_download() as saved:
        olga.button("Download CSV").click()
    rows = Path(saved.value.path()).read_text("utf-8-sig").splitlines()[1:]
    assert sum(float(row.split(",")[2]) for row in rows) == 180

    olga.page.get_by_label("Round to show").select_option("1")
    expect(olga.link("Replay: Table 1")).to_have_attribute("href", f"/g/{first}")
    bob.page.goto(f"/g/{first}")
    expect(bob.button("Standings")).to_be_visible()
    expect(bob.button("Rematch")).to_have_count(0)
    olga.button("Run it again").click()
    olga.button("Create tournament").click()
    expect(ranking(olga, "Season")).to_have_count(3)
    ann.link("Go to the next night").click()
    expect(ann.button("Enter the tournament")).to_be_visible()
    olga.page.goto("/tournaments")
    expect(olga.link("Friday <b>night")).to_have_count(2)
    olga.check_screen()


def test_a_player_is_paused_comes_back_and_is_removed_while_the_room_watches(visit, new_player):
    olga, ann, bob, cat = new_player("Olga", account=True), *map(new_player, ("Ann", "Bob", "Cat"))
    made, path = tournament_of(olga, (ann, bob, cat), table_size=3)
    screen = visit(f"/t/{made['id']}?view=screen", player=olga, viewport=DESKTOP)
    screen.sees("3 players")
    [table] = olga.post(f"{path}/start")["tables"]
    olga.post(f"{path}/hold")
    game = f"/games/{table['game']}"
    for player, action in ((bob, "leave"), (ann, "join"), (cat, "join")):
        player.post(f"{game}/{action}")
    screen.sees("Table 1")
    screen.check_screen()
    assert (screen.overflow()["y"], screen.overlaps()) == (0, [])
    ann.post(f"{game}/leave")
    wait_until(lambda: has_finished(cat, game))
    screen.sees("Paused")

    phone = visit(f"/t/{made['code']}", player=ann)
    phone.sees("You missed a whole round")
    phone.button(re.compile("I.m back")).click()
    phone.sees("You are in.")
    screen.link("Close").click()
    screen.button("Remove a player").click()
    screen.check_screen()
    screen.page.get_by_role("button", name=re.compile("Remove .?Ann")).click()
    screen.page.locator("dialog .danger").click()
    phone.sees("The organiser removed you")
    screen.confirm("End now")
    expect(phone.page.locator(".podium bdi")).to_have_text(["Cat"])


def test_whoever_loses_their_seat_goes_to_the_standings(visit, new_player):
    olga, ann, bob, cat = new_player("Olga", account=True), *map(new_player, ("Ann", "Bob", "Cat"))
    made, path = tournament_of(olga, (ann, bob, cat), table_size=3)
    [table] = olga.post(f"{path}/start")["tables"]
    for player in (ann, bob, cat):
        player.post(f"/games/{table['game']}/join")
    removed, leaver = (visit(f"/g/{table['game']}", player=player) for player in (ann, bob))
    removed.settle()
    olga.post(f"{path}/remove", user=ann.id)
    removed.sees("The organiser removed you")
    # Sent just as the CPU in Ann's seat opens, it is refused once and sent again.
    leaver.expect_errors("409 .*/leave")
    leaver.button("Settings").click()
    leaver.confirm("Leave game")
    leaver.page.wait_for_url(f"**/t/{made['id']}")


@pytest.mark.parametrize(("size", "tables"), [(4, 6), (6, 4)])
def test_the_big_screen_fits_its_tables_and_leaves_a_players_to_their_other_tab(
    visit, new_player, size, tables
):
    olga = new_player("Olga", account=True)
    players = [new_player() for _ in range(size * tables - 1)]
    made, path = tournament_of(olga, (olga, *players), table_size=size)
    projector = {"viewport": {"width": 1920, "height": 1080}, "locale": "ja"}
    screen = visit(f"/t/{made['code']}?view=screen", player=olga, **projector)
    [own] = [table for table in olga.post(f"{path}/start")["tables"] if olga.id in table["users"]]
    for player in (olga, *players):
        if player.id in own["users"]:
            player.post(f"/games/{own['game']}/join")
    expect(screen.page.locator(".table-card")).to_have_count(tables)
    for last in (".table-card", ".ranking tr"):
        expect(screen.page.locator(last).last).to_be_in_viewport(ratio=1)
    tab = screen.context.new_page()
    tab.goto("/rules")
    tab.wait_for_url("**/g/*")
    assert screen.page.url.endswith("view=screen")

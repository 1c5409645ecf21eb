"""The ways into a room: quick play, links and rematches, with a name and a login on the way."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import duel, started_room, wait_until
from tests.support.players import fill_listed_rooms

pytestmark = pytest.mark.slow

# Makes the page take any lobby for quick play's, without the real one's 20 seconds to race against.
STARTS_BY_ITSELF = """{
  const edit = (body) => body.replace('"starts_at":null', '"starts_at":"2999-01-01T00:00:00Z"');
  const [{ text }, { parse }] = [Response.prototype, JSON];
  Response.prototype.text = function () { return text.call(this).then(edit); };
  JSON.parse = (body) => parse(edit(body));
}"""


def test_quick_play_asks_for_a_name_sends_a_seed_and_back_frees_the_seat(
    visit, new_player, live_stack
):
    fill_listed_rooms(live_stack.url)
    player = new_player()
    visitor = visit("/", player=player)
    page = visitor.page
    page.get_by_role("button", name="Quick play").click()
    page.get_by_label("Your name").fill("Mika")
    visitor.check_screen()
    with page.expect_response("**/join") as seeded:
        visitor.button("Join").click()
    game = visitor.game
    visitor.sees("Starts by itself in")
    expect(page.locator(".seat-list")).to_contain_text("Mika")
    expect(visitor.button("Change set-up")).to_have_count(0)
    seed = seeded.value.request.post_data_json["client_seed"]
    assert player.events(game, "seed_set")[-1]["seed"] == seed

    with page.expect_response("**/games?resumable=*"):
        page.go_back()
    assert player.get(f"/games/{game}")["my_seats"] == []
    expect(visitor.link("Continue")).to_have_count(0)

    page.get_by_role("button", name="Quick play").click()
    visitor.button("Leave").click()
    visitor.sees("Play with people")
    assert len(visitor.sent("/leave")) == 2


def test_closing_a_shared_quick_lobby_frees_the_seat_until_the_page_is_back(visit, new_player):
    player, other = new_player("Ann"), new_player("Bo")
    game = player.post("/games", mode="online", listed=True)["id"]
    visitor = visit(f"/g/{game}", player=player, script=STARTS_BY_ITSELF)
    page = visitor.page
    visitor.sees("Starts by itself")
    page.reload()
    visitor.sees("Starts by itself")
    assert player.events(game, "player_left") == []

    other.post(f"/games/{game}/join")
    expect(page.locator(".seat-list li").nth(1)).to_contain_text("Bo")
    page.goto("about:blank")
    wait_until(lambda: player.events(game, "player_left"))
    page.goto(f"/g/{game}")
    expect(page.locator(".seat-list li").first).to_have_text("AnnYou")

    page.close(run_before_unload=True)
    wait_until(lambda: not player.get(f"/games/{game}")["my_seats"])
    other.post(f"/games/{game}/leave")


def test_a_name_given_on_the_way_in_or_in_the_lobby_reaches_every_screen(visit):
    host = visit("/new/room")
    host.page.get_by_label("Your name").fill("Ann")
    host.page.get_by_label("Rated game").uncheck()
    host.button("Create room").click()
    host.sees("Casual")
    link = host.page.locator(".invite-link").inner_text()
    guest = visit("/join")
    guest.page.get_by_label("Your name").fill("Bo")
    guest.page.get_by_label("Room code").fill(f"{link}?utm=x")
    guest.button("Join").click()
    expect(host.page.locator(".seat-list bdi").nth(1)).to_have_text("Bo")

    guest.sees("Waiting for the host")
    guest.page.get_by_label("Your name").fill("Bodil")
    guest.button("Save").click()
    for visitor in (guest, host):
        expect(visitor.page.locator(".seat-list bdi")).to_have_text(
            ["Ann", "Bodil", "Open seat", "Open seat"]
        )


def test_an_invitation_offers_log_in_and_comes_back(visit, new_player):
    room, member = new_player().post("/games", mode="online"), new_player("Cy", account=True)
    visitor = visit(f"/r/{room['code']}?utm=x")
    visitor.link("Log in").click()
    visitor.submit("Log in", **member.login)
    visitor.button("Join").click()
    expect(visitor.page.locator(".seat-list li").nth(1)).to_have_text("CyYou")
    assert member.get(f"/games/{room['id']}")["my_seats"] == [1]


def test_a_lobbys_own_link_offers_join_only_to_those_allowed_in(visit, new_player):
    host = new_player()
    game = host.post("/games", mode="online", seats=2)["id"]
    visitor = visit(f"/g/{game}")
    visitor.sees("You are watching.")
    expect(visitor.button("Join")).to_have_count(0)

    host.http.patch(f"/games/{game}", json={"listed": True}).raise_for_status()
    visitor.page.get_by_label("Your name").fill("Di")
    visitor.check_screen()
    visitor.button("Join").click()
    expect(visitor.page.locator(".seat-list li").nth(1)).to_have_text("DiYou")
    assert host.post(f"/games/{game}/start")["seeds"][1]


def test_a_rematch_shows_who_is_to_come_survives_a_leaver_and_can_be_watched(visit, new_player):
    ann, bo = new_player("Ann"), new_player("Bo")
    game = duel(ann, bo)
    first, second = (visit(f"/g/{game}", player=player) for player in (ann, bo))
    second.expect_errors("409.*/rematch")
    first.button("Rematch").click()
    expect(first.page.locator(".seat-list li").nth(1)).to_contain_text("BoStill to come")
    expect(first.page.locator(".invite")).to_have_count(0)
    first.check_screen()
    first.button("Leave").click()
    first.sees("Play with people")

    first.page.goto(f"/g/{game}")
    first.button("Join the rematch").click()
    first.sees("Still to come")
    second.button("Rematch").click()
    expect(second.page.locator(".seat-list bdi")).to_have_text(["Ann", "Bo"])
    rematch = second.game
    assert first.game == rematch

    second.button("Leave").click()
    second.sees("Play with people")
    ann.post(f"/games/{rematch}/start")
    second.page.goto(f"/g/{game}")
    second.button("Join the rematch").click()
    second.link("Watch").click()
    second.sees("You are watching")
    assert second.game == rematch


def test_a_held_seat_is_offered_by_its_link_and_starting_without_it_asks_first(visit, new_player):
    ann, bo = new_player("Ann"), new_player("Bo")
    rematch = ann.post(f"/games/{duel(ann, bo)}/rematch")["id"]
    host, guest = (visit(f"/g/{rematch}", player=player) for player in (ann, bo))
    guest.sees("A seat is held for you.")
    host.button("Start game").click()
    host.sees("Still to come: Bo.")
    host.button("Cancel").click()
    guest.confirm("No, thanks")
    expect(host.page.locator(".seat-list bdi")).to_have_text(["Ann", "Open seat"])


def test_a_signed_out_device_logs_in_and_both_its_tabs_get_the_seat(visit, new_player):
    member = new_player("Ann", account=True)
    game = started_room(member, new_player())
    visitor = visit(f"/g/{game}")
    visitor.sees("You are watching")
    other_tab = visitor.context.new_page()
    other_tab.goto(f"/g/{game}")
    expect(other_tab.get_by_text("Connected")).to_be_visible()

    visitor.link("Log in").click()
    visitor.submit("Log in", **member.login)
    for page in (visitor.page, other_tab):
        expect(page.locator(".hand .die")).to_have_count(5)

    visitor.expect_errors("401")
    visitor.page.goto("/account")
    visitor.button("Log out").click()
    expect(other_tab.locator(".notices")).to_contain_text("no longer logged in")
    visitor.submit("Log in", **member.login)
    expect(other_tab.locator(".notices")).to_have_text("")
    expect(other_tab.locator(".hand .die")).to_have_count(5)


def test_an_abandoned_lobby_has_no_former_players_in_its_empty_seats(visit, new_player):
    host = new_player()
    game = host.post("/games", mode="online")["id"]
    visitor = visit(f"/g/{game}")
    visitor.sees("Connected")
    host.post(f"/games/{game}/leave")
    visitor.sees("This game was abandoned")
    expect(visitor.page.locator("main")).not_to_contain_text("Former player")
    visitor.page.reload()
    visitor.page.get_by_role("main").get_by_role("link", name="Home").click()
    visitor.sees("Play with people")

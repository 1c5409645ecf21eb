"""Continue, on the home page."""

from playwright.sync_api import expect

from tests.browser.helpers import started_room


def test_continue_offers_games_still_mine_last_played_first_and_no_two_alike(visit, new_player):
    player = new_player()
    oldest, *others = (player.start(mode="pass_and_play") for _ in range(4))
    left = started_room(player, new_player())
    player.post(f"/games/{left}/leave")
    player.post(f"/games/{oldest}/call", quantity=1, face=2)

    visitor = visit("/", player=player)
    tiles = visitor.link("Continue")
    expect(tiles).to_have_count(3)
    offered = tiles.evaluate_all("links => links.map((link) => link.pathname)")
    assert offered == [f"/g/{game}" for game in (oldest, others[2], others[1])]
    assert len(set(tiles.all_inner_texts())) == 3
    visitor.check_screen()
    visitor.button("Show more").click()
    expect(tiles).to_have_count(4)


def test_a_list_that_fails_to_load_says_so_and_can_be_tried_again(visit, new_player):
    player = new_player()
    player.start()
    visitor = visit("/privacy", player=player)
    visitor.expect_errors("500")
    problem = {"code": "server_error", "detail": "The server failed."}
    visitor.page.route(
        "**/games?resumable=*", lambda route: route.fulfill(status=500, json=problem), times=1
    )
    visitor.link("Liar’s Dice").click()
    visitor.sees("Your unfinished games could not be loaded")
    visitor.button("Try again").click()
    expect(visitor.link("Continue")).to_be_visible()


def test_an_unknown_address_leads_home(visit):
    visitor = visit("/nope")
    visitor.expect_errors("404")
    visitor.sees("There is nothing under this cup")
    visitor.link("Home").click()
    visitor.sees("Play with people")

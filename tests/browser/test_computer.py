import json

from playwright.sync_api import expect

from tests.browser.helpers import wait_until


def test_a_newcomer_starts_in_two_taps_and_finds_the_game_again(visit):
    visitor = visit("/", has_touch=True)
    visitor.link("Play the computer").tap()
    expect(visitor.button("Start game")).to_be_in_viewport(ratio=1)
    visitor.button("Start game").tap()
    expect(visitor.page.locator(".hand .die")).to_have_count(5)
    visitor.sees("Basic · 2 players · 5 dice · CPU Normal")

    game = visitor.game
    visitor.page.goto("/")
    visitor.link("Continue").tap()
    assert visitor.game == game
    expect(visitor.page.locator(".hand .die")).to_have_count(5)


def test_a_whole_game_against_the_computer_and_a_rematch(visit, new_player):
    player = new_player()
    visitor = visit("/new/computer", player=player)
    visitor.choose("Opponents", "2")
    visitor.choose("Starting dice", "1")
    visitor.choose("CPU level", "Easy")
    visitor.choose("Rules", "Wild ones")
    visitor.button("Start game").click()
    game = visitor.game
    visitor.play_to_the_end()

    view = player.get(f"/games/{game}")
    winner = ["You", "CPU 1", "CPU 2"][view["winner"]]
    expect(visitor.page.locator(".winner")).to_have_text(f"{winner} won!")
    expect(visitor.page.locator(".announcer")).to_contain_text(f"{winner} won!")
    assert (view["preset"], view["cpu_level"], view["dice"]) == ("wild_ones", "easy", 1)
    witnessed = json.loads(visitor.page.evaluate("localStorage['liarsdice.witnessed']"))
    assert witnessed[game] == {"commitment": view["commitment"], "seed": view["seeds"][0]}
    assert len(view["seeds"][0]) == 32
    commands = [r for r in visitor.requests if r.method == "POST" and game in r.url]
    assert all("expected_version" in request.post_data_json for request in commands)
    assert len({request.headers["idempotency-key"] for request in commands}) == len(commands)
    visitor.check_screen()

    visitor.button("Rematch").click()
    expect(visitor.page.locator(".hand .die")).to_have_count(1)
    assert visitor.game == player.get(f"/games/{game}")["rematch"]


def test_a_player_who_is_out_steps_through_cpu_calls_or_skips_ahead(visit, new_player):
    player = new_player()
    game = player.start(seats=6, dice=1, cpu_level="easy")
    # The highest call must be challenged, and is true once in 46,656 games.
    player.post(f"/games/{game}/call", quantity=6, face=6)
    visitor = visit(f"/g/{game}", player=player)
    visitor.sees("You lost a die: the table held fewer than called. You went out.")

    visitor.button("Next round").click()
    visitor.sees("You are out")
    expect(visitor.page.locator(".call-list li")).to_have_count(1)
    visitor.button("Continue CPU").click()
    expect(visitor.page.locator(".call-list li:nth-child(2), .reveal")).to_be_visible()
    assert len(player.events(game, "cpu_cued")) == 1
    visitor.button("Skip to the end").click()
    visitor.sees("You came sixth of 6.")

    visitor.button("Rematch").click()
    expect(visitor.page.locator(".hand .die")).to_have_count(1)
    assert player.get(f"/games/{visitor.game}")["pace"] == "step"


def test_custom_rules_cannot_be_combined_impossibly(visit, new_player):
    player = new_player()
    visitor = visit("/new/computer", player=player)
    visitor.choose("Rules", "Custom")
    radio = visitor.page.get_by_role("radio", name="Halving")
    expect(radio).to_be_disabled()
    expect(visitor.page.get_by_role("radio", name="Palifico")).to_be_disabled()

    visitor.choose("Wild ones", "Always")
    radio.check()
    wilds = visitor.page.get_by_role("group", name="Wild ones")
    expect(wilds.get_by_role("radio", disabled=True)).to_have_count(3)
    visitor.sees("Halving needs ones that are always wild.")
    visitor.check_screen()
    visitor.button("Start game").click()
    rules = player.get(f"/games/{visitor.game}")["rules"]
    assert (rules["wild_ones"], rules["ones_rank"], rules["exact"]) == ("on", "halving", "off")


def test_the_form_offers_what_the_server_lists_and_completes_a_saved_set_up(visit, new_player):
    presets = new_player().get("/presets")
    options = {option["name"]: option for option in presets["options"]}
    options["exact"]["values"].remove("others_lose")
    presets["conflicts"][0]["when"] = {"next_opener": ["rotate"], "exact": ["regain"]}
    saved = json.dumps({"computer": {"preset": "custom", "rules": {"exact": "regain"}}})
    visitor = visit("/", script=f"if (location.host) localStorage['liarsdice.setups'] = {saved!r}")
    page = visitor.page
    page.route("**/presets?*", lambda route: route.fulfill(json=presets))
    visitor.link("Play the computer").click()
    exact = page.get_by_role("group", name="Exact", exact=True)
    expect(exact.locator("label")).to_have_text(["Off", "Win a die back"])
    expect(page.get_by_role("radio", name="In turn")).to_be_disabled()
    expect(page.get_by_role("radio", name="Palifico")).to_be_enabled()
    expect(page.get_by_role("radio", name="Loser")).to_be_checked()


def test_settings_pause_the_game_and_can_start_another(visit, new_player):
    player = new_player()
    game = player.start()
    visitor = visit(f"/g/{game}", player=player)
    visitor.button("Settings").click()
    visitor.settle()
    assert player.get(f"/games/{game}")["paused"] == "player"
    visitor.check_screen()
    visitor.button("Continue").click()
    visitor.sees("Your turn: pick a face")
    assert player.get(f"/games/{game}")["paused"] is None

    visitor.button("Settings").click()
    visitor.choose("Opponents", "3")
    visitor.confirm("Start new game")
    visitor.sees("4 players")
    assert player.get(f"/games/{game}")["status"] == "abandoned"


def test_settings_apply_the_pace_at_once_and_keep_other_changes_and_a_pause(visit, new_player):
    player = new_player()
    game = player.start()
    visitor = visit(f"/g/{game}", player=player)
    visitor.button("Pause").click()
    visitor.button("Settings").click()
    visitor.page.get_by_label("Move on automatically").check()
    visitor.choose("Opponents", "3")
    visitor.button("Continue").click()
    visitor.sees("This game keeps its set-up.")
    visitor.settle()
    view = player.get(f"/games/{game}")
    assert (view["pace"], view["paused"], len(view["seats"])) == ("auto", "player", 2)

    visitor.button("Settings").click()
    opponents = visitor.page.get_by_role("group", name="Opponents")
    expect(opponents.get_by_role("radio", name="3")).to_be_checked()


def test_a_game_that_moves_by_itself_waits_while_its_player_is_elsewhere(visit, new_player):
    player = new_player()
    game = player.start(pace="auto")
    visitor = visit(f"/g/{game}", player=player)
    page = visitor.page

    def paused():
        return player.get(f"/games/{game}")["paused"]

    for leave in (visitor.link("Liar’s Dice").click, lambda: page.goto("/privacy")):
        visitor.sees("Your turn: pick a face")
        leave()
        wait_until(paused)
        page.go_back()
        wait_until(lambda: not paused())

    # The player's own pause is theirs to lift.
    visitor.sees("Your turn: pick a face")
    visitor.button("Pause").click()
    visitor.sees("Nothing moves until you resume.")
    visitor.link("Liar’s Dice").click()
    visitor.link("Continue").click()
    visitor.sees("Nothing moves until you resume.")
    visitor.settle()
    assert paused() == "player"


def test_the_set_up_says_that_locking_needs_three_players(visit):
    visitor = visit("/new/computer")
    visitor.choose("Rules", "Perudo")
    warning = visitor.page.get_by_text("Locked rounds need three or more players")
    expect(warning).to_be_visible()
    visitor.choose("Opponents", "2")
    expect(warning).to_have_count(0)

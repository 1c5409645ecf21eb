from playwright.sync_api import expect

LEAVE_THE_TAB = "document.dispatchEvent(new Event('visibilitychange'))"


def faces_in_hand(visitor):
    dice = visitor.page.locator(".hand .die")
    return dice.evaluate_all("dice => dice.map((die) => Number(die.dataset.face))")


def assert_hidden(visitor):
    expect(visitor.button("Reveal my dice")).to_be_visible()
    assert faces_in_hand(visitor) == []
    expect(visitor.button("Hint")).to_have_count(0)


def reveal(visitor):
    visitor.button("Reveal my dice").press("Enter")
    expect(visitor.page.locator(".hand .die")).to_have_count(5)


def test_a_whole_game_with_names_that_stay_on_the_device(visit):
    visitor = visit("/new/pass-and-play")
    visitor.choose("Players", "3")
    visitor.choose("Starting dice", "1")
    for number, name in enumerate(["Zelda", "Yuki", "Xavier"], start=1):
        visitor.page.get_by_label(f"Player {number}").fill(name)
    visitor.button("Start game").click()
    visitor.play_to_the_end()

    assert visitor.page.locator(".winner").inner_text() in {
        "Zelda won!",
        "Yuki won!",
        "Xavier won!",
    }
    assert not [r for r in visitor.requests if "Zelda" in r.url + (r.post_data or "")]
    visitor.button("Rematch").click()
    expect(visitor.page.locator(".seat-name")).to_have_text(["Zelda", "Yuki", "Xavier"])


def test_a_names_length_counts_an_emoji_sequence_as_one(visit):
    field = visit("/new/pass-and-play").page.get_by_label("Player 1")
    family, flag = "\U0001f468\u200d\U0001f469\u200d\U0001f467", "\U0001f1ef\U0001f1f5"
    field.fill((family + flag) * 13)
    expect(field).to_have_value((family + flag) * 12)


def test_dice_are_neither_shown_nor_fetched_before_the_next_player_asks(visit, new_player):
    player = new_player()
    game = player.start(mode="pass_and_play")
    visitor = visit(f"/g/{game}", player=player)
    visitor.sees("Player 1, take the device")
    visitor.sees("Have the others look away")
    visitor.check_screen()
    visitor.press("4", "Enter", "Enter", "c", "p")
    assert_hidden(visitor)
    assert visitor.sent("/hand") == []

    reveal(visitor)
    assert faces_in_hand(visitor) == player.get(f"/games/{game}/hand")["hand"]
    visitor.button("Hint").click()
    expect(visitor.page.locator(".hint")).to_be_visible()
    visitor.button("Fours").click()
    make_call = visitor.button("Make call").bounding_box()
    visitor.button("Make call").dblclick()
    visitor.sees("Player 2, take the device")
    uncover = visitor.button("Reveal my dice").bounding_box()
    assert uncover["y"] + uncover["height"] < make_call["y"]
    visitor.press("Enter", "c")
    assert_hidden(visitor)
    expect(visitor.page.locator(".hint")).to_have_count(0)
    assert len(visitor.sent("/hand")) == 1
    assert [r.url.rpartition("/")[2] for r in visitor.requests if r.method == "POST"] == ["call"]


def test_every_way_back_to_the_table_comes_back_hidden(visit, new_player):
    player = new_player()
    visitor = visit(f"/g/{player.start(mode='pass_and_play')}", player=player)

    def by_continue():
        visitor.link("Liar’s Dice").click()
        visitor.link("Continue").click()

    def by_pause():
        visitor.button("Pause").click()
        assert faces_in_hand(visitor) == []
        visitor.button("Resume").click()

    def by_settings():
        visitor.button("Settings").click()
        assert faces_in_hand(visitor) == []
        visitor.button("Continue").click()
        visitor.settle()

    def by_tab():
        visitor.page.evaluate(LEAVE_THE_TAB)

    for come_back in (visitor.page.reload, by_continue, by_pause, by_settings, by_tab):
        reveal(visitor)
        come_back()
        assert_hidden(visitor)


def test_dice_that_arrive_after_the_tab_was_left_stay_hidden(visit, new_player):
    player = new_player()
    visitor = visit(f"/g/{player.start(mode='pass_and_play')}", player=player)

    def leave_first(route):
        visitor.page.evaluate(LEAVE_THE_TAB)
        route.continue_()

    visitor.page.route("**/hand?*", leave_first)
    with visitor.page.expect_request_finished(lambda request: "/hand" in request.url):
        visitor.button("Reveal my dice").click()
    # The double-tap guard lifts well after the answer has been handled.
    expect(visitor.button("Reveal my dice")).to_be_enabled()
    assert_hidden(visitor)

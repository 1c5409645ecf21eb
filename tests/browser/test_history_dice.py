"""The check of a game's dice in the browser, against feeds that a dishonest server might send."""

import copy

import pytest
from playwright.sync_api import expect

from games.engine import Event
from games.engine.rules.dice import commitment_to, roll

pytestmark = pytest.mark.slow

PARTS = ("commitment", "seed", "dice", "chain")


def data(events, kind):
    return next(event["data"] for event in events if event["type"] == kind)


def rehash(game, events):
    previous = game
    for event in events:
        previous = event["hash"] = Event.from_dict(event).hash_after(previous)


def roll_again(game, events):
    """Make every die agree with the feed's own secret and seeds."""
    secret = bytes.fromhex(data(events, "game_created")["secret"])
    seeds = data(events, "game_started")["seeds"]
    attempts = [event["data"] for event in events if event["type"] == "opener_rolled"]
    for number, attempt in enumerate(attempts, 1):
        attempt["rolls"] = [
            roll(secret, game, seeds, f"rolloff:{number}:seat:{seat}", 1)[0] for seat in (0, 1)
        ]
    hands = [roll(secret, game, seeds, f"round:1:seat:{seat}", 1) for seat in (0, 1)]
    data(events, "round_started")["hands"] = data(events, "dice_revealed")["hands"] = hands


def turn_a_die(dice):
    dice[0] = dice[0] % 6 + 1


def change_a_hand(game, events):
    for kind in ("round_started", "dice_revealed"):
        turn_a_die(data(events, kind)["hands"][1])


def change_only_the_reveal(game, events):
    turn_a_die(data(events, "dice_revealed")["hands"][0])


def change_the_roll_off(game, events):
    turn_a_die(data(events, "opener_rolled")["rolls"])


def drop_a_die(game, events):
    for kind in ("round_started", "dice_revealed"):
        data(events, kind)["hands"][1].pop()


def swap_the_secret(game, events):
    secret = bytes(range(32))
    data(events, "game_created").update(secret=secret.hex(), commitment=commitment_to(secret))
    roll_again(game, events)


def swap_the_seed(game, events):
    data(events, "game_started")["seeds"][0] = "chosen-by-the-server"
    roll_again(game, events)


def change_a_call(game, events):
    call = data(events, "call_made")
    call["face"] = call["face"] % 6 + 1


# Each forgery, and the one part of the check that can tell. All but the last redo the hashes.
FORGERIES = {
    change_a_hand: "dice",
    change_only_the_reveal: "dice",
    change_the_roll_off: "dice",
    drop_a_die: "dice",
    swap_the_secret: "commitment",
    swap_the_seed: "seed",
    change_a_call: "chain",
}


def outcomes(visitor):
    parts = visitor.page.locator(".check-list li")
    expect(parts).to_have_count(len(PARTS))
    return dict(parts.evaluate_all("all => all.map(({ dataset: d }) => [d.part, d.outcome])"))


def test_the_dice_check_passes_on_plain_http_and_fails_every_forged_feed(
    visit, new_player, home_network
):
    player = new_player()
    visitor = visit("/new/computer", player=player, origin=home_network)
    page = visitor.page
    assert page.evaluate("crypto.subtle") is None
    visitor.choose("Starting dice", "1")
    visitor.choose("CPU level", "Easy")
    visitor.button("Start game").click()
    game = visitor.game
    visitor.play_to_the_end()
    visitor.link("Replay").click()
    visitor.link("Dice check").click()

    visitor.sees("The dice check out")
    assert outcomes(visitor) == dict.fromkeys(PARTS, "passed")
    honest = player.get(f"/games/{game}/events")["results"]
    visitor.sees(f"All {2 + 2 * len(player.events(game, 'opener_rolled'))} dice")
    page.get_by_text("The values").click()
    visitor.sees(honest[-1]["hash"])
    visitor.check_screen()

    feed = player.get(f"/games/{game}/events")
    page.route("**/events?*", lambda route: route.fulfill(json=feed))
    for forge, part in FORGERIES.items():
        feed["results"] = copy.deepcopy(honest)
        forge(game, feed["results"])
        if part != "chain":
            rehash(game, feed["results"])
        visitor.link("Privacy").click()
        page.go_back()
        assert outcomes(visitor) == dict.fromkeys(PARTS, "passed") | {part: "failed"}, forge
        visitor.sees("The dice check failed")
    visitor.link("Replay").click()
    expect(page.get_by_role("alert")).to_have_text("The dice check failed")

    # The same honest record on a device that saw nothing before play.
    feed["results"] = honest
    page.evaluate("localStorage.removeItem('liarsdice.witnessed')")
    page.goto(f"/g/{game}?view=dice")
    visitor.sees("The dice match the record")
    assert list(outcomes(visitor).values()) == ["unseen", "unseen", "passed", "passed"]

"""A game told in sentences."""

import pytest

from accounts.models import User
from games import store
from games.admin import games as games_admin
from games.admin import timeline
from games.engine import EVENT_TYPES, Call, Event, commands, make_call
from games.models import StoredEvent
from tests.admin.support import finished_game, live_game, page, play_round, words_on
from tests.engine.table import GAME_ID
from tests.histories.test_frozen import HISTORIES
from tests.history.games import beat, close_tab, keep, online


def test_the_timeline_tells_each_round_with_its_dice(moderator, ann, bob, game):
    first, second = ("".join(map(str, hand)) for hand in store.load(game).state.round.hands)
    play_round(game)
    store.execute(game, commands.Leave(str(bob.id)))
    told = words_on(moderator.browser.get(page(game)))
    for sentence in ("Bob joined", "Ann called 2 × 6", "Bob challenged", "Round 2"):
        assert sentence in told
    assert f"Ann{first}" in told
    assert f"Bob{second}" in told
    assert "A CPU took the seat of Bob" in told


def test_the_timeline_tells_what_was_said(moderator, bob, game):
    store.execute(game, commands.Say(str(bob.id), "would_i_lie"))
    assert "Bob said “Would I lie to you?”" in words_on(moderator.browser.get(page(game)))


@pytest.mark.parametrize(
    ("preset", "calls", "heading", "told"),
    [
        ("big_talk", [Call(2, 6)], "Ones are wild", "Ann called 2 × 6"),
        ("big_talk", [Call(2, 1), Call(3, 5)], "Ones were called", "Bob called 3 × 5"),
        ("perudo", [Call(2, 6), Call(1, 1)], "Ones are wild", "loses a die"),
        ("chui_niu", [Call(2, 6), make_call(2, 3, True)], "is pure", "against 2 × 3 pure:"),
        ("chui_niu", [make_call(2, 3, True), Call(4, 2)], "Ones are wild", "loses a life"),
    ],
)
def test_a_round_is_headed_by_how_ones_counted(moderator, ann, bob, preset, calls, heading, told):
    game = live_game(ann, bob, preset=preset)
    for number, move in enumerate([*calls, "challenge"]):
        store.execute(game, commands.Play(str((ann, bob)[number % 2].id), move))
    answer = moderator.browser.get(page(game))
    assert heading in answer.context_data["chapters"][1].remark
    assert told in words_on(answer)
    assert ("2 lives" in words_on(answer)) is (preset == "chui_niu")


def test_the_timeline_says_how_many_dice_were_lost(moderator, members):
    table = online(dice=5, preset="bluff", id=GAME_ID)
    held = sum(die in (1, 6) for hand in table.state.round.hands for die in hand)
    table.moves((held + 3, 6), "challenge", (7, 6), "challenge")
    keep(table)
    told = words_on(moderator.browser.get(page(table.state.id)))
    assert "loses 3 dice" in told
    assert "loses 2 dice, and is out" in told


def test_the_timeline_tells_look_alikes_apart_and_a_stand_ins_win(moderator, members):
    User.objects.filter(id=members[1].id).update(name="Member  O")
    table = beat(close_tab(online(dice=3), str(members[1].id)), 0, 0, 0)
    keep(table)
    told = words_on(moderator.browser.get(page(table.state.id)))
    assert "A CPU, in the seat of Member O (2), won the game" in " ".join(told.split())
    assert "Winner" not in told


def test_the_timeline_names_someone_who_gave_up_a_held_seat(moderator, ann, bob):
    rematch = ann.api.post(f"/api/v1/games/{finished_game(ann, bob)}/rematch").json()["id"]
    assert "held for Bob" in words_on(moderator.browser.get(page(rematch)))
    assert bob.api.post(f"/api/v1/games/{rematch}/leave").status_code == 200
    assert "Bob left" in words_on(moderator.browser.get(page(rematch)))


def test_the_timeline_has_a_sentence_for_every_type_of_event():
    told = set()
    for history in HISTORIES.values():
        events = [Event.from_dict(event) for event in history["events"]]
        chapters = timeline.chapters(events, {}, range(1, len(events) + 1))
        lines = [line for chapter in chapters for line in chapter.lines]
        assert not any("*" in line.sentence or "{" in line.sentence for line in lines)
        told |= {event.type for event, line in zip(events, lines, strict=True) if line.sentence}
    assert told == set(EVENT_TYPES)


def test_the_state_at_a_version_opens_its_page(moderator, ann, bob, monkeypatch):
    monkeypatch.setattr(games_admin, "EVENTS_A_PAGE", 3)
    game = finished_game(ann, bob)
    call = StoredEvent.objects.get(type="call_made")
    shown = moderator.browser.get(page(game), {"at": call.version}).context_data
    assert (shown["then"]["status"], shown["then"]["turn"]) == ("playing", 1)
    assert [line.version for part in shown["chapters"] for line in part.lines] == [4, 5, 6]

"""Games against the computer and on one device."""

import json

import pytest

from games import cpu, store
from tests.engine import referee
from tests.support.players import outcome, room


@pytest.mark.parametrize("pace", ["step", "auto", "instant"])
@pytest.mark.parametrize("mode", ["computer", "pass_and_play"])
def test_a_whole_game(clock, ann, mode, pace):
    game = ann.do(ann.create(mode, pace=pace, seats=3, dice=2, cpu_level="easy"), "start")
    for _ in range(200):
        if game["status"] != "playing":
            break
        ann.move(game) or clock.run(seconds=6)
        game = ann.view(game)
    assert (game["status"], game["phase"], game["turn"]) == ("finished", None, None)
    assert [seat["seat"] for seat in game["seats"] if seat["dice"]] == [game["winner"]]
    assert game["round"]["number"] == game["last_reveal"]["round"]
    referee.check_game(game["id"], ann.events(game))


def revealed(player, **setup):
    game = player.started("pass_and_play", **setup)
    player.call(game, 1, 2)
    return player.do(game, "challenge")


def test_at_step_pace_a_reveal_waits_for_continue(clock, ann):
    game = revealed(ann)
    clock.run(days=2)
    game = ann.view(game)
    assert (game["phase"], game["turn"], game["can_continue"]) == ("reveal", None, True)
    assert ann.do(game, "continue")["round"]["number"] == 2
    assert outcome(ann.attempt(game, "continue")) == "409 wrong_phase"


def test_at_auto_pace_a_reveal_shows_for_six_seconds_unless_cut_short(clock, ann):
    left, cut_short = revealed(ann, pace="auto"), revealed(ann, pace="auto")
    assert ann.do(cut_short, "continue")["phase"] == "calling"
    clock.run(seconds=5)
    assert ann.view(left)["phase"] == "reveal"
    clock.run(seconds=1)
    assert ann.view(left)["phase"] == "calling"


def test_at_instant_pace_the_next_round_comes_with_the_reveal(ann):
    game = revealed(ann, pace="instant")
    assert (game["phase"], game["round"]["number"], game["last_reveal"]["round"]) == (
        "calling",
        2,
        1,
    )


@pytest.fixture
def cautious_cpus(monkeypatch):
    """CPUs that always make the lowest raise. Gives what each was shown."""
    shown = []

    def choose_move(level, view, events, memory):
        shown.append({"level": level, "view": view, "events": events})
        quantity, face = min((q, int(f)) for f, q in view["legal"]["min_quantity"].items())
        return {"move": "call", "quantity": quantity, "face": face}

    monkeypatch.setattr(cpu, "choose_move", choose_move)
    return shown


def test_at_step_pace_one_cpu_waits_after_another(clock, ann, cautious_cpus):
    game = ann.call(ann.started(seats=3), 1, 2)
    assert (game["turn"], game["can_continue"]) == (1, False)
    clock.run()
    clock.run(hours=1)
    game = ann.view(game)
    assert (game["turn"], game["can_continue"]) == (2, True)
    assert ann.do(game, "continue")["turn"] == 2
    clock.run()
    assert ann.view(game)["turn"] == 0


def test_at_auto_pace_a_cpu_takes_a_second(clock, ann):
    game = ann.call(ann.started(pace="auto"), 1, 2)
    clock.run(seconds=0.5)
    assert ann.view(game)["version"] == game["version"]
    clock.run(seconds=0.5)
    assert ann.view(game)["version"] > game["version"]


def test_a_cpu_is_shown_its_own_dice_and_the_public_events(clock, ann, bob, cautious_cpus):
    game = ann.call(ann.started(cpu_level="hard"), 1, 2)
    public, state = bob.events(game), store.load(game["id"]).state
    clock.run()
    (shown,) = cautious_cpus
    assert (shown["level"], shown["events"]) == ("hard", public)
    assert (shown["view"]["my_seats"], shown["view"]["hand"]) == ([1], list(state.round.hands[1]))
    assert state.secret.hex() not in json.dumps(shown)


def test_a_pause_stops_the_cpu_and_the_player(clock, ann):
    game = ann.call(ann.started(), 1, 2)
    paused = ann.do(game, "pause")
    assert (paused["paused"], paused["legal"]) == ("player", None)
    clock.run(hours=2)
    assert ann.do(game, "pause")["version"] == paused["version"]
    resumed = ann.do(game, "resume")
    assert resumed["paused"] is None
    clock.run()
    assert ann.view(game)["version"] > resumed["version"]


@pytest.mark.parametrize("mode", ["computer", "pass_and_play"])
def test_leaving_abandons_the_game(clock, ann, mode):
    game = ann.do(ann.call(ann.started(mode), 1, 2), "leave")
    assert (game["status"], game["phase"], game["winner"]) == ("abandoned", None, None)
    clock.run(minutes=1)
    assert ann.events(game)[-1]["type"] == "game_abandoned"


def test_a_rematch_is_one_new_lobby_with_the_same_setup_and_a_new_secret(ann, bob):
    old = ann.started("pass_and_play", seats=3, dice=1, preset="perudo", pace="instant")
    assert outcome(ann.attempt(old, "rematch")) == "409 wrong_phase"
    ann.finish(old)
    assert outcome(bob.attempt(old, "rematch")) == "403 not_seated"
    new = ann.do(old, "rematch")
    assert (new["status"], new["my_seats"]) == ("lobby", [0, 1, 2])
    assert all(new[name] == old[name] for name in ("mode", "rules", "dice", "pace", "hints"))
    assert new["commitment"] != old["commitment"]
    assert ann.do(old, "rematch")["id"] == ann.view(old)["rematch"] == new["id"] != old["id"]


def test_in_pass_and_play_the_hand_is_that_of_the_seat_to_move(ann):
    game, hands = ann.started("pass_and_play"), []
    for seat in (0, 1):
        assert game["hand"] is None
        answer = ann.get(f"/games/{game['id']}/hand?expected_version={game['version']}")
        assert answer["seat"] == seat
        hands.append(answer["hand"])
        seen, game = game["version"], ann.call(game, 1, 2 + seat)
        late = ann.send("GET", f"/games/{game['id']}/hand?expected_version={seen}")
        assert outcome(late) == "409 stale_version"
    assert ann.do(game, "challenge")["last_reveal"]["hands"] == hands


def test_elsewhere_the_hand_is_the_callers_own_whoever_is_to_move(ann, bob, cat):
    game = room(ann, bob, start=True)
    path = f"/games/{game['id']}/hand"
    hands = [ann.view(game)["hand"], bob.view(game)["hand"]]
    assert [ann.get(path), bob.get(path)] == [{"seat": n, "hand": hands[n]} for n in (0, 1)]
    assert outcome(cat.send("GET", path)) == "403 not_seated"
    ann.call(game, 1, 2)
    game = bob.do(game, "challenge")
    assert (game["last_reveal"]["hands"][:2], game["hand"]) == (hands, None)


def test_a_hint_counts_the_seats_own_dice_and_suggests_a_legal_move(ann):
    game = ann.started("pass_and_play", dice=2)
    path = f"/games/{game['id']}"
    assert ann.get(f"{path}/hint")["call"] is None
    ann.call(game, 2, 4)
    hint, hand = ann.get(f"{path}/hint"), ann.get(f"{path}/hand")["hand"]
    held = hand.count(4)
    chance = pytest.approx([1 / 36, 11 / 36, 1][held], abs=1e-3)
    assert hint["seat"] == 1
    assert hint["call"] == {"quantity": 2, "face": 4, "held": held, "probability": chance}
    expected = {str(face): hand.count(face) + 2 / 6 for face in range(1, 7)}
    assert hint["expected"] == pytest.approx(expected, abs=0.01)
    ann.do(game, hint["suggestion"].pop("move"), **hint["suggestion"])


def test_a_hint_is_only_for_the_player_to_move_where_hints_are_on(ann, bob, cat):
    off, on = room(ann, bob, start=True), room(ann, bob, hints=True, start=True)
    for player, game, query, expected in [
        (ann, off, "", "403 forbidden"),
        (ann, on, "", "200"),
        (ann, on, "?expected_version=1", "409 stale_version"),
        (bob, on, "", "409 not_your_turn"),
        (cat, on, "", "403 not_seated"),
    ]:
        assert outcome(player.send("GET", f"/games/{game['id']}/hint{query}")) == expected

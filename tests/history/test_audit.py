import io
import json

import pytest
from django.core.management import CommandError, call_command

from games import store
from games.models import Game, Player
from tests.store.database import everything, sql, tamper
from tests.support.players import room


def audit(*arguments):
    """The exit status and the output."""
    output = io.StringIO()
    try:
        call_command("audit", *arguments, stdout=output)
    except CommandError as error:
        return error.returncode, output.getvalue()
    return 0, output.getvalue()


def summaries():
    players = Player.objects.values_list("game", "user", "seat", "seated", "result", "created_at")
    return list(Game.objects.order_by("id").values()), sorted(players)


@pytest.fixture
def other(ann, bob):
    return room(ann, bob)


@pytest.fixture
def game(ann, bob, other):
    game = room(ann, bob, seats=2, dice=1, start=True)
    ann.call(game, 2, 6)
    return bob.do(game, "challenge")


def test_games_in_every_state_pass(ann, bob, cat, game):
    bob.do(game, "rematch")
    bob.do(room(ann, bob, cat, start=True), "leave")
    ann.do(room(ann, bob), "kick", seat=1)
    ann.do(ann.started(), "leave")
    ann.do(ann.started("pass_and_play"), "pause")
    before = summaries()
    assert audit() == (0, "Checked 7 games: all sound.\n")
    assert audit("--rebuild")[0] == 0
    assert summaries() == before


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE games_event SET data = data || '{\"face\": 5}' WHERE type = 'call_made' AND",
        "UPDATE games_event SET at = at + interval '1 ms' WHERE type = 'game_finished' AND",
        "UPDATE games_event SET hash = repeat('0', 64) WHERE version = 2 AND",
        "UPDATE games_event SET data = '[]' WHERE version = 1 AND",
        "DELETE FROM games_event WHERE version = 2 AND",
        "DELETE FROM games_event WHERE type = 'game_finished' AND",
        "DELETE FROM games_event WHERE version > 5 AND",
        "DELETE FROM games_event WHERE",
    ],
)
def test_a_tampered_log_is_named_and_no_rebuild_hides_it(game, other, statement):
    tamper(f"{statement} game_id = %s", game["id"])
    before = everything()["games_event"]
    for arguments in ([], ["--rebuild"], []):
        status, output = audit(*arguments)
        assert status == 1
        assert game["id"] in output
        assert other["id"] not in output
    assert everything()["games_event"] == before


@pytest.mark.parametrize(
    ("event_type", "field", "forge"),
    [
        ("game_created", "secret", lambda _: "00" * 32),
        ("game_started", "seeds", lambda _: ["chosen", None]),
        ("round_started", "hands", lambda hands: [[hand[0] % 6 + 1] for hand in hands]),
        ("call_made", "quantity", lambda _: 3),
        ("challenge_made", "seat", lambda _: 0),
        ("dice_revealed", "changes", lambda changes: changes[::-1]),
        ("game_finished", "winner", lambda winner: 1 - winner),
    ],
)
def test_a_forgery_with_a_mended_hash_chain_is_caught(game, event_type, field, forge):
    previous = game["id"]
    for event in store.read_events(game["id"]):
        if event.type == event_type:
            forged = event.version
            event = event._replace(data={**event.data, field: forge(event.data[field])})
        previous = event.hash_after(previous)
        tamper(
            "UPDATE games_event SET data = %s, hash = %s WHERE game_id = %s AND version = %s",
            *(json.dumps(event.data), previous, game["id"], event.version),
        )
    status, output = audit()
    assert status == 1
    assert f"{game['id']}: event {forged}:" in output


@pytest.mark.parametrize(
    "statements",
    [
        ["UPDATE games_game SET winner = 1 - winner WHERE id = %s"],
        ["UPDATE games_game SET rules = '[]' WHERE id = %s"],
        ["UPDATE games_game SET rules = jsonb_set(rules, '{exact}', '\"regain\"') WHERE id = %s"],
        ["UPDATE games_game SET version = 2 WHERE id = %s"],
        ["UPDATE games_game SET due_at = now() WHERE id = %s"],
        ["UPDATE games_player SET result = 'won' WHERE game_id = %s"],
        ["DELETE FROM games_player WHERE game_id = %s AND seat = 1"],
        ["DELETE FROM games_player WHERE game_id = %s", "DELETE FROM games_game WHERE id = %s"],
    ],
)
def test_a_wrong_projection_is_named_and_a_rebuild_mends_it(game, statements):
    sound = summaries()
    for statement in statements:
        sql(statement, game["id"])
    status, output = audit()
    assert status == 1
    assert game["id"] in output
    assert audit("--rebuild")[0] == audit()[0] == 0
    assert summaries() == sound


def test_a_rebuild_from_nothing_copes_with_a_reused_code(ann, monkeypatch):
    monkeypatch.setattr("games.play.lobbies.random_code", lambda: "BCDF")
    for _ in range(4):
        ann.do(ann.create("online"), "leave")
    live = ann.create("online")
    sound = summaries()
    sql("DELETE FROM games_player")
    sql("DELETE FROM games_game")
    assert audit("--rebuild")[0] == 0
    assert summaries() == sound
    assert ann.get("/rooms/BCDF")["id"] == live["id"]


def test_a_rebuild_copes_with_a_live_summary_that_holds_another_rooms_code(ann):
    first, second = ann.create("online"), ann.create("online")
    sound = summaries()
    for game, code in [(first, "AAAA"), (second, first["code"]), (first, second["code"])]:
        sql("UPDATE games_game SET code = %s WHERE id = %s", code, game["id"])
    assert audit("--rebuild")[0] == 0
    assert summaries() == sound

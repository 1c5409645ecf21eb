import json
import logging
import traceback
import uuid
from collections import Counter
from functools import partial

import pytest
from django.db import DatabaseError, IntegrityError, transaction

from config.monitoring.logs import JsonFormatter
from games import store
from games.engine import Call, commands, decide, initial_state, replay
from games.engine.integrity import check_history
from games.play import moves
from tests.engine import referee
from tests.store.database import everything, refusing, sql, tamper
from tests.support.players import outcome, together

committing = pytest.mark.django_db(transaction=True)


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE games_event SET data = '{}'",
        "DELETE FROM games_event",
        "TRUNCATE games_event",
        "INSERT INTO games_event SELECT * FROM games_event"
        " ON CONFLICT (game_id, version) DO UPDATE SET type = 'x'",
    ],
)
def test_stored_events_cannot_be_changed(ann, statement):
    ann.started()
    before = everything()
    with pytest.raises(DatabaseError, match="append-only"), transaction.atomic():
        sql(statement)
    assert everything() == before


def test_a_game_has_each_version_once(ann):
    ann.create()
    with pytest.raises(IntegrityError), transaction.atomic():
        sql("INSERT INTO games_event SELECT * FROM games_event")


@committing
def test_a_finished_game_is_served_as_stored_and_follows_the_published_recipes(ann):
    game = ann.create("pass_and_play", seats=3, dice=2, preset="perudo")
    game = ann.finish(ann.do(game, "start", client_seed="mine"))
    served = ann.events(game)
    referee.check_game(game["id"], served)
    stored = store.read_events(game["id"])
    assert [event.as_dict() for event in stored] == served
    assert replay(initial_state(game["id"]), stored) == store.load(game["id"]).state


def append_elsewhere(game, *calls):
    """Store moves as another process would, unknown to this one's cache."""
    for call in calls:
        state = replay(initial_state(game["id"]), store.read_events(game["id"]))
        command = commands.Play(game["seats"][0]["user"], Call(*call))
        (event,) = decide(state, command, state.updated_at)
        row = event._replace(data=json.dumps(event.data))
        sql(
            "INSERT INTO games_event (game_id, version, type, schema, at, data, hash)"
            " VALUES (%s, %s, %s, %s, %s, %s, %s)",
            game["id"],
            *row,
        )
        sql("UPDATE games_game SET version = %s WHERE id = %s", event.version, game["id"])


def roll_back_to(game):
    tamper("DELETE FROM games_event WHERE version > %s", game["version"])
    sql("UPDATE games_game SET version = %s", game["version"])


def calls_in(game):
    return [(call["quantity"], call["face"]) for call in game["round"]["calls"]]


@committing
def test_a_cache_that_is_behind_neither_allows_nor_refuses_a_move(ann):
    game = ann.started("pass_and_play")
    append_elsewhere(game, (5, 5))
    assert outcome(ann.attempt(game, "call", quantity=1, face=2)) == "422 illegal_call"
    append_elsewhere(game, (6, 5))
    assert calls_in(ann.view(game)) == [(5, 5), (6, 5)]

    game = ann.started("pass_and_play")
    append_elsewhere(game, (5, 5))
    assert ann.do(game, "challenge")["last_reveal"]["call"]["quantity"] == 5


@committing
@pytest.mark.parametrize("since", [[], [(2, 2)], [(2, 2), (2, 3)]])
@pytest.mark.parametrize("call", [(3, 3), (6, 6)])
def test_a_cache_from_before_a_restored_backup_decides_nothing(ann, since, call):
    game = ann.started("pass_and_play")
    ann.call(game, 5, 5)
    roll_back_to(game)
    append_elsewhere(game, *since)
    assert calls_in(ann.call(game, *call)) == [*since, call]
    check_history(game["id"], store.read_events(game["id"]))


@committing
def test_a_move_is_stored_with_its_key_in_one_statement(ann, django_assert_num_queries):
    game = ann.started("pass_and_play")
    call, key = commands.Play(ann.id, Call(1, 2)), store.Key(ann.id, "k", "digest")
    with django_assert_num_queries(1):
        first = moves.make_move(game["id"], call, None, key)
    assert moves.make_move(game["id"], call, None, key) == first
    assert sql("SELECT key, game_id::text FROM games_idempotencykey") == [("k", game["id"])]


@committing
def test_a_key_that_races_to_two_games_moves_in_one(ann):
    for key in "abc":
        games = [ann.started("pass_and_play") for _ in range(4)]
        calls = [partial(ann.attempt, game, "call", key, quantity=1, face=2) for game in games]
        assert Counter(map(outcome, together(calls))) == {"200": 1, "422 idempotency_mismatch": 3}
        assert sum(len(calls_in(ann.view(game))) for game in games) == 1


@committing
def test_cached_games_catch_up_in_one_query(ann, django_assert_num_queries):
    restored = ann.started("pass_and_play")
    ann.call(restored, 5, 5)
    roll_back_to(restored)
    behind, level = ann.started("pass_and_play"), ann.started("pass_and_play")
    append_elsewhere(behind, (1, 2), (2, 2))
    with django_assert_num_queries(1):
        logs = store.load_cached([restored["id"], behind["id"], level["id"], str(uuid.uuid4())])
    assert logs.keys() == {behind["id"], level["id"]}
    for game_id, log in logs.items():
        assert log.state == replay(initial_state(game_id), store.read_events(game_id))


@committing
def test_a_move_that_was_rolled_back_is_forgotten_and_never_announced(ann):
    game, announced = ann.started("pass_and_play"), []

    def listen(log, **_):
        announced.append(log.state.round.standing)

    store.appended.connect(listen)
    with transaction.atomic():
        store.execute(game["id"], commands.Play(ann.id, Call(5, 5)))
        store.load(game["id"])
        transaction.set_rollback(True)
    assert outcome(ann.attempt(game, "challenge")) == "422 no_call"
    assert calls_in(ann.call(game, 1, 2)) == [(1, 2)]
    assert announced == [(1, 2)]


@committing
def test_concurrent_moves_apply_once(ann):
    game = ann.started("pass_and_play")
    for quantity in (1, 2, 3):
        attempt = partial(ann.attempt, game, "call", expected_version=game["version"])
        answers = together([partial(attempt, quantity=quantity, face=n) for n in range(1, 7)])
        assert Counter(map(outcome, answers)) == {"200": 1, "409 stale_version": 5}
        (won,) = [answer.json() for answer in answers if answer.status_code == 200]
        game = ann.view(game)
        assert calls_in(game) == calls_in(won)
    assert len(calls_in(game)) == 3
    check_history(game["id"], store.read_events(game["id"]))


@committing
@pytest.mark.parametrize("key", [None, "once"])
@pytest.mark.parametrize(
    ("table", "condition"),
    [
        ("games_event", "type = 'game_finished'"),
        ("games_game", "status = 'finished'"),
        ("games_player", "result <> ''"),
    ],
)
def test_a_command_that_fails_partway_writes_nothing(ann, bob, table, condition, key):
    game = bob.join(ann.create("online", seats=2, dice=1))
    ann.call(ann.do(game, "start"), 2, 6)
    before = everything()
    with refusing(table, condition), pytest.raises(IntegrityError):
        bob.attempt(game, "challenge", key)
    assert everything() == before
    assert bob.do(game, "challenge", key)["status"] == "finished"


@committing
@pytest.mark.parametrize("event_type", ["game_created", "round_started"])
def test_failed_sql_shows_no_dice_and_no_secret(ann, caplog, services, event_type):
    caplog.set_level(logging.DEBUG)
    caplog.handler.setFormatter(JsonFormatter())
    logged_before = len(services.logs("postgres"))
    with refusing("games_event", f"type = '{event_type}'"), pytest.raises(IntegrityError) as caught:
        ann.started()
    error = "".join(traceback.format_exception(caught.value))
    database_log = services.logs("postgres")[logged_before:]
    for text in (error, caplog.text, database_log):
        assert "violates check constraint" in text
        for quoted in ("Failing row", '"hands', '"secret'):
            assert quoted not in text


@committing
def test_projections_never_decide_a_move(ann, bob):
    game = ann.started("pass_and_play")
    sql("UPDATE games_game SET status = 'finished', winner = 1")
    sql("UPDATE games_player SET user_id = %s", bob.id)
    assert outcome(bob.attempt(game, "call", quantity=1, face=2)) == "403 not_seated"
    assert calls_in(ann.call(game, 1, 2)) == [(1, 2)]
    sql("UPDATE games_game SET version = 1")
    assert calls_in(ann.call(game, 1, 3)) == [(1, 2), (1, 3)]

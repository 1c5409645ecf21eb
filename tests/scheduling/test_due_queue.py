"""How due games reach a worker, and that being behind makes no more work."""

from datetime import timedelta
from unittest import mock

import psycopg
import pytest
from django.db import DataError, OperationalError, connection, transaction

from games import appends, cpu, store, tasks
from games.models import Game
from games.scheduling import due_queue, sweeper, wakeups, worker
from tests.store.database import sql


@pytest.fixture(autouse=True)
def fresh_worker(monkeypatch):
    monkeypatch.setattr(worker, "_last_poll", 0.0)


@pytest.fixture
def cpu_turn(clock, ann):
    """Makes a game whose CPU moves in a second, and gives its id."""
    return lambda: ann.call(ann.started(seats=2, pace="auto"), 1, 2)["id"]


def work(clock):
    tasks.run_due(clock.now.timestamp())


def version(game_id):
    return Game.objects.get(id=game_id).version


def test_a_game_is_taken_once_it_is_due_and_again_if_its_worker_dies(clock, cpu_turn):
    game_id = cpu_turn()
    assert (due_queue.any_waiting(clock.now), due_queue.take(clock.now)) == (False, [])
    clock.skip(seconds=1)
    assert (due_queue.any_waiting(clock.now), due_queue.take(clock.now)) == (True, [game_id])
    assert (due_queue.any_waiting(clock.now), due_queue.take(clock.now)) == (False, [])
    clock.skip(seconds=2)
    assert due_queue.take(clock.now) == [game_id]


def test_the_game_that_has_waited_longest_goes_first(clock, cpu_turn):
    game_ids = []
    for _ in range(due_queue.BATCH + 2):
        game_ids.append(cpu_turn())
        clock.skip(milliseconds=1)
    clock.skip(seconds=1)
    assert due_queue.take(clock.now) == game_ids[: due_queue.BATCH]
    assert due_queue.take(clock.now) == game_ids[due_queue.BATCH :]


def test_one_task_moves_every_due_game(clock, cpu_turn, monkeypatch):
    monkeypatch.setattr(worker, "MAX_TASK_SECONDS", 60)
    before = {game_id: version(game_id) for game_id in [cpu_turn() for _ in range(12)]}
    clock.skip(seconds=1)
    work(clock)
    assert all(version(game_id) > old for game_id, old in before.items())


@pytest.mark.django_db(transaction=True)  # Only a committed game is cached.
def test_the_moves_of_cpus_are_stored_together_or_else_alone(clock, cpu_turn):
    sizes, write = [], appends.write

    def write_but_for_two(rows, **options):
        sizes.append(len(rows))
        if len(rows) == 2:
            raise DataError
        return write(rows, **options)

    for games, expected in [(3, [3]), (2, [2, 1, 1])]:
        before = {game_id: version(game_id) for game_id in [cpu_turn() for _ in range(games)]}
        clock.skip(seconds=1)
        sizes.clear()
        with mock.patch.object(appends, "write", write_but_for_two):
            work(clock)
        assert sizes == expected
        assert all(version(game_id) > old for game_id, old in before.items())
        assert not Game.objects.filter(failures__gt=0).exists()


def test_a_worker_that_is_behind_ends_its_task_and_calls_for_another(clock, cpu_turn, monkeypatch):
    monkeypatch.setattr(worker, "MAX_TASK_SECONDS", 0)
    before = {game_id: version(game_id) for game_id in [cpu_turn() for _ in range(12)]}
    clock.skip(seconds=1)

    def moved():
        return sum(version(game_id) > old for game_id, old in before.items())

    with mock.patch.object(wakeups, "call_workers") as call_workers:
        work(clock)
        assert moved() == due_queue.BATCH
        tasks.run_due(call_workers.call_args.args[0].timestamp())
    assert moved() == 12


def test_a_task_that_a_later_poll_has_served_costs_no_query(clock, django_assert_num_queries):
    stale = clock.now.timestamp()
    clock.skip(seconds=1)
    work(clock)
    with django_assert_num_queries(0):
        tasks.run_due(stale)


def test_a_worker_goes_on_when_its_clock_is_set_back(clock, cpu_turn):
    game_id = cpu_turn()
    clock.skip(hours=1)
    with mock.patch.object(due_queue, "take", return_value=[]):
        work(clock)
    clock.skip(minutes=-59)
    before = version(game_id)
    work(clock)
    assert version(game_id) > before


def test_a_game_that_keeps_raising_is_tried_less_and_less(clock, cpu_turn, monkeypatch, caplog):
    game_id, start, tries = cpu_turn(), clock.now, []

    def illegal_move(*_, **__):
        tries.append((clock.now - start).seconds)
        return {"move": "exact"}

    monkeypatch.setattr(cpu, "choose_move", illegal_move)
    for _ in range(40):
        clock.skip(seconds=1)
        work(clock)
    assert tries == [1, 3, 7, 15, 31]
    assert f"Game {game_id} cannot go on" in caplog.text


@pytest.mark.parametrize("error", [ZeroDivisionError, OperationalError])
def test_a_game_that_raises_does_not_hold_up_the_next(clock, cpu_turn, monkeypatch, error):
    broken = cpu_turn()
    clock.skip(milliseconds=1)
    sound, load = cpu_turn(), store.load

    def load_all_but_one(game_id):
        if game_id == broken:
            raise error
        return load(game_id)

    monkeypatch.setattr(store, "load", load_all_but_one)
    before = version(sound)
    clock.skip(seconds=1)
    work(clock)
    assert Game.objects.get(id=broken).failures == 1
    assert version(sound) > before


@pytest.mark.django_db(transaction=True)
def test_a_lost_connection_is_not_held_against_a_game(clock, cpu_turn, monkeypatch):
    game_id = cpu_turn()
    clock.skip(seconds=1)
    monkeypatch.setattr(
        store, "load", lambda _: sql("SELECT pg_terminate_backend(pg_backend_pid())")
    )
    work(clock)
    connection.close()
    assert Game.objects.get(id=game_id).failures == 0


@pytest.mark.django_db(transaction=True)
def test_a_locked_game_is_passed_over_without_waiting(clock, cpu_turn, services):
    locked, free = cpu_turn(), cpu_turn()
    clock.skip(seconds=1)
    with psycopg.connect(services.database_url) as rival, transaction.atomic():
        rival.execute("SELECT FROM games_game WHERE id = %s FOR NO KEY UPDATE", [locked])
        sql("SET LOCAL lock_timeout = '2s'")
        assert due_queue.take(clock.now) == [free]


def test_games_due_at_nearly_the_same_time_share_one_task(clock, cpu_turn):
    start, booked, state = clock.now, set(), store.load(cpu_turn()).state
    with mock.patch.object(wakeups, "call_workers") as call_workers:
        for milliseconds in range(1, 201):
            clock.skip(milliseconds=1)
            moved = state._replace(waiting_since=start + timedelta(milliseconds=milliseconds))
            wakeups._send({moved.id: moved}, booked)
        moments = [call.args[0] - start for call in call_workers.call_args_list]
        assert moments == [timedelta(seconds=1.1), timedelta(seconds=1.2)]

        clock.skip(seconds=5)
        wakeups._send({state.id: state}, booked)
        call_workers.assert_called_with(clock.now)
        assert booked == {clock.now}


@pytest.mark.usefixtures("patient_redis")
def test_the_sweeper_does_not_fill_redis_while_no_worker_runs(clock, cpu_turn):
    cpu_turn()
    clock.skip(seconds=1)
    next_run = dict.fromkeys(tasks.PERIODIC, 0.0)
    for _ in range(2 * sweeper.MOST_QUEUED):
        sweeper.sweep(next_run)
    assert sweeper.MOST_QUEUED <= wakeups.backlog() <= sweeper.MOST_QUEUED + len(tasks.PERIODIC)

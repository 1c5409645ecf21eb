"""Moves that are answered together must be answered as they would be alone."""

import asyncio
import logging
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import httpx
import pytest
from django.core.handlers.wsgi import WSGIHandler
from django.core.management import call_command
from django.db import OperationalError, connection, transaction
from django.utils import timezone
from prometheus_client import REGISTRY

from accounts import services, tokens
from accounts.models import Token, User
from config.runtime import batches, server
from games import appends, store
from games.api.play import together
from games.engine import Call, commands
from games.engine.integrity import check_history
from games.models import IdempotencyKey
from tests.accounts.support import last_used
from tests.support.players import Player, outcome, room

pytestmark = pytest.mark.django_db(transaction=True)

CALL = {"quantity": 1, "face": 2}


class Site:
    """The whole ASGI application. `batched` counts the moves that each batch answered."""

    def __init__(self, monkeypatch):
        self.application, self.batched = server.Application(WSGIHandler()), []
        answer_moves = together.answer_moves

        def counted(requests):
            bodies = answer_moves(requests)
            self.batched.append(sum(map(bool, bodies)))
            return bodies

        monkeypatch.setattr(together, "answer_moves", counted)

    async def move(self, player, game, route="call", body=CALL, key=None, **headers):
        headers |= {"Authorization": f"Bearer {player.token}"}
        headers |= {"Idempotency-Key": key or uuid.uuid4().hex}
        transport = httpx.ASGITransport(self.application)
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            url = f"/api/v1/games/{game['id']}/{route}"
            return await client.post(url, json=body, headers=headers)

    def send(self, *arguments, **options):
        return asyncio.run(self.move(*arguments, **options))

    def warm_up(self, **headers):
        player = Player()
        return self.send(player, player.started("pass_and_play"), **headers)


@pytest.fixture
def ann():
    return Player()


@pytest.fixture
def bob():
    return Player()


@pytest.fixture
def site(monkeypatch):
    site = Site(monkeypatch)
    assert site.warm_up().status_code == 200
    assert site.batched == []
    return site


def calls_in(game):
    return len(store.load(game["id"]).state.round.calls)


def in_one_batch(site, monkeypatch, moves):
    """Hold the only runner back until all the moves are waiting."""
    monkeypatch.setattr(batches, "AT_ONCE", 1)
    monkeypatch.setattr(batches, "PATIENCE_SECONDS", 60)
    gathered, run = threading.Event(), batches.Batches._run
    monkeypatch.setattr(batches.Batches, "_run", lambda self: gathered.wait(30) and run(self))

    async def send():
        answers = asyncio.gather(*(site.move(*move) for move in moves))
        async with asyncio.timeout(30):
            while len(site.application._batches._waiting) < len(moves):
                await asyncio.sleep(0.001)
        gathered.set()
        return await answers

    return asyncio.run(send())


@pytest.mark.parametrize(
    "headers", [{}, {"Accept-Language": "ja"}, {"Origin": "https://app.example"}], ids=str
)
def test_an_answer_has_the_headers_and_body_of_one_made_alone(ann, settings, monkeypatch, headers):
    settings.CORS_ALLOWED_ORIGINS = ["https://app.example"]
    site, game = Site(monkeypatch), ann.started("pass_and_play")
    site.warm_up()
    site.warm_up(**headers)
    headers = headers | {"X-Request-ID": "the-same-id"}
    first, repeat = (site.send(ann, game, key="k", **headers) for _ in range(2))
    assert site.batched[-2:] == [1, 0]
    assert first.headers == repeat.headers
    assert first.json() | {"now": None} == repeat.json() | {"now": None}
    assert calls_in(game) == 1


def test_many_games_share_one_statement_and_each_player_sees_their_own_dice(site, monkeypatch):
    rules = {"first_opener": "host"}
    players = [Player() for _ in range(4)]
    games = [room(player, Player(), start=True, rules=rules) for player in players]
    sizes, write = [], appends.write
    monkeypatch.setattr(
        appends, "write", lambda rows, **k: sizes.append(len(rows)) or write(rows, **k)
    )
    answers = in_one_batch(site, monkeypatch, list(zip(players, games, strict=True)))
    assert sizes == site.batched == [4]
    for player, game, answer in zip(players, games, answers, strict=True):
        assert answer.json() | {"now": None} == player.view(game) | {"now": None}
        check_history(game["id"], store.read_events(game["id"]))


def test_bad_moves_get_their_own_refusals_and_spoil_no_other(site, ann, bob, monkeypatch):
    games = [ann.started("pass_and_play") for _ in range(4)]
    bob.get("/me")  # Only a token that the process has seen joins a batch.
    moves = [
        (ann, games[0]),
        (ann, games[0]),
        (ann, games[1], "call", {"quantity": 1, "face": 7}),
        (ann, games[2], "call", CALL | {"expected_version": 1}),
        (bob, games[3]),
        (ann, {"id": "nonsense"}),
    ]
    outcomes = list(map(outcome, in_one_batch(site, monkeypatch, moves)))
    alone = [ann.attempt(games[0], "call", **CALL), bob.attempt(games[3], "call", **CALL)]
    assert sorted(outcomes[:2]) == ["200", outcome(alone[0])]
    assert outcomes[2:] == ["400 invalid", "409 stale_version", outcome(alone[1]), "404 not_found"]
    assert (site.batched, list(map(calls_in, games))) == ([1], [1, 0, 0, 0])


def test_one_key_for_two_games_moves_in_one(site, ann, bob, monkeypatch):
    games = [player.started("pass_and_play") for player in (ann, ann, bob)]
    moves = [(ann, game, "call", CALL, "k") for game in games[:2]] + [(bob, games[2])]
    outcomes = list(map(outcome, in_one_batch(site, monkeypatch, moves)))
    assert sorted(outcomes) == ["200", "200", "422 idempotency_mismatch"]
    assert (calls_in(games[0]) + calls_in(games[1]), calls_in(games[2])) == (1, 1)


@pytest.mark.parametrize("held", ["game", "key"])
def test_what_one_user_holds_keeps_no_other_waiting(ann, bob, held):
    games = [player.started("pass_and_play") for player in (ann, bob)]
    orders = [order_of(*each) for each in zip((ann, bob), games, strict=True)]

    def execute():
        try:
            return list(map(bool, store.execute_together(orders)))
        except OperationalError as error:
            return str(error)
        finally:
            connection.close()

    with ThreadPoolExecutor() as threads, transaction.atomic():
        if held == "game":
            store.lock(games[0]["id"])
        else:
            IdempotencyKey.objects.create(user_id=ann.id, key="k", created_at=timezone.now())
        result = threads.submit(execute).result()
    assert result == [False, True] if held == "game" else "lock timeout" in result


def order_of(player, game):
    command = commands.Play(player.id, Call(1, 2))
    return store.Order(game["id"], command, None, store.Key(player.id, "k", ""), player.token)


@pytest.mark.parametrize(
    ("end", "refusal"),
    [
        (lambda ann: tokens.revoke(ann.token), "401 not_authenticated"),
        (lambda ann: last_used(ann.token, days=366), "401 not_authenticated"),
        (
            lambda ann: User.objects.filter(id=ann.id).update(is_active=False),
            "401 not_authenticated",
        ),
        (lambda ann: services.ban(User.objects.get(id=ann.id), "Stalling"), "403 banned"),
    ],
    ids=["logged out", "expired", "inactive", "banned"],
)
def test_a_token_that_has_just_ended_is_refused(site, ann, end, refusal):
    game = ann.started("pass_and_play")
    end(ann)
    assert [outcome(site.send(ann, game)) for _ in range(2)] == [refusal] * 2
    assert calls_in(game) == 0
    assert site.batched == [0]  # Once refused, it joins no batch.


def test_a_move_counts_as_use_of_its_token(site, ann):
    game = ann.started("pass_and_play")
    last_used(ann.token, minutes=2)
    before = timezone.now()
    assert outcome(site.send(ann, game)) == "200"
    assert Token.objects.get(user=ann.id).last_used_at >= before


def test_a_host_that_django_refuses_is_refused(site, ann, settings):
    settings.ALLOWED_HOSTS = ["localhost", "testserver"]
    game = ann.started("pass_and_play")
    assert outcome(site.send(ann, game, Host="elsewhere.example")) == "400 invalid"
    assert calls_in(game) == 0


def test_moves_count_toward_the_rate_limit_the_log_and_the_metrics(site, ann, settings, caplog):
    def counted():
        return REGISTRY.get_sample_value("liarsdice_moves_total", {"by": "human"})

    game, before = ann.started("pass_and_play"), counted()
    settings.THROTTLE = True
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"moves": (2, 600)}
    caplog.clear()
    with caplog.at_level(logging.INFO, "liarsdice.request"):
        answers = [site.send(ann, game, body={"quantity": n, "face": 2}) for n in (1, 2, 3)]
    assert list(map(outcome, answers)) == ["200", "200", "429 throttled"]
    assert (site.batched, counted() - before) == ([1, 1, 0], 2)
    assert [r.status for r in caplog.records if r.name == "liarsdice.request"] == [200, 200, 429]


@pytest.mark.parametrize("error", [OperationalError, RuntimeError])
def test_a_move_whose_batch_fails_after_its_commit_is_made_once(site, ann, monkeypatch, error):
    def fail(_):
        raise error

    game = ann.started("pass_and_play")
    monkeypatch.setattr(together, "recent_names", fail)
    assert outcome(site.send(ann, game)) == "200"
    assert calls_in(game) == 1


def test_a_move_goes_alone_if_no_batch_takes_it(site, ann, monkeypatch):
    game, answered, run = ann.started("pass_and_play"), threading.Event(), batches.Batches._run
    monkeypatch.setattr(batches, "PATIENCE_SECONDS", 0.01)
    monkeypatch.setattr(batches.Batches, "_run", lambda self: answered.wait(30) and run(self))
    assert outcome(site.send(ann, game)) == "200"
    assert site.batched == []
    answered.set()


def test_a_flood_from_one_user_or_with_unknown_tokens_stays_out(site, ann, bob, monkeypatch):
    game, stranger = ann.started("pass_and_play"), SimpleNamespace(token="ld_made_up")
    others, freed, run = bob.started("pass_and_play"), threading.Event(), batches.Batches._run
    monkeypatch.setattr(batches, "PATIENCE_SECONDS", 60)
    monkeypatch.setattr(batches.Batches, "_run", lambda self: freed.wait(30) and run(self))

    async def flood():
        moves = [(ann, game)] * (batches.MOST_FROM_ONE + 3) + [(stranger, game), (bob, others)]
        answers = asyncio.as_completed([asyncio.create_task(site.move(*move)) for move in moves])
        alone = [(await next(answers)).status_code for _ in range(4)]
        assert site.batched == []
        freed.set()
        for answer in answers:
            await answer
        return alone

    assert 401 in asyncio.run(flood())
    assert (calls_in(game), calls_in(others)) == (1, 1)


def test_a_whole_game_leaves_a_sound_log_and_summary(site, ann):
    game = ann.started("pass_and_play", seats=2, dice=2)
    while game["status"] == "playing":
        route = "call" if game["legal"] else "continue"
        route = "challenge" if game["legal"] and game["legal"]["challenge"] else route
        game = site.send(ann, game, route, CALL if route == "call" else {}).json()
    assert set(site.batched) == {1}
    call_command("audit")


def test_a_setting_turns_batches_off(site, ann, settings):
    settings.BATCH_MOVES = False
    assert outcome(site.send(ann, ann.started("pass_and_play"))) == "200"
    assert site.batched == []

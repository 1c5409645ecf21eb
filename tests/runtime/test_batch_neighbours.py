"""What one move of a batch asks, or suffers, must not reach the others."""

import asyncio

import pytest

from config.runtime import batches
from games import store
from tests.runtime.test_batches import Site, calls_in, in_one_batch, order_of
from tests.support.players import Player, outcome, room

pytestmark = pytest.mark.django_db(transaction=True)


def test_each_answer_names_an_erased_player_in_its_own_language(monkeypatch):
    site, gone, languages, moves = Site(monkeypatch), Player(), ["ja", "en"], []
    for language in languages:
        site.warm_up(**{"Accept-Language": language})
        host = Player()
        moves.append((host, room(host, gone, Player(), start=True, rules={"first_opener": "host"})))
    assert outcome(gone.send("DELETE", "/me")) == "204"
    expected = [
        host.send("GET", f"/games/{game['id']}", headers={"Accept-Language": language})
        for (host, game), language in zip(moves, languages, strict=True)
    ]
    move, unused = site.move, iter(languages)
    site.move = lambda *given: move(*given, **{"Accept-Language": next(unused)})
    answers = in_one_batch(site, monkeypatch, moves)
    assert site.batched == [2]
    assert erased_name(expected[0]) != erased_name(expected[1]) == "Former player"
    assert list(map(erased_name, answers)) == list(map(erased_name, expected))


def erased_name(answer):
    return answer.json()["seats"][1]["former_name"]


def test_a_key_that_is_used_for_two_games_spoils_no_other_move():
    ann, bob = Player(), Player()
    orders = [order_of(player, player.started("pass_and_play")) for player in (ann, ann, bob)]
    assert list(map(bool, store.execute_together(orders))) == [True, False, True]


@pytest.mark.parametrize("step", ["WSGIRequest", "close_old_connections"])
def test_a_move_is_answered_whichever_step_of_its_batch_fails(monkeypatch, step):
    site, ann, real = Site(monkeypatch), Player(), getattr(batches, step)

    def fail(*arguments):
        real(*arguments)
        raise RuntimeError

    site.warm_up()
    game = ann.started("pass_and_play")
    monkeypatch.setattr(batches, step, fail)
    assert outcome(asyncio.run(asyncio.wait_for(site.move(ann, game), 30))) == "200"
    assert calls_in(game) == 1

"""A move's token is checked by the statement that stores it, and as strictly as any other."""

import pytest
from django.utils import timezone

from accounts import services, tokens
from accounts.models import Token, User
from games import store
from tests.accounts.support import last_used
from tests.support.players import outcome

pytestmark = pytest.mark.django_db(transaction=True)


ENDINGS = {
    "logged out": (lambda ann: tokens.revoke(ann.token), "401 not_authenticated"),
    "expired": (lambda ann: last_used(ann.token, days=366), "401 not_authenticated"),
    "inactive": (
        lambda ann: User.objects.filter(id=ann.id).update(is_active=False),
        "401 not_authenticated",
    ),
    "banned": (lambda ann: services.ban(User.objects.get(id=ann.id), "Stalling"), "403 banned"),
}


@pytest.mark.parametrize("key", [None, "k"])
def test_a_whole_request_is_one_statement(ann, key, django_assert_num_queries):
    game = ann.started("pass_and_play")
    with django_assert_num_queries(1):
        assert outcome(ann.attempt(game, "call", key, quantity=1, face=2)) == "200"


@pytest.mark.parametrize("face", [2, 7], ids=["legal", "invalid"])
@pytest.mark.parametrize("ending", ENDINGS)
def test_a_token_that_has_just_ended_is_refused(ann, ending, face):
    end, refusal = ENDINGS[ending]
    game = ann.started("pass_and_play")
    end(ann)
    version = store.load(game["id"]).state.version
    assert outcome(ann.attempt(game, "call", quantity=1, face=face)) == refusal
    assert store.load(game["id"]).state.version == version
    with pytest.raises((tokens.InvalidToken, tokens.Banned)):
        tokens.presume(ann.token)


def test_a_move_counts_as_use_of_its_token(ann):
    game = ann.started("pass_and_play")
    last_used(ann.token, minutes=2)
    before = timezone.now()
    assert outcome(ann.attempt(game, "call", quantity=1, face=2)) == "200"
    assert Token.objects.get(user=ann.id).last_used_at >= before

from datetime import timedelta
from uuid import uuid4

import pytest
from django.utils import timezone, translation

from accounts import services, tokens
from accounts.models import Token, User
from accounts.names import names_of
from tests.accounts.support import last_used

pytestmark = pytest.mark.django_db


def test_one_query_gives_the_whole_user(django_assert_num_queries):
    key, user = services.create_guest("Mio")
    with django_assert_num_queries(1):
        found = tokens.authenticate(key)
        fields = {f.attname: getattr(found, f.attname) for f in User._meta.concrete_fields}
    assert fields == User.objects.values().get(pk=user.pk)


def test_a_revoked_token_is_refused_at_once():
    key, user = services.create_guest()
    assert tokens.authenticate(key) == user
    tokens.revoke(key)
    with pytest.raises(tokens.InvalidToken):
        tokens.authenticate(key)


def test_what_is_stored_does_not_sign_anyone_in():
    key, _ = services.create_guest()
    assert key not in str(Token.objects.values().get())
    with pytest.raises(tokens.InvalidToken):
        tokens.authenticate(Token.objects.get().digest)


@pytest.mark.parametrize("key", ["", "ld_unknown", "\x00", "\ud800", "' OR 1=1 --"])
def test_an_unknown_key_is_invalid(key):
    services.create_guest()
    with pytest.raises(tokens.InvalidToken):
        tokens.authenticate(key)


CHECKS = [
    lambda key: tokens.authenticate(key),
    lambda key: tokens.still_valid([tokens.digest(key)]),
]


@pytest.mark.parametrize("check", CHECKS)
def test_use_is_recorded_at_most_once_a_minute(check):
    key, _ = services.create_guest()
    recently = last_used(key, seconds=20)
    check(key)
    assert Token.objects.get().last_used_at == recently
    last_used(key, days=364)
    check(key)
    assert Token.objects.get().last_used_at > recently


def test_a_token_ends_a_year_after_its_last_use_and_is_then_cleaned_up():
    old, kept = services.create_guest().token, services.create_guest().token
    last_used(old, days=365, minutes=1)
    last_used(kept, days=364)
    with pytest.raises(tokens.InvalidToken):
        tokens.authenticate(old)
    assert services.delete_expired_tokens() == 1
    assert Token.objects.get().digest == tokens.digest(kept)


def test_a_ban_holds_until_its_end_or_an_unban():
    key, user = services.create_guest()
    until = timezone.now() + timedelta(hours=1)
    for end in (until, None):
        services.ban(user, "Stalling", end)
        with pytest.raises(tokens.Banned) as banned:
            tokens.authenticate(key)
        assert (banned.value.reason, banned.value.until) == ("Stalling", end)
    services.unban(user)
    assert tokens.authenticate(key) == user
    services.ban(user, "Stalling", until - timedelta(hours=2))
    assert tokens.authenticate(key) == user


def test_still_valid_drops_every_kind_of_ended_token_in_one_query(django_assert_num_queries):
    good, revoked, expired, banned, erased = (services.create_guest() for _ in range(5))
    tokens.revoke(revoked.token)
    last_used(expired.token, days=366)
    services.ban(banned.user, "Cheating")
    services.erase(erased.user)
    keys = [session.token for session in (good, revoked, expired, banned, erased)]
    keys += map(str, range(5000))
    with django_assert_num_queries(1):
        assert tokens.still_valid(map(tokens.digest, keys)) == {tokens.digest(good.token)}
    assert tokens.still_valid([tokens.digest(expired.token)]) == set()
    assert tokens.still_valid([]) == set()


def test_erased_and_missing_users_have_a_neutral_name(django_assert_num_queries):
    present, erased = services.create_guest("みお").user, services.create_guest("Ken").user
    services.erase(erased)
    ids = [str(present.pk), str(erased.pk), str(uuid4())]
    with django_assert_num_queries(1), translation.override("en"):
        names = names_of(iter(ids))
    assert [names[user_id] for user_id in ids] == ["みお", "Former player", "Former player"]

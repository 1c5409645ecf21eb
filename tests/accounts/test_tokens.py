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
        found = tokens.Claim(key).user()
        fields = {field.name: getattr(found, field.name) for field in User._meta.concrete_fields}
    assert fields == User.objects.values().get(pk=user.pk)


def test_claims_that_wait_together_share_a_query_and_each_gets_its_own_answer(
    django_assert_num_queries,
):
    mio, ken, rogue = (services.create_guest() for _ in range(3))
    services.ban(rogue.user, "Stalling", None)
    keys = mio.token, ken.token, mio.token, rogue.token, "ld_unknown"
    *good, banned, unknown = map(tokens.Claim, keys)
    with django_assert_num_queries(1):
        users = [claim.user() for claim in good]
        with pytest.raises(tokens.Banned):
            banned.user()
        with pytest.raises(tokens.InvalidToken):
            unknown.user()
    assert users == [mio.user, ken.user, mio.user]
    assert users[0] is not users[2]


def test_a_claim_is_never_answered_by_a_query_older_than_itself():
    key, user = services.create_guest()
    first, _unread = tokens.Claim(key), tokens.Claim(key)
    assert first.user() == user
    tokens.revoke(key)
    with pytest.raises(tokens.InvalidToken):
        tokens.Claim(key).user()


def test_a_claim_pushed_out_by_a_crowd_is_still_answered():
    key, user = services.create_guest()
    first = tokens.Claim(key)
    for _ in range(tokens.MOST_AT_ONCE):
        tokens.Claim("ld_unknown")
    assert first.user() == user


def test_what_is_stored_does_not_sign_anyone_in():
    key, _ = services.create_guest()
    assert key not in str(Token.objects.values().get())
    with pytest.raises(tokens.InvalidToken):
        tokens.Claim(Token.objects.get().digest).user()


@pytest.mark.parametrize("key", ["", "ld_unknown", "\x00", "\ud800", "' OR 1=1 --"])
def test_an_unknown_key_is_invalid(key):
    services.create_guest()
    with pytest.raises(tokens.InvalidToken):
        tokens.Claim(key).user()


CHECKS = [
    lambda key: tokens.Claim(key).user(),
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
        tokens.Claim(old).user()
    assert services.delete_expired_tokens() == 1
    assert Token.objects.get().digest == tokens.digest(kept)


def test_a_ban_holds_until_its_end_or_an_unban():
    key, user = services.create_guest()
    until = timezone.now() + timedelta(hours=1)
    for end in (until, None):
        services.ban(user, "Stalling", end)
        with pytest.raises(tokens.Banned) as banned:
            tokens.Claim(key).user()
        assert (banned.value.reason, banned.value.until) == ("Stalling", end)
    services.unban(user)
    assert tokens.Claim(key).user() == user
    services.ban(user, "Stalling", until - timedelta(hours=2))
    assert tokens.Claim(key).user() == user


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

"""Bearer tokens. The checks run for every request and open stream, so they are plain SQL."""

import hashlib
import secrets
import threading
from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta

import ua_parser
from cachetools import LRUCache
from django.db import DEFAULT_DB_ALIAS, OperationalError

from accounts.errors import Banned, InvalidToken
from accounts.models import DEVICE_NAME_LENGTH, TOKEN_LIFETIME, USER_COLUMNS, Token, User
from config import sql

__all__ = ["Banned", "InvalidToken", "authenticate", "digest", "issue", "revoke", "still_valid"]

# Lets the log formatter, and secret scanners, recognise a token.
PREFIX = "ld_"
USE_RESOLUTION = timedelta(minutes=1)
_USER_AGENT_READ = 300  # Enough for any browser, and it bounds the parser's work.

_UNEXPIRED = f"t.last_used_at > now() - interval '{TOKEN_LIFETIME.days} days'"
_USE_IS_STALE = f"t.last_used_at < now() - interval '{USE_RESOLUTION.seconds} seconds'"
_TOKENS_WITH_BANS = """
    accounts_token t
    JOIN accounts_user u ON u.id = t.user_id AND u.is_active
    LEFT JOIN accounts_ban b ON b.user_id IN (u.id, u.owner_id)
        AND (b.until IS NULL OR b.until > now())
"""
_LOOK_UP = f"""
    SELECT {_USE_IS_STALE}, b.reason, b.until,
        {", ".join(f"u.{name}" for name in USER_COLUMNS)}
    FROM {_TOKENS_WITH_BANS} WHERE t.digest = %s AND {_UNEXPIRED}
"""
# Skipping locked rows keeps two processes that serve the same tokens from deadlocking.
_CHECK_AND_RECORD_USE = f"""
    WITH valid AS (
        SELECT t.digest, {_USE_IS_STALE} AS stale FROM {_TOKENS_WITH_BANS}
        WHERE t.digest = ANY(string_to_array(%s, ',')) AND {_UNEXPIRED} AND b.user_id IS NULL
    ), used AS (
        UPDATE accounts_token SET last_used_at = now() WHERE digest IN (
            SELECT digest FROM accounts_token
            WHERE digest = ANY(ARRAY(SELECT digest FROM valid WHERE stale))
            FOR NO KEY UPDATE SKIP LOCKED
        )
    )
    SELECT string_agg(digest, ',') FROM valid
"""

_last_users: LRUCache[str, str] = LRUCache(10_000)
_last_users_lock = threading.Lock()


def digest(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


def issue(user: User, user_agent: str = "") -> str:
    """Sign a device in. The returned key cannot be recovered later."""
    key = PREFIX + secrets.token_urlsafe(32)
    agent = user_agent[:_USER_AGENT_READ]
    found = {"browser": ua_parser.parse_user_agent(agent), "system": ua_parser.parse_os(agent)}
    device = {part: each.family[:DEVICE_NAME_LENGTH] for part, each in found.items() if each}
    Token.objects.create(digest=digest(key), user=user, **device)
    return key


def revoke(key: str) -> None:
    Token.objects.filter(digest=digest(key)).delete()


def authenticate(key: str) -> User:
    """Return the token's user, or raise InvalidToken or Banned."""
    token_digest = digest(key)
    row = sql.first_row(_LOOK_UP, token_digest)
    if row is None:
        _forget(token_digest)
        raise InvalidToken
    use_is_stale, ban_reason, ban_until, *user_values = row
    if ban_reason is not None:
        _forget(token_digest)
        raise Banned(ban_reason, ban_until)
    if use_is_stale:  # Record this use, about once a minute.
        with suppress(OperationalError):  # Reads go on while the database takes no writes.
            still_valid([token_digest])
    user = User.from_db(DEFAULT_DB_ALIAS, USER_COLUMNS, user_values)
    with _last_users_lock:
        _last_users[token_digest] = str(user.id)
    return user


def last_user_id(key: str) -> str | None:
    """The user that the token last had in this process, which takes no query.

    It may have ended since, so whatever is done for them must include `passes_sql`.
    """
    with _last_users_lock:
        return _last_users.get(digest(key))


def passes_sql(digest_column: str) -> str:
    """An SQL condition: `authenticate` would accept this token, and have no use to record."""
    return f"""EXISTS (
        SELECT FROM {_TOKENS_WITH_BANS}
        WHERE t.digest = {digest_column} AND NOT {_USE_IS_STALE} AND b.user_id IS NULL
    )"""


def still_valid(digests: Iterable[str]) -> set[str]:
    """Return the digests that would still authenticate, and count this as their use."""
    # One string each way: adapting thousands of array elements costs more than the query.
    joined = ",".join(digests)
    if not joined:
        return set()
    [(valid,)] = sql.rows(_CHECK_AND_RECORD_USE, joined)
    return set(valid.split(",")) if valid else set()


def _forget(token_digest: str) -> None:
    """Or a refused token would go on taking its user's places in batches."""
    with _last_users_lock:
        _last_users.pop(token_digest, None)

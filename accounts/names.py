"""Display names by user id, with a brief cache in each process."""

import threading
from collections.abc import Collection, Iterable
from contextlib import suppress

from cachetools import TTLCache
from django.utils.translation import gettext as _

from config import sql

_CACHE_SECONDS = 2
_NAMES = "SELECT id::text, name FROM accounts_user WHERE id = ANY(%s::uuid[])"

# A missing name is kept as "", since its stand-in depends on the reader's language.
_cache: TTLCache[str, str] = TTLCache(20_000, _CACHE_SECONDS)
_cache_lock = threading.Lock()


def names_of(user_ids: Iterable[str]) -> dict[str, str]:
    """Map each id to a display name, in one query. Erased and missing users get a neutral one."""
    ids = set(user_ids)
    if not ids:
        return {}
    names: dict[str, str] = dict(sql.rows(_NAMES, "{" + ",".join(ids) + "}"))
    found = {user_id: names.get(user_id, "") for user_id in ids}
    with _cache_lock:
        _cache.update(found)
    return {user_id: _shown(name) for user_id, name in found.items()}


def cached_names(user_ids: Collection[str]) -> dict[str, str] | None:
    """The names from the cache, or None unless it has them all. Never queries."""
    with _cache_lock, suppress(KeyError):
        return {user_id: _shown(_cache[user_id]) for user_id in user_ids}
    return None


def recent_names(user_ids: Collection[str]) -> dict[str, str]:
    """The names, which may miss a rename of the last moments. Saves most moves a query."""
    return cached_names(user_ids) or names_of(user_ids)


def forget_name(user_id: str) -> None:
    """Drop a changed name from this process's cache."""
    with _cache_lock:
        _cache.pop(user_id, None)


def _shown(name: str) -> str:
    return name or _("Former player")

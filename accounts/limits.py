"""Rate limits: counts in windows that open at the first hit.

Processes share their counts through Redis. Each also counts by itself, so while Redis is away
nobody waits for it and every limit still holds, for each process apart.
"""

import hashlib
import ipaddress
import logging
import math
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from typing import cast

from cachetools import LRUCache
from django.conf import settings
from django.utils.translation import gettext_noop as _

from accounts.errors import LimitReached, WrongCredentials
from accounts.validation import fold_username
from config import redis

logger = logging.getLogger(__name__)

REDIS_RETRY_SECONDS = 5.0
WINDOWS_KEPT = 20_000

_ADD = """
local count = redis.call('INCRBY', KEYS[1], ARGV[1])
if count <= 0 then
    redis.call('DEL', KEYS[1])
    return {0, tonumber(ARGV[2])}
end
if redis.call('PTTL', KEYS[1]) < 0 then redis.call('PEXPIRE', KEYS[1], ARGV[2]) end
return {count, redis.call('PTTL', KEYS[1])}
"""


class SharedCounts:
    """The counts in Redis. After a failure it leaves Redis alone for a few seconds."""

    def __init__(self) -> None:
        self._skip_until = 0.0

    def add(self, key: str, hits: int, seconds: float) -> tuple[int, float] | None:
        """Return the new count and the seconds its window has left, or None without Redis."""
        if time.monotonic() < self._skip_until:
            return None
        try:
            answer = redis.client().eval(_ADD, 1, key, str(hits), str(math.ceil(seconds * 1000)))
        except redis.ERRORS as error:
            self._skip_until = time.monotonic() + REDIS_RETRY_SECONDS
            logger.warning("Rate limits count in this process only: %s", error)
            return None
        count, milliseconds = cast("list[int]", answer)
        return count, milliseconds / 1000


_shared_counts = SharedCounts()


@dataclass(slots=True)
class _Window:
    ends: float
    count: int = 0
    unshared: int = 0


class Limit:
    """One entry of settings.RATE_LIMITS, counted for each subject apart.

    With a `batch` above 1, Redis hears only of every so many hits: most hits then cost no
    round trip, and each process may overshoot by one batch.
    """

    def __init__(self, name: str, cause: str, *, batch: int = 1) -> None:
        self.name = name
        self._cause = cause
        self._batch = batch
        self._windows: LRUCache[str, _Window] = LRUCache(WINDOWS_KEPT)
        self._lock = threading.Lock()

    def take(self, subject: str) -> None:
        """Count a hit, and raise LimitReached if it is one too many."""
        self._refuse_above(self._allowed, self._add(subject, 1))

    def check(self, subject: str) -> None:
        """Raise LimitReached if no hit is left, without counting one."""
        self._refuse_above(self._allowed - 1, self._add(subject, 0))

    def has_room(self, subject: str) -> bool:
        """Whether a hit is left, as far as this process knows without asking Redis."""
        with self._lock:
            window = self._windows.get(subject)
        return window is None or window.ends <= time.monotonic() or window.count < self._allowed

    def note(self, subject: str) -> None:
        self._add(subject, 1)

    def refund(self, subject: str) -> None:
        self._add(subject, -1)

    @property
    def _allowed(self) -> int:
        return settings.RATE_LIMITS[self.name][0]

    def _refuse_above(self, most: int, standing: tuple[int, float]) -> None:
        count, seconds_left = standing
        if count > most:
            raise LimitReached(self._cause, max(1, math.ceil(seconds_left)))

    def _add(self, subject: str, hits: int) -> tuple[int, float]:
        if not settings.THROTTLE:
            return 0, 0.0
        now = time.monotonic()
        with self._lock:
            window = self._windows.get(subject)
            if window is None or window.ends <= now or window.count <= 0:
                window = self._windows[subject] = _Window(now + settings.RATE_LIMITS[self.name][1])
            window.count += hits
            window.unshared += hits
            standing = window.count, window.ends - now
            if 0 < window.unshared < self._batch:
                return standing
            unshared, window.unshared = window.unshared, 0
        shared = _shared_counts.add(self._key(subject), unshared, standing[1])
        if shared is None or shared[0] < standing[0]:  # Redis is away, or has been emptied.
            return standing
        with self._lock:
            window.count, window.ends = shared[0] + window.unshared, now + shared[1]
        return shared

    def _key(self, subject: str) -> str:
        # Keyed, so that Redis holds no address or username.
        salted = f"{settings.SECRET_KEY}:{subject}".encode(errors="replace")
        return f"liarsdice:limit:{self.name}:{hashlib.sha256(salted).hexdigest()[:32]}"


SIGN_UPS = Limit("sign_ups", _("Too many new players have come from your network."))
LOGINS = Limit("logins", _("Too many logins have come from your network."))
WRONG_PASSWORDS = Limit("wrong_passwords", _("Too many wrong passwords."))
WRONG_PASSWORDS_ANYWHERE = Limit("wrong_passwords_anywhere", _("Too many wrong passwords."))
WRONG_RECOVERY_CODES = Limit("wrong_recovery_codes", _("Too many wrong recovery codes."))
WRONG_RECOVERY_CODES_ANYWHERE = Limit(
    "wrong_recovery_codes_anywhere", _("Too many wrong recovery codes.")
)


def network_of(address: str) -> str:
    """Name the subscriber behind an address: one IPv4 address, or a whole IPv6 /64."""
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return "unknown"  # Whatever else a proxy forwards shares one budget.
    if isinstance(parsed, ipaddress.IPv4Address):
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))


def password_attempt(username: str, address: str) -> AbstractContextManager[None]:
    """Guard a block that raises WrongCredentials for a wrong password."""
    return _attempt(username, address, WRONG_PASSWORDS, WRONG_PASSWORDS_ANYWHERE)


def recovery_attempt(username: str, address: str) -> AbstractContextManager[None]:
    """The same for a recovery code. Whoever needs one may have spent the budget for passwords."""
    return _attempt(username, address, WRONG_RECOVERY_CODES, WRONG_RECOVERY_CODES_ANYWHERE)


@contextmanager
def _attempt(username: str, address: str, here: Limit, anywhere: Limit) -> Iterator[None]:
    """The attempt counts as wrong until it proves otherwise, so parallel guesses gain nothing."""
    network, account = network_of(address), fold_username(username)
    LOGINS.take(network)
    with ExitStack() as refunds:
        for limit, subject in [(here, f"{network} {account}"), (anywhere, account)]:
            refunds.callback(limit.refund, subject)
            limit.take(subject)
        try:
            yield
        except WrongCredentials:
            refunds.pop_all()
            raise

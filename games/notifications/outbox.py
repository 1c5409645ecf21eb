"""The pushes that this worker is about to send.

A push service may be slow, so threads of their own wait for it, with no database connection.
A worker's task only fills their queue, and is then free for CPUs and clocks again.
"""

import logging
import queue
import threading
from functools import cache

from cryptography.hazmat.primitives.asymmetric.ec import EllipticCurvePrivateKey
from django.db import close_old_connections

from games.notifications import notices, subscriptions
from games.notifications.messages import Message, compose

logger = logging.getLogger(__name__)

SENDERS = 16
MOST_QUEUED = 100

_unsent: queue.SimpleQueue[tuple[Message, EllipticCurvePrivateKey]] = queue.SimpleQueue()
_starting = threading.Lock()


def fill() -> None:
    """Find what is owed, and queue as much of what is due as the senders have room for."""
    notices.gather()
    if due := notices.take(max(0, MOST_QUEUED - _unsent.qsize())):
        with _starting:
            _start_senders()
        key = subscriptions.private_key()
        for message in compose(due):
            _unsent.put((message, key))


@cache
def _start_senders() -> None:
    for _ in range(SENDERS):
        threading.Thread(target=_send_forever, name="push", daemon=True).start()


def _send_forever() -> None:
    from games.notifications import delivery  # Its libraries are large, and slow to import.

    while True:
        try:
            delivery.send(*_unsent.get())
        except Exception:  # This thread must outlive any one push.
            logger.exception("A push failed")
        finally:
            close_old_connections()

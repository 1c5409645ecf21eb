"""Sending one push, as RFC 8030 describes."""

import hashlib
import logging
import time
from datetime import timedelta
from http import HTTPStatus

import msgspec
import requests
from cryptography.hazmat.primitives.asymmetric.ec import EllipticCurvePrivateKey
from django.utils.http import parse_http_date_safe
from py_vapid import Vapid
from pywebpush import WebPushException, webpush

from games.models.push import Notice
from games.notifications import notices, subscriptions
from games.notifications.messages import Message

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS = 5
USUAL_WAIT = timedelta(seconds=10)
LONGEST_WAIT = timedelta(days=1)


def send(message: Message, key: EllipticCurvePrivateKey) -> None:
    """Post one push and act on the answer. An address is a secret, so logs name only its origin."""
    browser = message.notice.subscription
    if not (service := subscriptions.service_of(browser.endpoint)):
        browser.delete()  # The operator no longer lists it.
        return
    try:
        _post(message, key)
    except WebPushException as refusal:
        status = getattr(refusal.response, "status_code", None)
        if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            browser.delete()
            return
        logger.warning("The push service %s answered %s", service, status)
        # After any other failure the push may have gone out, and must not go again.
        if status == HTTPStatus.TOO_MANY_REQUESTS:
            notices.put_back(message.notice, _wait(refusal.response.headers.get("Retry-After", "")))
    except requests.RequestException as error:
        logger.warning("A push to %s failed: %s", service, type(error).__name__)


def _post(message: Message, key: EllipticCurvePrivateKey) -> None:
    notice, browser = message.notice, message.notice.subscription
    with requests.Session() as session:
        session.max_redirects = 0  # Only the checked address may be called.
        webpush(
            {
                "endpoint": browser.endpoint,
                "keys": {"p256dh": browser.p256dh, "auth": browser.auth},
            },
            msgspec.json.encode(message.payload),
            # The library's own check of `sub` refuses a host with no dot.
            vapid_private_key=Vapid(key, conf={"no-strict": True}),
            vapid_claims={"sub": f"https://{browser.site}"},
            ttl=int(message.life.total_seconds()),
            headers={
                "Urgency": "normal" if notice.kind == Notice.Kind.INVITATION else "high",
                # A device that was offline gets only a game's last push. The topic is not
                # encrypted, so it must not give away the game's id, or who plays together.
                "Topic": hashlib.sha256(f"{browser.auth}{notice.game_id}".encode()).hexdigest()[
                    :32
                ],
            },
            timeout=TIMEOUT_SECONDS,
            requests_session=session,
        )


def _wait(retry_after: str) -> timedelta:
    """Read a Retry-After header, which holds seconds or a date."""
    if retry_after.isdecimal():
        seconds = float(retry_after)
    elif moment := parse_http_date_safe(retry_after):
        seconds = moment - time.time()
    else:
        return USUAL_WAIT
    return timedelta(seconds=min(seconds, LONGEST_WAIT.total_seconds()))

"""The browsers that want pushes, the addresses that we will send to, and the key we sign with."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from fnmatch import fnmatchcase

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.db import transaction
from django.utils import timezone

from accounts import services as accounts
from accounts.models import User
from games.models.push import PushKey, PushSubscription

MOST_PER_USER = 10
# Of Chrome, Chromium, Firefox, Safari and Edge.
KNOWN_SERVICES = (
    "https://fcm.googleapis.com",
    "https://jmt17.google.com",
    "https://updates.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
)
# Narrower than a URL may be, so that no parser can find another host in it than this one does.
_ENDPOINT = re.compile(r"(https?://[a-zA-Z0-9.-]+(?::[0-9]+)?)/[!-\[\]-~]*")


def service_of(endpoint: str) -> str | None:
    """The origin of a subscription's address, if it is a push service that we may send to."""
    if match := _ENDPOINT.fullmatch(endpoint):
        origin = match[1].lower()
        if any(fnmatchcase(origin, known) for known in (*KNOWN_SERVICES, *settings.PUSH_SERVICES)):
            return origin
    return None


def encode(key: bytes) -> str:
    return urlsafe_b64encode(key).rstrip(b"=").decode()


def decode(text: str) -> bytes:
    """Read base64 of either alphabet, padded or not. May raise ValueError."""
    return urlsafe_b64decode(text + "==")


def is_public_key(key: bytes) -> bool:
    with suppress(ValueError):
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), key)
        return len(key) == 65  # Uncompressed, as RFC 8291 requires.
    return False


def private_key() -> ec.EllipticCurvePrivateKey:
    """The server's VAPID key, which the first call makes. Never cached: a restore may change it."""
    row, _ = PushKey.objects.get_or_create(pk=1, defaults={"private_key": _new_key})
    return ec.derive_private_key(int(row.private_key, 16), ec.SECP256R1())


def public_key() -> str:
    point = private_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return encode(point)


def _new_key() -> str:
    return f"{ec.generate_private_key(ec.SECP256R1()).private_numbers().private_value:064x}"


@transaction.atomic
def subscribe(user: User, token_digest: str, endpoint: str, **details: str) -> None:
    """Add a browser, or take it over from whoever used it last. The longest unused makes room."""
    accounts.hold(user.id)
    PushSubscription.objects.update_or_create(
        endpoint=endpoint,
        defaults={"token_id": token_digest, "updated_at": timezone.now(), **details},
    )
    newest_first = PushSubscription.objects.filter(token__user=user).order_by("-updated_at", "-id")
    PushSubscription.objects.filter(pk__in=newest_first.values("pk")[MOST_PER_USER:]).delete()


def unsubscribe(user: User, token_digest: str, endpoint: str | None) -> None:
    """End the user's subscription at this address; with none, all that this token made."""
    which = {"endpoint": endpoint} if endpoint else {"token_id": token_digest}
    PushSubscription.objects.filter(token__user=user, **which).delete()

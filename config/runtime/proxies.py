"""Forwarded addresses and schemes, believed only from settings.TRUSTED_PROXIES."""

import ipaddress
from collections.abc import Sequence
from contextlib import suppress

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from config.env import Network
from config.runtime.middleware import Handler

Address = ipaddress.IPv4Address | ipaddress.IPv6Address


def trust_proxies(get_response: Handler) -> Handler:
    proxies: Sequence[Network] = settings.TRUSTED_PROXIES
    if not proxies:
        raise MiddlewareNotUsed

    def is_proxy(address: Address | None) -> bool:
        return address is not None and any(address in network for network in proxies)

    def middleware(request: HttpRequest) -> HttpResponseBase:
        meta = request.META
        if is_proxy(_parse(meta.get("REMOTE_ADDR", ""))):
            # Each proxy appends its peer. Whatever stands left of the first stranger is that
            # stranger's own claim.
            for hop in map(_parse, reversed(meta.get("HTTP_X_FORWARDED_FOR", "").split(","))):
                if hop is not None:
                    meta["REMOTE_ADDR"] = str(hop)
                if not is_proxy(hop):
                    break
            scheme = meta.get("HTTP_X_FORWARDED_PROTO", "").partition(",")[0].strip().lower()
            if scheme in ("http", "https"):
                meta["wsgi.url_scheme"] = scheme
        return get_response(request)

    return middleware


def _parse(text: str) -> Address | None:
    """Read an address, which some proxies write with its port."""
    text = text.strip()
    for candidate in (text, text.rpartition(":")[0].strip("[]")):
        with suppress(ValueError):
            address = ipaddress.ip_address(candidate)
            return getattr(address, "ipv4_mapped", None) or address
    return None

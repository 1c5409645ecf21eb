"""Believes forwarded addresses and schemes from the configured proxies, and from nobody else."""

from collections.abc import Sequence
from typing import Any

from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from config.env import Network


def behind_proxies(application: Any, proxies: Sequence[Network]) -> ProxyHeadersMiddleware:
    # A dual-stack socket shows 10.0.0.1 as ::ffff:10.0.0.1, which uvicorn takes for another host.
    mapped = [
        f"::ffff:{network.network_address}/{96 + network.prefixlen}"
        for network in proxies
        if network.version == 4
    ]
    return ProxyHeadersMiddleware(application, trusted_hosts=[*map(str, proxies), *mapped])

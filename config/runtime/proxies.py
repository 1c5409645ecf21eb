"""Believes forwarded addresses and schemes from the configured proxies, and from nobody else."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from config.env import Network
from config.runtime.types import Message, Receive, Send

_SCHEME = b"x-forwarded-proto"


def behind_proxies(
    application: Any, proxies: Sequence[Network]
) -> Callable[[Message, Receive, Send], Awaitable[None]]:
    # A dual-stack socket shows 10.0.0.1 as ::ffff:10.0.0.1, which uvicorn takes for another host.
    mapped = [
        f"::ffff:{network.network_address}/{96 + network.prefixlen}"
        for network in proxies
        if network.version == 4
    ]
    trusting: Any = ProxyHeadersMiddleware(application, [*map(str, proxies), *mapped])

    async def with_one_scheme(scope: Message, receive: Receive, send: Send) -> None:
        # Uvicorn ignores "HTTPS", and the "https, http" that a chain of proxies sends.
        headers = [
            (name, value.partition(b",")[0].lower() if name == _SCHEME else value)
            for name, value in scope.get("headers", ())
        ]
        await trusting({**scope, "headers": headers}, receive, send)

    return with_one_scheme if proxies else application

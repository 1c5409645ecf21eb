import asyncio

import pytest

from config import env
from config.runtime.proxies import behind_proxies


@pytest.mark.parametrize(
    ("proxies", "peer", "forwarded", "client", "scheme"),
    [
        ([], "127.0.0.1", "203.0.113.9", "127.0.0.1", "http"),
        ([], "::1", "203.0.113.9", "::1", "http"),
        (["10.0.0.0/8"], "127.0.0.1", "203.0.113.9", "127.0.0.1", "http"),
        (["10.0.0.0/8"], "198.51.100.1", "203.0.113.9", "198.51.100.1", "http"),
        (["10.0.0.0/8"], "::ffff:11.0.0.1", "203.0.113.9", "::ffff:11.0.0.1", "http"),
        (["10.0.0.0/8"], "10.0.0.1", "192.0.2.66, 203.0.113.9, 10.0.0.2", "203.0.113.9", "https"),
        (["10.0.0.0/8"], "10.0.0.1", "203.0.113.9, ::ffff:10.0.0.2", "203.0.113.9", "https"),
        (["10.0.0.0/8"], "::ffff:10.0.0.1", "[2001:db8::9]:4711", "2001:db8::9", "https"),
        (["10.0.0.7/8"], "10.0.0.1", "203.0.113.9:4711", "203.0.113.9", "https"),
        (["127.0.0.1"], "::ffff:127.0.0.1", "203.0.113.9", "203.0.113.9", "https"),
        (["fd00::/8"], "fd00::1", "203.0.113.9", "203.0.113.9", "https"),
        # What stands left of a peer that the proxy could not name is still not believed.
        (["10.0.0.0/8"], "10.0.0.1", "192.0.2.66, unknown", "unknown", "https"),
        (["10.0.0.0/8"], "10.0.0.1", "", "10.0.0.1", "https"),
    ],
)
@pytest.mark.parametrize("proto", [b"https", b"HTTPS", b"https, http"])
def test_only_a_configured_proxy_is_believed(proxies, peer, forwarded, client, scheme, proto):
    seen = []

    async def application(scope, receive, send):
        seen.append((scope["client"][0], scope["scheme"]))

    headers = [(b"x-forwarded-for", forwarded.encode()), (b"x-forwarded-proto", proto)]
    scope = {"type": "http", "scheme": "http", "client": (peer, 1), "headers": headers}
    asyncio.run(behind_proxies(application, list(map(env.network, proxies)))(scope, None, None))
    assert seen == [(client, scheme)]

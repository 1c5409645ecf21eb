"""Readers for environment variables. A bad value stops the start and names its variable."""

import ipaddress
import os
import re
from collections.abc import Callable, Mapping
from typing import Any, TypeVar
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from redis import ConnectionPool, RedisError

T = TypeVar("T")
Network = ipaddress.IPv4Network | ipaddress.IPv6Network
Rate = tuple[int, int]

_SWITCH = dict.fromkeys(["1", "true", "yes", "on"], True) | dict.fromkeys(
    ["0", "false", "no", "off"], False
)


def text(name: str, default: str | None = None) -> str:
    value = os.environ.get(name, "").strip() or default
    if value is None:
        raise ImproperlyConfigured(f"Set the environment variable {name}.")
    return value


def choice(name: str, choices: Mapping[str, T], default: str) -> T:
    value = text(name, default).lower()
    if value not in choices:
        raise ImproperlyConfigured(f"{name} must be one of {', '.join(choices)}, not {value!r}.")
    return choices[value]


def switch(name: str, *, default: bool) -> bool:
    return choice(name, _SWITCH, str(default))


def number(name: str, default: int, *, least: int = 0) -> int:
    value = text(name, str(default))
    if not value.isdecimal() or int(value) < least:
        raise ImproperlyConfigured(f"{name} must be a whole number from {least}, not {value!r}.")
    return int(value)


def items(name: str, parse: Callable[[str], T], default: str = "") -> list[T]:
    """Read a comma-separated list. `parse` raises ValueError for an item it refuses."""
    try:
        return [parse(item.strip()) for item in text(name, default).split(",") if item.strip()]
    except ValueError as error:
        raise ImproperlyConfigured(f"{name}: {error}.") from None


def origin(item: str) -> str:
    parts = urlsplit(item)
    if not parts.scheme or not parts.netloc or parts.path.strip("/"):
        raise ValueError(f"{item!r} is not an origin such as https://dice.example.com")
    return f"{parts.scheme}://{parts.netloc.lower()}"


def http_url(name: str) -> str:
    """Read an optional address. An error does not quote it, since it may hold a secret."""
    url = text(name, "")
    if url and not (url.isascii() and re.fullmatch(r"https?://[\w.:\[\]-]+([/?]\S*)?", url)):
        raise ImproperlyConfigured(f"{name} must be an http:// or https:// address, with no login.")
    return url


def network(item: str) -> Network:
    return ipaddress.ip_network(item, strict=False)


def rates(name: str, defaults: Mapping[str, Rate]) -> dict[str, Rate]:
    """Override some of `defaults` with items such as `moves=600/60`: hits, then seconds."""

    def parse(item: str) -> tuple[str, Rate]:
        match = re.fullmatch(r"(\w+)=([1-9]\d*)/([1-9]\d*)", item)
        if not match or match[1] not in defaults:
            raise ValueError(f"{item!r} is not LIMIT=HITS/SECONDS for one of {', '.join(defaults)}")
        return match[1], (int(match[2]), int(match[3]))

    return {**defaults, **dict(items(name, parse))}


def postgres(name: str) -> dict[str, Any]:
    url = text(name)
    if not url.startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured(f"{name} must start with postgresql://.")
    config: dict[str, Any] = environ.Env.db_url_config(url)
    options = config.setdefault("OPTIONS", {})
    # libpq lets the query give these, as it must for a Unix socket; Django wants them apart.
    for option in ("host", "port", "user", "password"):
        if option in options:
            config[option.upper()] = str(options.pop(option))
    return config


def redis(name: str) -> str:
    """Read a Redis URL in the form that redis-py takes."""
    url = text(name)
    if not url.startswith(("redis://", "rediss://", "unix://")):
        raise ImproperlyConfigured(f"{name} must start with redis://, rediss:// or unix://.")
    try:
        ConnectionPool.from_url(url).make_connection()  # Checks the options, and opens nothing.
    except (RedisError, TypeError, ValueError) as error:
        raise ImproperlyConfigured(f"{name}: {error}") from None
    return url

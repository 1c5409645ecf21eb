"""The addresses that a server listens on and is reached at."""

import errno
import ipaddress
import socket

import psutil

from config.local.errors import LocalError

LOOPBACK_HOSTS = ("localhost", "127.0.0.1", "[::1]")
EVERY_INTERFACE = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def require_free(host: str, port: int) -> None:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.socket(family) as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((host, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise LocalError(
                f"Port {port} is already in use on {host}: choose another with --port."
            ) from error
        raise LocalError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error


def local_host(host: str) -> str:
    """How this machine reaches a server that listens on `host`, as a URL spells it."""
    host = EVERY_INTERFACE.get(host, host)
    return f"[{host}]" if ":" in host else host


def network_hosts(host: str) -> list[str]:
    """The addresses at which other devices reach a server that listens on every interface."""
    if host not in EVERY_INTERFACE:
        return []
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    down = {name for name, status in psutil.net_if_stats().items() if not status.isup}
    addresses = [
        ipaddress.ip_address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if entry.family == family and name not in down
    ]
    return [local_host(str(a)) for a in addresses if not a.is_loopback and not a.is_link_local]


def allowed_hosts(host: str, configured: str) -> str:
    """ALLOWED_HOSTS for `serve`: what is configured, and every address that it prints."""
    names = [*configured.split(","), *LOOPBACK_HOSTS, local_host(host), *network_hosts(host)]
    if host in EVERY_INTERFACE:
        machine = socket.gethostname().lower()
        names += [host, machine, f"{machine.partition('.')[0]}.local"]
    return ",".join(dict.fromkeys(name.strip() for name in names if name.strip()))

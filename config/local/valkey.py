"""The private Valkey or Redis of a data directory. It stores nothing on disk."""

import socket

from config.local.binaries import redis_server
from config.local.datadir import DataDirectory
from config.local.process import Process


class Valkey(Process):
    def __init__(self, data: DataDirectory) -> None:
        super().__init__(data.run / "redis.pid", data.logs / "redis.log")
        self.data = data

    def start(self) -> None:
        """Start the server unless it is running, and wait until it answers."""
        if not self.alive:
            settings = {
                "port": "0",
                "unixsocket": str(self.data.redis_socket),
                "unixsocketperm": "700",
                "save": "",
                "appendonly": "no",
                "loglevel": "warning",
            }
            options = [word for name, value in settings.items() for word in (f"--{name}", value)]
            self.spawn([redis_server(), *options], cwd=self.data.run)
        self.wait_ready(self._answers)

    def _answers(self) -> bool:
        try:
            with socket.socket(socket.AF_UNIX) as connection:
                connection.settimeout(1)
                connection.connect(str(self.data.redis_socket))
                connection.sendall(b"PING\r\n")
                return connection.recv(16).startswith(b"+PONG")
        except OSError:
            return False

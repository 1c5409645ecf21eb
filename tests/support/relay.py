"""A relay in front of a Unix socket, whose open connections can be made to go silent."""

import selectors
import socket
import threading
from contextlib import suppress


class Relay:
    """Like a proxy or firewall that loses its table: old connections hang, and new ones work."""

    def __init__(self, target):
        self._target = str(target)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._peers, self._silent, self._clients = {}, set(), set()
        self._selector = selectors.DefaultSelector()
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run)

    def __enter__(self):
        self._selector.register(self._listener, selectors.EVENT_READ)
        self._thread.start()
        return self

    def __exit__(self, *exception):
        self._stop.set()
        self._thread.join()
        for each in (self._listener, self._selector, *self._peers):
            each.close()

    def silence(self):
        self._silent |= set(self._peers.copy())

    @property
    def silent_clients(self):
        """How many silenced connections their clients have yet to give up."""
        return len(self._silent & self._clients)

    def _run(self):
        while not self._stop.is_set():
            for key, _ in self._selector.select(0.05):
                if key.fileobj is self._listener:
                    self._accept()
                elif key.fileobj in self._silent:
                    self._swallow(key.fileobj)
                elif key.fileobj in self._peers:
                    self._forward(key.fileobj)

    def _accept(self):
        client, server = self._listener.accept()[0], socket.socket(socket.AF_UNIX)
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if server.connect_ex(self._target):
            client.close()
            server.close()
            return
        self._peers |= {client: server, server: client}
        self._clients.add(client)
        for end in (client, server):
            self._selector.register(end, selectors.EVENT_READ)

    def _swallow(self, source):
        """Not even a close gets through."""
        with suppress(OSError):
            if source.recv(65536):
                return
        self._selector.unregister(source)
        self._clients.discard(source)

    def _forward(self, source):
        with suppress(OSError):
            if data := source.recv(65536):
                self._peers[source].sendall(data)
                return
        for end in (source, self._peers[source]):
            with suppress(KeyError):
                self._selector.unregister(end)
            del self._peers[end]
            self._clients.discard(end)
            end.close()

"""Clients of a game's stream and of an inbox's, over real HTTP."""

import json
import time

from tests.support.players import API, PATIENCE


class Stream:
    def __init__(self, client, player, game, query="", headers=None):
        self._open(client, player, f"{API}/games/{game['id']}/stream{query}", headers)

    def _open(self, client, player, path, headers=None):
        headers = {"Authorization": f"Bearer {player.token}", **(headers or {})}
        self.response = client.send(client.build_request("GET", path, headers=headers), stream=True)
        self.lines = self.response.iter_lines()
        self.frames = []

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()

    def close(self):
        self.response.close()

    def frame(self):
        """The next frame's data, or None if the server ends the stream first."""
        fields, give_up = {}, time.monotonic() + PATIENCE
        for line in self.lines:
            assert time.monotonic() < give_up, "only comments came"
            if line and not line.startswith(":"):
                name, value = line.split(": ", 1)
                fields[name] = value
            elif fields and not line:
                data = json.loads(fields["data"])
                self._check(fields, data)
                self.frames.append(data)
                return data
        return None

    def _check(self, fields, data):
        assert (fields["event"], int(fields["id"])) == ("update", data["game"]["version"])

    def until(self, condition):
        """Read on until a frame's view meets the condition, and give that view."""
        while not (self.frames and condition(self.frames[-1]["game"])):
            assert self.frame(), "the stream ended"
        return self.frames[-1]["game"]

    def catch_up(self, game):
        return self.until(lambda view: view["version"] >= game["version"])

    @property
    def events(self):
        return [event for frame in self.frames for event in frame["events"]]

    @property
    def versions(self):
        return [event["version"] for event in self.events]


class InboxStream(Stream):
    def __init__(self, client, player, query=""):
        self._open(client, player, f"{API}/me/stream{query}")

    def _check(self, fields, data):
        assert fields["event"] == "inbox"

    def shows(self, my_turn=(), invitations=()):
        """Read on until a frame lists just these games, and give that frame."""
        wanted = [[game["id"] for game in games] for games in (my_turn, invitations)]
        while inbox := self.frame():
            if [[game["id"] for game in inbox[k]] for k in ("my_turn", "invitations")] == wanted:
                return inbox
        raise AssertionError("the stream ended")

"""For every route, a moment at which its owner may use it, and a request that then succeeds."""

from functools import cached_property
from secrets import token_hex
from typing import NamedTuple

from cachetools import TTLCache, cached

from tests.support.openapi import PREFIX
from tests.support.push import Device

PASSWORD = "three fours, honestly"
SETUP = {"rules": {"first_opener": "host", "exact": "regain"}, "hints": True}
ONLINE = {"mode": "online", "turn_seconds": 600, **SETUP}
TOURNAMENT = {"name": "Friday", "rounds": 2, "table_size": 2}


class Scene:
    """A private room of the owner's. The spectator sat in its lobby, and left before the start."""

    def __init__(self, http, stage):
        self.http = http
        self.sessions = {}
        self.view = {}
        self.last_move = 1
        self.username = f"user{token_hex(6)}"
        getattr(self, f"_{stage}")()

    def session(self, role):
        if role not in self.sessions:
            self.sessions[role] = self.http.post(f"{PREFIX}/auth/guest").json()
        return self.sessions[role]

    def user(self, role):
        return self.session(role)["user"]["id"]

    def headers(self, role):
        return {"Authorization": f"Bearer {self.session(role)['token']}"}

    @cached_property
    def values(self):
        return {"id": self.view.get("id"), "code": self.view.get("code"), "version": self.last_move}

    @cached_property
    def device(self):
        answer = self.http.get(f"{PREFIX}/me/tokens", headers=self.headers("owner"))
        return answer.json()["results"][0]["id"]

    def url(self, route, **replaced):
        values = {"id": self.user("owner")} if route.path.startswith("/users") else self.values
        if "{user}" in route.path:
            values = values | {"user": self.user("invitee")}
        if route.path.startswith("/me/tokens/"):
            values = {"id": self.device}
        return PREFIX + route.path.format(**values | replaced)

    def body(self, route):
        if route.path == "/auth/recover":
            return {"username": self.username, "code": self.code, "new_password": PASSWORD}
        if route.path.endswith(("/invitations", "/remove")):
            return {"user": self.user("invitee")}
        credentials = {"username": self.username, "password": PASSWORD}
        takes_credentials = route.path in ("/auth/login", "/auth/register")
        return credentials if takes_credentials else USES[str(route)].body

    def _post(self, role, path, **body):
        url = PREFIX + path.format(**self.view)
        return self.http.post(url, json=body, headers=self.headers(role)).raise_for_status().json()

    def _guest(self):
        self.session("owner")

    def _member(self):
        credentials = {"username": self.username, "password": PASSWORD}
        self.sessions["owner"] = self._post("owner", "/auth/register", **credentials)

    def _recoverable(self):
        self._member()
        self.code = self._post("owner", "/auth/recovery_code", password=PASSWORD)["code"]

    def _signed_in(self):
        assert self.device  # Found now, since a banned owner could not ask.

    def _bot(self):
        self._member()
        self.values = {"id": self._post("owner", "/me/bots", name="Robo")["user"]["id"]}

    def _drill(self):
        """Every graded position has a call to challenge."""
        answer = self.http.get(f"{PREFIX}/me/drills/next", headers=self.headers("owner"))
        self.values = {"id": answer.json()["id"]}

    def _tournament(self):
        self._member()
        self.view = self._post("owner", "/tournaments", **TOURNAMENT)
        for role in ("other seat", "invitee"):
            self._post(role, "/tournaments/{id}/join")

    def _tournament_started(self):
        self._tournament()
        self._post("owner", "/tournaments/{id}/start")

    def _tournament_over(self):
        self._tournament()
        self._post("owner", "/tournaments/{id}/cancel")

    def _solo(self):
        self.view = self._post("owner", "/games", mode="computer", **SETUP)
        self._post("owner", "/games/{id}/start")

    def _lobby(self):
        self.view = self._post("owner", "/games", seats=3, dice=1, **ONLINE)
        self._post("other seat", "/rooms/{code}/join")
        self._post("spectator", "/rooms/{code}/join")
        self._post("spectator", "/games/{id}/leave")

    def _invited(self):
        self._lobby()
        self._post("owner", "/games/{id}/invitations", user=self.user("invitee"))

    def _started(self):
        self._lobby()
        self.http.patch(
            f"{PREFIX}/games/{self.view['id']}", json={"seats": 2}, headers=self.headers("owner")
        ).raise_for_status()
        self._post("owner", "/games/{id}/start")

    def _turn(self):
        """The owner may raise, challenge or say exact."""
        self._started()
        self._post("owner", "/games/{id}/call", quantity=1, face=2)
        self._post("other seat", "/games/{id}/call", quantity=1, face=3)

    def _over(self):
        self._turn()
        over = self._post("owner", "/games/{id}/challenge")
        assert over["status"] == "finished"
        self.last_move = over["version"] - 2  # The reveal and the finish follow it.

    def _reveal(self):
        self.view = self._post("owner", "/games", seats=2, dice=2, **ONLINE)
        self._post("other seat", "/rooms/{code}/join")
        self._post("owner", "/games/{id}/start")
        self._post("owner", "/games/{id}/call", quantity=1, face=2)
        self._post("other seat", "/games/{id}/challenge")


class Use(NamedTuple):
    stage: str
    who: str  # A key of test_access.REFUSALS.
    body: dict | None = None


USES = {
    "POST /auth/guest": Use("guest", "public"),
    "POST /auth/login": Use("member", "login"),
    "POST /auth/register": Use("guest", "token optional"),
    "POST /auth/logout": Use("guest", "any user"),
    "POST /auth/password": Use(
        "member", "member", {"old_password": PASSWORD, "new_password": PASSWORD[::-1]}
    ),
    "GET /auth/recovery_code": Use("guest", "any user"),
    "POST /auth/recovery_code": Use("member", "member", {"password": PASSWORD}),
    "POST /auth/recover": Use("recoverable", "login"),
    "GET /me/export": Use("over", "any user"),
    "GET /me/tokens": Use("guest", "any user"),
    "DELETE /me/tokens/{id}": Use("signed_in", "own device"),
    "GET /me": Use("guest", "any user"),
    "PATCH /me": Use("guest", "any user", {"name": "Dudo"}),
    "DELETE /me": Use("guest", "any user"),
    "GET /me/inbox": Use("turn", "any user"),
    "GET /me/stream": Use("turn", "any user"),
    "GET /me/push": Use("guest", "any user"),
    # This guest has no game, so nothing is ever sent.
    "POST /me/push": Use("guest", "any user", Device("https://push.invalid").subscription),
    "DELETE /me/push": Use("guest", "any user"),
    "GET /phrases": Use("guest", "public"),
    "GET /bots": Use("guest", "any user"),
    "GET /me/bots": Use("bot", "any user"),
    "POST /me/bots": Use("member", "member", {"name": "Robo"}),
    "PATCH /me/bots/{id}": Use("bot", "own bot", {"name": "Robo 2"}),
    "DELETE /me/bots/{id}": Use("bot", "own bot"),
    "POST /me/bots/{id}/token": Use("bot", "own bot"),
    "GET /presets": Use("guest", "public"),
    "GET /status": Use("guest", "public"),
    "GET /operator": Use("guest", "public"),
    "GET /games": Use("over", "any user"),
    "POST /games": Use("guest", "any user"),
    "GET /games/export": Use("over", "any user"),
    "GET /games/{id}": Use("turn", "any user"),
    "PATCH /games/{id}": Use("lobby", "host", {"dice": 2}),
    "POST /games/{id}/join": Use("lobby", "seated", {"client_seed": "lucky"}),
    "POST /games/{id}/kick": Use("lobby", "host", {"seat": 1}),
    "POST /games/{id}/invitations": Use("lobby", "host"),
    "DELETE /games/{id}/invitations/{user}": Use("invited", "host"),
    "POST /games/{id}/start": Use("lobby", "host"),
    "POST /games/{id}/call": Use("turn", "in turn", {"quantity": 2, "face": 4}),
    "POST /games/{id}/challenge": Use("turn", "in turn"),
    "POST /games/{id}/exact": Use("turn", "in turn"),
    "POST /games/{id}/continue": Use("reveal", "seated"),
    "POST /games/{id}/say": Use("turn", "seated", {"phrase": "hello"}),
    "POST /games/{id}/pause": Use("solo", "only player"),
    "POST /games/{id}/resume": Use("solo", "only player"),
    "POST /games/{id}/leave": Use("turn", "seated"),
    "POST /games/{id}/rematch": Use("over", "seated"),
    "POST /games/{id}/reports": Use("turn", "all but the reported", {"seat": 1, "reason": "name"}),
    "GET /games/{id}/hand": Use("turn", "seated"),
    "GET /games/{id}/hint": Use("turn", "in turn"),
    "GET /games/{id}/events": Use("turn", "any user"),
    "GET /games/{id}/stream": Use("turn", "any user"),
    "GET /games/{id}/review": Use("over", "any user"),
    "GET /games/{id}/review/{version}": Use("over", "any user"),
    "GET /games/{id}/review/{version}/retry": Use("over", "any user"),
    "POST /games/{id}/review/{version}/retry": Use("over", "any user", {"move": "challenge"}),
    "GET /games/{id}/solo_rating": Use("over", "any user"),
    "GET /games/{id}/export": Use("over", "any user"),
    "GET /rooms": Use("lobby", "any user"),
    "GET /rooms/{code}": Use("turn", "any user"),
    "POST /rooms/{code}/join": Use("lobby", "any user"),
    "POST /rooms/quick": Use("guest", "any user", {"preset": "locked_face"}),
    "GET /users": Use("guest", "any user"),
    "GET /me/opponents": Use("over", "any user"),
    "GET /me/relations/{user}": Use("guest", "any user"),
    "GET /me/following": Use("guest", "any user"),
    "PUT /me/following/{user}": Use("guest", "any user"),
    "DELETE /me/following/{user}": Use("guest", "any user"),
    "GET /me/blocks": Use("guest", "any user"),
    "PUT /me/blocks/{user}": Use("guest", "any user"),
    "DELETE /me/blocks/{user}": Use("guest", "any user"),
    "GET /me/privacy": Use("guest", "any user"),
    "PATCH /me/privacy": Use("guest", "any user", {"only_followed_may_invite": True}),
    "GET /leaderboard": Use("guest", "any user"),
    "GET /leaderboard/solo": Use("guest", "any user"),
    "GET /me/insights": Use("over", "any user"),
    "GET /me/drills": Use("guest", "any user"),
    "GET /me/drills/next": Use("guest", "any user"),
    "GET /drills/daily": Use("guest", "any user"),
    "GET /drills/{id}": Use("drill", "any user"),
    "POST /drills/{id}/answer": Use("drill", "any user", {"move": "challenge"}),
    "GET /users/{id}": Use("over", "any user"),
    "GET /tournaments": Use("tournament", "any user"),
    "POST /tournaments": Use("member", "member", TOURNAMENT),
    "GET /tournaments/codes/{code}": Use("tournament", "any user"),
    "GET /tournaments/{id}": Use("tournament_started", "any user"),
    "GET /tournaments/{id}/stream": Use("tournament_started", "any user"),
    "GET /tournaments/{id}/export": Use("tournament_started", "any user"),
    "GET /tournaments/{id}/season": Use("tournament", "any user"),
    "POST /tournaments/{id}/join": Use("tournament", "any user"),
    "POST /tournaments/{id}/leave": Use("tournament", "any user"),
    "POST /tournaments/{id}/start": Use("tournament", "organiser"),
    "POST /tournaments/{id}/remove": Use("tournament", "organiser"),
    "POST /tournaments/{id}/hold": Use("tournament", "organiser"),
    "POST /tournaments/{id}/resume": Use("tournament", "organiser"),
    "POST /tournaments/{id}/cancel": Use("tournament", "organiser"),
    "POST /tournaments/{id}/end": Use("tournament_started", "organiser"),
    "POST /tournaments/{id}/again": Use("tournament_over", "organiser"),
}


def use_of(route):
    assert str(route) in USES, f"Add {route} to USES in {__name__}: who may use it, and when?"
    return USES[str(route)]


# Made afresh well before its turn's clock runs out.
@cached(TTLCache(len(USES), ttl=ONLINE["turn_seconds"] / 2))
def _shared_scene(http, stage):
    return Scene(http, stage)


def scene_for(http, route):
    """Reads change nothing, so they share their scenes."""
    return (_shared_scene if route.method == "GET" else Scene)(http, use_of(route).stage)

"""A tournament through the API, in this process."""

from games.history.audit import audit_game
from games.tournaments import audit, director
from games.tournaments.core.clock import BREAK
from tests.support.players import Player, succeeded

SETUP = {"dice": 1, "preset": "basic", "pace": "instant", "turn_seconds": 5}


def guests(count):
    return [Player(name=f"P{number}") for number in range(count)]


class Cup:
    def __init__(self, organiser, people=(), *, start=True, setup=None, **fields):
        fields = {"name": "Friday", "rounds": 2, "table_size": 2} | fields
        self.id = organiser.post("/tournaments", setup=SETUP | (setup or {}), **fields)["id"]
        self.path, self.organiser, self.people = f"/tournaments/{self.id}", organiser, {}
        self.enter(*people)
        if start:
            self.do("start")

    def attempt(self, action, by=None, key=None, **body):
        headers = {"Idempotency-Key": key} if key else None
        return (by or self.organiser).send("POST", f"{self.path}/{action}", body, headers)

    def do(self, action, by=None, **body):
        return succeeded(self.attempt(action, by, **body))

    def enter(self, *people):
        for player in people:
            self.people[player.id] = player
            self.do("join", player)

    def read(self):
        """As it is once the workers have caught up."""
        director.run()
        return self.organiser.get(self.path)

    def column(self, name):
        return {row["user"]: row[name] for row in self.read()["standings"]}

    def tables(self):
        shown = self.read()
        return [table for table in shown["tables"] if table["round"] == shown["round"]]

    def game_of(self, player):
        [table] = [table for table in self.tables() if player.id in table["users"]]
        return {"id": table["game"]}

    def sit(self, *people):
        return [player.do(self.game_of(player), "join") for player in people][-1]

    def play(self, table):
        game, people = {"id": table["game"]}, [self.people[user] for user in table["users"]]
        for player in people:
            view = player.do(game, "join")
        while view["status"] == "playing":
            mover = self.people[view["seats"][view["turn"]]["user"]]
            view = mover.move(mover.view(game))
        return view

    def play_round(self):
        for table in self.tables():
            self.play(table)
        return self.read()

    def take_break(self, clock):
        director.run()
        clock.skip(seconds=BREAK.total_seconds())
        return self.read()

    def run_out(self, clock, game, *present):
        """Let the clocks run until the game is over. Only the `present` move."""
        while (view := self.organiser.view(game))["status"] in ("lobby", "playing"):
            if not any(player.move(player.view(game)) for player in present):
                clock.run(seconds=5)
        return view

    def faults(self):
        director.run()
        return audit.audit_tournament(self.id)

    def is_sound(self):
        games = [table["game"] for table in self.read()["tables"]]
        return not self.faults() and not any(map(audit_game, games))

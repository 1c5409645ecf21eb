"""Tournaments in memory, with made-up results and, if asked, any command at all."""

import uuid
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from games.engine import Refusal, default_setup
from games.tournaments.core import commands
from games.tournaments.core.clock import next_due
from games.tournaments.core.decide import decide
from games.tournaments.core.state import State

ORGANISER = str(uuid.UUID(int=1 << 64))


def user(number):
    return str(uuid.UUID(int=number + 1))


class Evening:
    def __init__(self, rng, players, size, rounds, **plan):
        self.rng, self.events, self.now = rng, [], datetime(2027, 1, 8, 19, tzinfo=UTC)
        self.state = State.blank(self.new_id())
        setup = default_setup("online")._replace(seats=size)
        self.do(
            commands.Create(ORGANISER, "BCDFGH", rng.randbytes(16).hex(), setup, rounds, **plan)
        )
        for number in range(players):
            self.do(commands.Enter(user(number)))

    def new_id(self):
        return str(uuid.UUID(int=self.rng.getrandbits(128), version=4))

    def do(self, command):
        batch = decide(self.state, command, self.now)
        self.state = batch.state
        self.events += batch.events

    def deal(self):
        """Or do whatever else comes next by itself."""
        if self.state.status == "open" and len(self.state.users("active")) > 1:
            self.do(commands.Start(ORGANISER))
        else:
            self.now = max(self.now, next_due(self.state).at)
            self.do(commands.Advance())

    def score(self, table, absence=0.0):
        """Each player lasts a random while, so there are ties, or is absent."""
        size = len(table.users)
        lasted = [
            self.rng.random() >= absence and self.rng.randint(1, 4 * size) for _ in table.users
        ]
        places = tuple(1 + sum(n > own for n in lasted) if own else None for own in lasted)
        missing = frozenset(seat for seat in range(size) if not places[seat])
        self.do(commands.Score(table.game, places, missing))

    def score_round(self):
        for table in self.state.live_tables:
            self.score(table)

    def any_command(self):
        rng, someone = self.rng, user(self.rng.randrange(12))
        game = rng.choice([table.game for table in self.state.tables()] or [self.new_id()])
        by = rng.choice([ORGANISER] * 9 + [someone])
        weights = {
            commands.Enter(someone, bot=rng.random() < 0.2): 12,
            commands.Leave(someone): 3,
            commands.Remove(by, someone): 2,
            commands.Expel(someone, rng.choice(["banned", "erased"])): 2,
            commands.Expel(ORGANISER, "banned"): 0.3,
            commands.MergeGuest(someone, user(rng.randrange(24))): 2,
            commands.Start(by): 1,
            commands.Advance(): 2,
            commands.Hold(by): 2,
            commands.Resume(by): 4,
            commands.End(by, now=rng.random() < 0.5): 1,
            commands.Cancel(by): 0.3,
            commands.Annul(): 0.2,
            commands.VoidTable(game): 2,
            commands.Rename(): 1,
            commands.LinkNextNight(by, self.new_id()): 3,
        }
        return rng.choices(list(weights), list(weights.values()))[0]

    def play_out(self):
        """To the end and a little beyond, with meddling throughout."""
        while True:
            self.now += timedelta(milliseconds=self.rng.randrange(3000))
            if self.rng.random() < 0.65:
                with suppress(Refusal):
                    self.do(self.any_command())
            elif self.state.is_over:
                return self
            elif self.state.live_tables:
                self.score(self.rng.choice(self.state.live_tables), absence=0.15)
            else:
                before = self.state.version
                self.deal()
                assert self.state.version > before, "nothing takes it on"

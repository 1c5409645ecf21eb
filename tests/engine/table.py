"""A game in memory, driven through `decide` and `replay` alone."""

import itertools
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from games.engine import (
    Refusal,
    apply_choices,
    commands,
    decide,
    default_setup,
    initial_state,
    make_call,
    next_due,
    replay,
    view,
)

GAME_ID = "00000000-0000-4000-8000-000000000000"
SECRET = bytes(range(32))
START = datetime(2026, 1, 1, tzinfo=UTC)
USERS = [f"00000000-0000-4000-8000-00000000010{n}" for n in range(8)]

OPTIONS = {
    "wild_ones": ("off", "on", "until_called", "declared"),
    "ones_rank": ("low", "high", "halving", "doubled"),
    "locked_face": ("off", "one_die", "palifico"),
    "exact": ("off", "others_lose", "regain"),
    "first_opener": ("roll_off", "host"),
    "next_opener": ("loser", "rotate", "winner"),
    "penalty": ("one_die", "difference", "life"),
    "min_opening": ("one", "seats"),
}
COMBINATIONS = [dict(zip(OPTIONS, v, strict=True)) for v in itertools.product(*OPTIONS.values())]
VALID_RULES = [
    rules
    for rules in COMBINATIONS
    if (rules["locked_face"] == "off" or rules["wild_ones"] != "off")
    and (rules["ones_rank"] not in ("halving", "doubled") or rules["wild_ones"] == "on")
    and (rules["penalty"] == "one_die" or rules["exact"] == rules["locked_face"] == "off")
    and (rules["wild_ones"] != "declared" or rules["locked_face"] == "off")
]
PRESETS = {
    name: dict(zip(OPTIONS, (*values, "one_die", "one"), strict=True))
    for name, *values in [
        ("basic", "off", "low", "off", "off", "roll_off", "loser"),
        ("wild_ones", "on", "low", "off", "off", "roll_off", "loser"),
        ("locked_face", "on", "low", "one_die", "off", "roll_off", "loser"),
        ("exact_call", "off", "low", "off", "others_lose", "roll_off", "rotate"),
        ("big_talk", "until_called", "high", "off", "off", "host", "loser"),
        ("perudo", "on", "halving", "palifico", "regain", "roll_off", "loser"),
    ]
}
PRESETS["bluff"] = PRESETS["wild_ones"] | {"ones_rank": "doubled", "penalty": "difference"}
PRESETS["chui_niu"] = PRESETS["big_talk"] | {
    "wild_ones": "declared",
    "penalty": "life",
    "min_opening": "seats",
}


class Table:
    """A lobby that USERS[0] made, with the next users seated until there are `people`."""

    def __init__(
        self,
        mode="pass_and_play",
        *,
        people=1,
        secret=SECRET,
        id=GAME_ID,
        quick=False,
        held=0,
        tournament=None,
        **choices,
    ):
        self.state, self.events, self.now = initial_state(id), [], START
        setup = apply_choices(mode, default_setup(mode), choices)
        code = "BCDF" if mode == "online" else None
        awaited = tuple(USERS[1 : 1 + held])
        closed = bool(tournament) or (bool(held) and held >= people - 1)
        create = commands.Create(USERS[0], mode, setup, secret, code, quick, awaited, closed)
        if tournament:
            awaited = tuple(USERS[1 : setup.seats])
            create = replace(create, code=None, hold_for=awaited, tournament=tournament)
        self.do(create)
        for user in USERS[0 if tournament else 1 : people]:
            self.do(commands.Join(user))

    def do(self, command, expected_version=None):
        events = decide(self.state, command, self.now, expected_version)
        self.state = replay(self.state, events)
        self.events += events
        return events

    def refusal(self, command, expected_version=None):
        with pytest.raises(Refusal) as caught:
            decide(self.state, command, self.now, expected_version)
        return caught.value

    def start(self, seed=None):
        self.do(commands.Start(self.state.seats[self.state.host].user, seed))
        return self

    def view(self, user=USERS[0]):
        return view(self.state, user, self.now, {})

    def play(self, move):
        """The command for this move by whoever has the turn."""
        user = self.state.seats[self.state.turn or 0].user
        return commands.Play(user, make_call(*move) if type(move) is tuple else move)

    def moves(self, *moves):
        for move in moves:
            self.do(self.play(move))
        return self

    def allows(self, move):
        try:
            decide(self.state, self.play(move), self.now)
        except Refusal:
            return False
        return True

    def deal(self, *hands):
        """Swap this round's dice for chosen ones."""
        seats = zip(self.state.seats, hands, strict=True)
        self.state = self.state._replace(
            round=self.state.round._replace(hands=tuple(map(tuple, hands))),
            seats=tuple(seat._replace(dice=len(hand)) for seat, hand in seats),
        )
        return self

    def next_round(self):
        self.do(commands.Continue(USERS[0]))
        return self

    def wait(self, **duration):
        self.now += timedelta(**duration)

    def wait_until_due(self):
        due = next_due(self.state)
        self.now = max(self.now, due.at)
        return due.work

    @property
    def reveal(self):
        return self.view()["last_reveal"]

    @property
    def round(self):
        return self.view()["round"]


def dealt(preset, *hands, **rules):
    """A pass-and-play game in its first round, with these hands and seat 0 to open."""
    table = Table(seats=len(hands), preset=preset, rules={"first_opener": "host", **rules})
    return table.start().deal(*hands)


def types(events):
    return [event.type for event in events]

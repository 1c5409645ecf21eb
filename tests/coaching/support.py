"""Games against the computer with a chosen outcome, and the workers' part after them."""

import uuid

from games import feed
from games.coaching import library, puzzles, reviewer, updates
from games.engine import commands
from games.review.judging import judge
from tests.engine.table import USERS, Table
from tests.history.games import beat, keep


def against_cpu(number, *, hints=False, **choices):
    """The first member's started game. Its number fixes its dice, and is its minute."""
    usual = {"dice": 2, "pace": "instant", "rules": {"first_opener": "host"}}
    table = Table("computer", id=str(uuid.UUID(int=number)), hints=hints, **usual | choices)
    table.wait(minutes=number)
    table.do(commands.Start(USERS[0]))
    return table


def won(number, **choices):
    table = against_cpu(number, **choices)
    return beat(table, *[1] * table.state.setup.dice)


def lost(number, **choices):
    """In each round the player makes a call that their own dice rule out."""
    table = against_cpu(number, **choices)
    return beat(table, *[0] * table.state.setup.dice)


def follow_feed():
    feed.catch_up(updates.CONSUMER)


def review_all():
    follow_feed()
    while reviewer.review_some():
        pass


def store(*tables):
    keep(*tables)
    follow_feed()


def judged_moves(puzzle):
    position = puzzles.position_of(puzzle)
    actions = position.situations.legal[0].nonzero()[0].tolist()
    return [judge(position, position.move_of(action)) for action in actions]


def right_and_wrong(puzzle):
    by_judgement = {judged["judgement"]: judged["move"] for judged in judged_moves(puzzle)}
    return by_judgement["good"], by_judgement["mistake"]


def graded_puzzle(drill):
    return library.graded()[uuid.UUID(drill["id"])].puzzle

"""Short games with a chosen outcome, and ways to store and look at them."""

import csv
import uuid
from io import StringIO

from django.core.management import CommandError, call_command

from games import bulk
from games.engine import Call, commands
from games.models.ratings import Meeting, Rating, RatingChange, Tally
from games.standings import updates
from tests.engine.table import USERS, Table


def online(people=2, *, minute=0, registered=USERS, **choices):
    """A started game with one die each, in which seat 0 opens."""
    usual = {"seats": people, "dice": 1, "preset": "basic", "pace": "instant"}
    rules = {"first_opener": "host", **choices.pop("rules", {})}
    game_id = choices.pop("id", str(uuid.uuid4()))
    table = Table("online", people=people, id=game_id, rules=rules, **(usual | choices))
    table.wait(minutes=minute)
    table.do(commands.Start(USERS[0], registered=frozenset(registered)))
    return table


def duel(winner, loser, *, dice=5, minute=0):
    """A game between any two members, in which `loser` loses every round."""
    setup = {"seats": 2, "dice": dice, "preset": "basic", "pace": "instant"}
    table = Table("online", id=str(uuid.uuid4()), **setup)
    table.wait(minutes=minute)
    if USERS[0] not in (winner, loser):  # The table's maker must make room.
        table.do(commands.Join(winner))
        table.do(commands.Leave(USERS[0]))
    for user in (winner, loser):
        if user not in table.state.users:
            table.do(commands.Join(user))
    host = table.state.seats[table.state.host].user
    table.do(commands.Start(host, registered=frozenset(USERS)))
    return beat(table, *table.state.seats_of(loser) * dice)


def move(table, choice):
    state = table.state
    user = state.seats[state.turn].user
    if user and user not in getattr(table, "absent", ()):
        table.do(commands.Play(user, choice))
    else:
        table.wait_until_due()
        table.do(commands.CpuPlay(choice))


def lowest_call(state):
    face, quantity = min(state.min_quantities().items(), key=lambda each: each[::-1])
    return Call(quantity, face)


def close_tab(table, *users):
    """From now on these users let their clocks run out."""
    table.absent = users
    return table


def beat(table, *seats):
    """Each of these seats in turn makes a false call, is challenged, and loses a die."""
    for seat in seats:
        while table.state.turn != seat:
            move(table, lowest_call(table.state))
        shown = table.state.round.hands[seat][0]
        move(table, Call(table.state.dice_in_play, 5 if shown == 6 else 6))
        move(table, "challenge")
    return table


def won_by(winner, **options):
    return beat(online(2, **options), 1 - winner)


def keep(*tables, count=True):
    bulk.store_games({table.state.id: table.events for table in tables})
    if count:
        updates.catch_up()


def standings_rows():
    """Every stored tally, rating change, rating and meeting."""
    return {
        model.__name__: sorted(model.objects.values_list(), key=lambda row: str(row))
        for model in (Tally, RatingChange, Rating, Meeting)
    }


def audit(*arguments):
    """Whether the audit passed, and what it printed."""
    output = StringIO()
    try:
        call_command("audit", *arguments, stdout=output)
    except CommandError:
        return False, output.getvalue()
    return True, output.getvalue()


def sheet(player, query=""):
    response = player.send("GET", f"/games/export{query}")
    assert response["Content-Type"] == "text/csv; charset=utf-8"
    assert response["Content-Disposition"] == 'attachment; filename="liarsdice-games.csv"'
    content = response.getvalue()
    assert content.startswith(b"\xef\xbb\xbfgame,")
    return list(csv.DictReader(StringIO(content.decode("utf-8-sig"), newline="")))

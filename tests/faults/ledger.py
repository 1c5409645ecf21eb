"""What the clients were told, and how that compares with what PostgreSQL holds at the end."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

MOVE_TYPES = {"call": "call_made", "challenge": "challenge_made", "exact": "exact_called"}


class Move(NamedTuple):
    """A move answered with 200. Its event lies after version `seen` and at or before `answered`."""

    seat: int
    route: str
    values: dict
    seen: int
    answered: int

    def made(self, event):
        return (
            event["type"] == MOVE_TYPES[self.route]
            and self.seen < event["version"] <= self.answered
            and {"seat": self.seat, **self.values}.items() <= event["data"].items()
        )


class Attempt(NamedTuple):
    route: str
    sent: float
    seconds: float
    status: int | None  # None: no answer.


@dataclass
class Ledger:
    people: dict = field(default_factory=dict)  # By game: how many seats people hold.
    moves: dict = field(default_factory=lambda: defaultdict(list))  # By game.
    streams: dict = field(default_factory=lambda: defaultdict(list))  # By (game, user): events.
    # By (game, seat): the versions at which an inbox said that it was that seat's turn.
    turns: dict = field(default_factory=lambda: defaultdict(list))
    tournaments: dict = field(default_factory=dict)  # By id: as its stream last showed it.
    attempts: list = field(default_factory=list)
    surprises: list = field(default_factory=list)  # Answers that no fault excuses.


def stored_events(stack):
    games = defaultdict(list)
    query = "SELECT game_id::text, version, type, data FROM games_event ORDER BY 1, 2"
    for game, version, type_, data in stack.sql(query):
        games[game].append({"version": version, "type": type_, "data": data})
    return dict(games)


def discrepancies(ledger, stored):
    """Clients retry until they get an answer, so the two sides must agree exactly."""
    found = list(ledger.surprises)
    found += [f"{game}: stored but never acknowledged" for game in stored.keys() - ledger.people]
    for game, people in ledger.people.items():
        events = stored.get(game, [])
        faults = [*_of_log(events), *_of_moves(ledger.moves[game], events, people)]
        found += [f"{game}: {fault}" for fault in faults]
    for name, tournament in ledger.tournaments.items():
        found += [f"{name}: {fault}" for fault in _of_tournament(tournament, stored)]
    for (game, _user), streamed in ledger.streams.items():
        found += [f"{game}: {fault}" for fault in _of_stream(streamed, stored.get(game, []))]
    for (game, seat), versions in ledger.turns.items():
        found += [f"{game}: {fault}" for fault in _of_turns(seat, versions, stored.get(game, []))]
    return found


def _versions(events):
    return [event["version"] for event in events]


def _of_log(events):
    if _versions(events) != list(range(1, len(events) + 1)):
        yield "versions have a gap or a repeat"
    if not events or events[-1]["type"] != "game_finished":
        yield "did not finish"


def _of_moves(moves, events, people):
    unclaimed = [
        event
        for event in events
        if event["type"] in MOVE_TYPES.values()
        and event["data"]["seat"] < people
        and not event["data"]["auto"]
    ]
    for move in moves:
        if event := next(filter(move.made, unclaimed), None):
            unclaimed.remove(event)
        else:
            yield f"an acknowledged move is missing: {move}"
    for event in unclaimed:
        yield f"a move was applied twice, or after a refusal: {event}"


def _of_tournament(shown, stored):
    made = [game for game, log in stored.items() if log[0]["data"].get("tournament") == shown["id"]]
    if sorted(made) != sorted(table["game"] for table in shown["tables"]):
        yield "a table was made twice, or not at all"
    if shown["ended"] != "played":
        yield "did not play all its rounds"
    earned = Counter({row["user"]: 60 * row["byes"] for row in shown["standings"]})
    for table in shown["tables"]:
        [*_, last] = stored.get(table["game"], [{"data": {}}])
        others = len(table["users"]) - 1
        for user, place in zip(table["users"], last["data"].get("places", ()), strict=False):
            earned[user] += 60 * (others + 1 - place) / others
    if earned != Counter({row["user"]: row["points"] for row in shown["standings"]}):
        yield "a result was lost, or counted twice"


def _of_stream(streamed, events):
    if _versions(streamed) != _versions(events):
        yield "a stream skipped or repeated an event"
    by_version = {event["version"]: event for event in events}
    for told in streamed:
        kept = by_version.get(told["version"], {"type": None})
        # What is stored also has the hidden fields.
        if told["type"] != kept["type"] or not told["data"].items() <= kept["data"].items():
            yield f"a streamed event is missing: {told}"


def _of_turns(seat, versions, events):
    if versions != sorted(versions):
        yield "an inbox went back"
    moves = [event for event in events if event["type"] in MOVE_TYPES.values()]
    for version in versions:
        movers = [move["data"]["seat"] for move in moves if move["version"] > version]
        if movers[:1] != [seat]:
            yield f"an inbox showed a false turn: seat {seat} at version {version}"

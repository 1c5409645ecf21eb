"""From a game to its players' places, from places to points, and from points to the standings."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from games import engine
from games.engine.events import of_type
from games.engine.events.lobby import GameCreated
from games.engine.events.play import CallMade, ChallengeMade, ExactCalled
from games.engine.state import Seat
from games.engine.table.results import lasted
from games.tournaments.core.commands import Score, VoidTable
from games.tournaments.core.state import Places, State

# It divides among one to five opponents, so points are whole, or halves after a tie.
WIN = 60

_MOVES = {CallMade.type, ChallengeMade.type, ExactCalled.type}


class Standing(NamedTuple):
    user: str
    rank: int
    points: float
    wins: int
    opposition: Fraction  # The mean points of the opponents met.
    played: int
    byes: int


def result_of(game_id: str, events: Sequence[engine.Event]) -> Score | VoidTable:
    """What a table's game, which must be over, comes to."""
    # With the ids in its events, which merging a guest does not change.
    game = engine.replay(engine.initial_state(game_id), events)
    if game.status == "voided":
        return VoidTable(game_id)
    [(_, created)] = of_type(GameCreated, events[:1])
    dealt = dealt_to(created)
    occupants = game.players or [seat.user for seat in game.seats]
    seats = dict(zip(occupants, game.seats, strict=True))
    played = {user for n, (user, seat) in enumerate(seats.items()) if _played(n, seat, events)}
    ends = {n: lasted(seats[user]) for n, user in enumerate(dealt) if user in played}
    places = tuple(
        1 + sum(other > ends[n] for other in ends.values()) if n in ends else None
        for n in range(len(dealt))
    )
    came_back = {u for u, seat in seats.items() if seat.user and not (seat.away or seat.misses)}
    missing = (n for n, user in enumerate(dealt) if n not in ends and user not in came_back)
    return Score(game_id, places, frozenset(missing))


def dealt_to(created: GameCreated) -> list[str]:
    return [created.creator, *filter(None, created.held_for or ())]


def _played(number: int, seat: Seat, events: Sequence[engine.Event]) -> bool:
    """Whether the seat's player made a move of their own, or was there and never had to."""
    while_theirs = events[: seat.left_at]  # A CPU that has the seat for good moves as itself.
    moves = [e.data for e in while_theirs if e.type in _MOVES and e.data["seat"] == number]
    return any(not move["auto"] for move in moves) or not (moves or seat.forfeited_at)


def points_at(places: Places) -> list[float]:
    """Each player's share of the opponents that they outlasted, a tie being half, times `WIN`."""
    return [
        WIN * (len(places) - place - (places.count(place) - 1) / 2) / (len(places) - 1)
        if place
        else 0.0
        for place in places
    ]


def standings(state: State) -> list[Standing]:
    """Best first: by points, then wins, then opposition. Equals share a rank."""
    byes = Counter(round_.bye for round_ in state.rounds)
    points = {user: float(WIN * byes[user]) for user in state.entrants}
    wins, played = Counter[str](), Counter[str]()
    opponents: dict[str, list[str]] = defaultdict(list)
    for table in state.tables():
        if table.places:
            scores = points_at(table.places)
            for user, place, score in zip(table.users, table.places, scores, strict=True):
                points[user] += score
                wins[user] += score == WIN
                if place:
                    played[user] += 1
                    opponents[user] += [other for other in table.users if other != user]

    def merit(user: str) -> tuple[float, int, Fraction]:
        met = [points[other] for other in opponents[user]]
        return points[user], wins[user], Fraction(sum(met)) / max(len(met), 1)

    merits = {user: merit(user) for user in state.users("active", "paused", "left")}
    ranks: dict[tuple[float, int, Fraction], int] = {}
    rows = []
    for position, user in enumerate(sorted(merits, key=merits.__getitem__, reverse=True), 1):
        rank = ranks.setdefault(merits[user], position)
        rows.append(Standing(user, rank, *merits[user], played[user], byes[user]))
    return rows

"""What one game that is over adds to its players' statistics, and brings to their ratings."""

from collections import Counter
from collections.abc import Sequence
from uuid import UUID

from games import projections
from games.cpu.record import Turn
from games.engine import Event, State
from games.engine.table.results import lasted
from games.projections import Row
from games.review.facts import PlayedGame, facts_of, played_game

COUNTS = ("calls", "bluffs", "challenges", "challenges_won", "exacts", "exacts_won")


def tallies_of(state: State, events: Sequence[Event]) -> list[Row]:
    """The game's `Tally` rows: none unless it gave somebody a result."""
    players = projections.player_rows(state)
    if not any(player["result"] for player in players.values()):
        return []
    game = played_game(events)
    assert game is not None
    places = {} if _was_called_off(state, game) else _places(state)
    rows = []
    for user, player in players.items():
        seat = player["seat"]
        turns = [turn for turn in game.turns if turn.decision.seat == seat]
        rows.append(
            {
                "game_id": UUID(state.id),
                "user_id": UUID(user),
                "finished_at": state.ended_at,
                "preset": state.rules.preset,
                "seats": len(state.seats),
                "cpu_level": state.setup.cpu_level if state.mode == "computer" else "",
                "won": player["result"] == "won" if player["result"] else None,
                "place": places.get(seat),
                **_part_played(state, seat, turns),
                **_count_moves(game, turns),
            }
        )
    return rows


def _was_called_off(state: State, game: PlayedGame) -> bool:
    """Whether no rated player made a move, and either all of them left or none did."""
    moved = any(not turn.auto and turn.decision.seat in state.rated_seats for turn in game.turns)
    left = {bool(state.seats[number].left) for number in state.rated_seats}
    return state.table_version > 1 and not moved and len(left) == 1


def _places(state: State) -> dict[int, int]:
    """Each rated seat's place among the rated, unless an abandoned game settled none of them."""
    ends = {number: lasted(state.seats[number]) for number in state.rated_seats}
    if state.status == "abandoned" and len(set(ends.values())) == 1:
        return {}
    return {n: 1 + sum(other > own for other in ends.values()) for n, own in ends.items()}


def _part_played(state: State, seat: int, turns: Sequence[Turn]) -> Row:
    if state.table_version == 1:
        return {"rounds": None, "stake": 0}
    was_absent = state.seats[seat].forfeited_at or any(turn.auto for turn in turns)
    return {
        "rounds": len({turn.round for turn in turns if not turn.auto}),
        "stake": (state.setup.starting_lives or state.setup.dice) if was_absent else 0,
    }


def _count_moves(game: PlayedGame, turns: Sequence[Turn]) -> Row:
    counts: Counter[str] = Counter()
    for turn in turns:
        if not turn.auto:
            kind, facts = turn.move["move"], facts_of(game, turn)
            counts[f"{kind}s"] += 1
            counts["bluffs"] += facts.bluff
            counts[f"{kind}s_won"] += bool(facts.won)
    return {name: counts[name] for name in COUNTS}

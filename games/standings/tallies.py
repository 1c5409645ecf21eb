"""What one finished game adds to its players' statistics."""

from collections import Counter
from collections.abc import Sequence
from uuid import UUID

from games import projections
from games.engine import Event, State
from games.projections import Row
from games.review.facts import facts_of, played_game
from games.standings import ratings

COUNTS = ("calls", "bluffs", "challenges", "challenges_won", "exacts", "exacts_won")


def tallies_of(state: State, events: Sequence[Event]) -> list[Row]:
    """The game's `Tally` rows: none unless it stands as finished, and none for pass-and-play."""
    if state.status != "finished" or state.mode == "pass_and_play":
        return []
    players, places = projections.player_rows(state), ratings.places(state)
    counts = _count_moves(events, [player["seat"] for player in players.values()])
    return [
        {
            "game_id": UUID(state.id),
            "user_id": UUID(user),
            "finished_at": state.ended_at,
            "preset": state.rules.preset,
            "won": player["result"] == "won",
            "place": places.get(player["seat"]),
            **{name: counts[player["seat"]][name] for name in COUNTS},
        }
        for user, player in players.items()
    ]


def _count_moves(events: Sequence[Event], seats: list[int]) -> dict[int, Counter[str]]:
    counts: dict[int, Counter[str]] = {seat: Counter() for seat in seats}
    game = played_game(events)
    assert game is not None
    for turn in game.turns:
        if turn.decision.seat in counts and not turn.auto:
            own, kind, facts = counts[turn.decision.seat], turn.move["move"], facts_of(game, turn)
            own[f"{kind}s"] += 1
            own["bluffs"] += facts.bluff
            own[f"{kind}s_won"] += bool(facts.won)
    return counts

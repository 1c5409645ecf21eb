"""Replay stored games, and check or remake their projections."""

from collections.abc import Iterator, Sequence
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef

from config import sql
from games import feed, merged_guests, projections, store
from games.engine import Event, State
from games.engine.integrity import BadHistory, check_history
from games.models import Game, HeldSeat, Player, StoredEvent
from games.models.feed import FeedEntry
from games.models.ratings import Tally
from games.standings import ratings, updates
from games.standings.tallies import tallies_of

_ALL_IDS = """
    SELECT id FROM (SELECT game_id AS id FROM games_event UNION SELECT id FROM games_game) AS known
    LEFT JOIN games_game USING (id)
    ORDER BY finished_at NULLS LAST, id
"""


def all_game_ids() -> list[str]:
    """Every game that has events or a summary; those that ended come first, to free their codes."""
    return [str(game_id) for (game_id,) in sql.rows(_ALL_IDS)]


def audit_game(game_id: str, *, rebuild: bool = False) -> list[str]:
    """What is wrong with one game, in words that give no dice away."""
    with transaction.atomic():
        store.lock(game_id)  # A move between the two reads would look like a mismatch.
        events = store.read_events(game_id)
        try:
            state = check_history(game_id, events)
        except BadHistory as fault:
            return [str(fault)]
        state = merged_guests.as_accounts(state, merged_guests.in_games([game_id])[game_id])
        if rebuild:
            if _events_were_lost(state):
                return ["the summary is ahead of the log: events are missing from its end"]
            projections.rebuild(state)
            FeedEntry.objects.bulk_create(feed.missing_entries(game_id, events))
        faults = list(_projection_faults(state))
        if feed.missing_entries(game_id, events):
            faults.append("its end is missing from the feed of finished games")
        if _tallies_are_wrong(state, events):
            if rebuild:
                updates.request_recount(state)
            else:
                faults.append("its players' statistics differ from its events")
        return faults


def audit_ratings(*, rebuild: bool = False) -> list[str]:
    """What is wrong across games. It trusts the tallies, so audit every game first."""
    if rebuild:
        updates.catch_up()
    with transaction.atomic():
        feed.lock(updates.CONSUMER)
        strays = Tally.objects.filter(~Exists(StoredEvent.objects.filter(game=OuterRef("game_id"))))
        if rebuild:
            strays.delete()
            ratings.rebuild()
        unknown = strays.values_list("game_id", flat=True).distinct()
        return [
            *(f"Game {game_id}: it has statistics but no events" for game_id in unknown),
            *ratings.faults(),
        ]


def _tallies_are_wrong(state: State, events: Sequence[Event]) -> bool:
    # Ask this first. The game is locked, so once nothing is pending its tallies cannot change.
    if updates.is_pending(state.id):
        return False
    stored = {row["user_id"]: dict(row) for row in Tally.objects.filter(game_id=state.id).values()}
    return stored != {row["user_id"]: row for row in tallies_of(state, events)}


def _events_were_lost(state: State) -> bool:
    """Whether the summary is ahead of the log: the only sign that its last events were deleted."""
    return Game.objects.filter(id=state.id, version__gt=state.version).exists()


def _projection_faults(state: State) -> Iterator[str]:
    expected = projections.head_row(state) | projections.game_row(state)
    stored = Game.objects.filter(id=state.id).values(*expected).first()
    if stored is None:
        yield "its summary is missing"
        return
    # No event records that a lobby's host is present, or that downtime has put an expiry off.
    if (state.status == "lobby" or state.is_deserted) and expected["due_at"] and stored["due_at"]:
        del expected["due_at"]
    if wrong := [column for column, value in expected.items() if _plain(stored[column]) != value]:
        yield f"its summary differs from its events in {', '.join(wrong)}"

    rows = Player.objects.filter(game_id=state.id).values(
        "user_id", "seat", "seated", "result", "created_at"
    )
    players = {
        str(row["user_id"]): {k: v for k, v in row.items() if k != "user_id"} for row in rows
    }
    if players != projections.player_rows(state):
        yield "its list of players differs from its events"

    held = HeldSeat.objects.filter(game_id=state.id).values_list("user_id", "invited_by")
    if {str(user): _plain(by) for user, by in held} != projections.held_seats(state):
        yield "its held seats differ from its events"


def _plain(value: object) -> object:
    return str(value) if isinstance(value, UUID) else value

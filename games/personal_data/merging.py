"""Handing a guest's games to an account. No event is written or changed.

A game in which the account has a place of its own stays the guest's, since nobody may hold two
hands or have two results. The erasure that ends every merge frees the guest's seat there.
"""

from contextlib import suppress
from typing import Any

from django.conf import settings
from django.db import connection
from django.db.models import QuerySet

from accounts.holdings import Holding
from accounts.models import User
from games import appends, feed, merged_guests, store
from games.engine import Refusal
from games.engine.refusals import gettext_noop
from games.engine.state import LIVE_STATUSES
from games.models import Game, MergedGuest, Player
from games.models.ratings import Tally
from games.play.admission import MAX_UNFINISHED_GAMES
from games.standings import updates

# A guest may have thousands of games that are over, too many to replay during a login.
_HAND_OVER = """
    WITH game AS (
        UPDATE games_game SET
            seats = replace(seats::text, %(guest)s::text, %(account)s::text)::jsonb,
            merged_guests = merged_guests || jsonb_build_object(%(guest)s::text, %(account)s::text)
        WHERE id = ANY(%(games)s::uuid[]) RETURNING id
    ), player AS (
        UPDATE games_player SET user_id = %(account)s::text::uuid
        WHERE user_id = %(guest)s::text::uuid AND game_id IN (SELECT id FROM game)
    )
    INSERT INTO games_mergedguest (game_id, guest_id, account_id)
    SELECT id, %(guest)s::text::uuid, %(account)s::text::uuid FROM game
"""


def merge_games(players: Holding, guest: User, account: User) -> None:
    """Hand over the games in which the guest has played or sits, with their statistics."""
    if not players.of(guest).exists():
        return
    _require_room(guest, account)
    # No game may be counted meanwhile, or its tally could be written under the guest's id.
    feed.lock(updates.CONSUMER)
    games = Game.objects.filter(players__user=guest).exclude(players__user=account)
    _hand_over_ended(games.exclude(status__in=LIVE_STATUSES), guest, account)
    # The live ones go last, to keep their players waiting least. Those above no longer match.
    for game_id in games.order_by("id").values_list("id", flat=True):
        hand_over(str(game_id), guest, account)
    # Guests are never rated, so no rating follows from these tallies.
    theirs = Player.objects.filter(user=guest).values("game_id")
    Tally.objects.filter(user_id=guest.id).exclude(game_id__in=theirs).update(user_id=account.id)


def merge_held_seats(held: Holding, guest: User, account: User) -> None:
    """Hand over the lobbies in which a seat waits for the guest."""
    for game_id in held.of(guest).order_by("game_id").values_list("game_id", flat=True):
        hand_over(str(game_id), guest, account)


def hand_over(game_id: str, guest: User, account: User) -> None:
    store.lock(game_id)
    with suppress(store.DamagedGame):  # Nobody can play on in it, so it must not stop a login.
        before = store.load(game_id).state
        if str(guest.id) in before.people and str(account.id) not in before.people:
            MergedGuest.objects.create(game_id=game_id, guest_id=guest.id, account_id=account.id)
            pair = str(guest.id), str(account.id)
            after = merged_guests.as_accounts(before, (pair,))
            appends.write([appends.Append(before, after, events=(), locked=True)])


def _hand_over_ended(games: QuerySet[Game], guest: User, account: User) -> None:
    locked = games.order_by("id").select_for_update(no_key=True, of=["self"])
    game_ids = list(locked.values_list("id", flat=True))
    values: dict[str, Any] = {"guest": str(guest.id), "account": str(account.id), "games": game_ids}
    with connection.cursor() as cursor:
        cursor.execute(_HAND_OVER, values)


def _require_room(guest: User, account: User) -> None:
    seats = Player.objects.filter(
        user__in=[guest, account], seated=True, game__status__in=LIVE_STATUSES
    )
    if settings.THROTTLE and seats.values("game_id").distinct().count() > MAX_UNFINISHED_GAMES:
        message = gettext_noop(
            "The guest and the account have over {most} unfinished games between them."
            " Leave some first, or log in without merging."
        )
        raise Refusal("forbidden", message, most=MAX_UNFINISHED_GAMES)

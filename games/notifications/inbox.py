"""What waits for a user, across all their games. Read from the projections, many users at once."""

from collections.abc import Collection, Sequence
from typing import Annotated, Any, TypedDict

from django.db.models import F, Window
from django.db.models.functions import RowNumber

from accounts.names import names_of
from config import sql
from games.engine import format_time
from games.engine.shapes import Id
from games.history import summaries
from games.history.summaries import GameSummary
from games.models import HeldSeat, Player
from games.models.tournaments import Member
from games.tournaments.summaries import OwnTournament, of_members

# Turns need no such limit: a player has at most a hundred unfinished games.
MOST_INVITATIONS = 100

# One string for the array: adapting thousands of elements would cost more than the query.
_WAITING = """
    WITH wanted AS (SELECT unnest(string_to_array(%s, ',')::uuid[]) AS user_id), waiting AS (
        SELECT user_id, id, version::text AS stamp, 'turn' AS kind FROM wanted
        JOIN games_game ON turn_user = user_id
        UNION ALL
        SELECT user_id, game.id, version::text, 'held' FROM wanted
        JOIN games_heldseat USING (user_id) JOIN games_game AS game ON game.id = game_id
        UNION ALL
        SELECT user_id, cup.id, (name, cup.status, round, rounds, own.status, game_id)::text, 'cup'
        FROM wanted JOIN games_member AS own USING (user_id)
        JOIN games_tournament AS cup ON cup.id = tournament_id WHERE in_inbox
    )
"""
_STAMPS = f"""
    {_WAITING} SELECT user_id::text, md5(string_agg(id || ' ' || stamp, ' ' ORDER BY id))
    FROM waiting GROUP BY user_id
"""
_KINDS = f"{_WAITING} SELECT DISTINCT kind FROM waiting"


class Inviter(TypedDict):
    user: Id
    name: str


class InvitationSummary(GameSummary):
    """A lobby in which a seat is held for you."""

    invited_by: Annotated[Inviter | None, "Null for a rematch, and for a tournament's table."]
    rematch: bool


class Inbox(TypedDict):
    my_turn: Annotated[list[GameSummary], "The nearest deadline first, then games with no clock."]
    invitations: Annotated[list[InvitationSummary], "Newest first, and at most 100."]
    tournaments: Annotated[list[OwnTournament], "Those that are not over, newest first."]


def read(users: Collection[str]) -> dict[str, Inbox]:
    """Each user's inbox."""
    inboxes = {user: Inbox(my_turn=[], invitations=[], tournaments=[]) for user in users}
    # Most lists are empty, and the ORM takes many times as long to find that out.
    kinds = {kind for (kind,) in sql.rows(_KINDS, ",".join(users))}
    turns = _turns(users) if "turn" in kinds else []
    held = _held_seats(users) if "held" in kinds else []
    members = _memberships(users) if "cup" in kinds else []
    for player, summary in zip(turns, summaries.of_players(turns), strict=True):
        inboxes[str(player.user_id)]["my_turn"].append(summary)
    for seat, invitation in zip(held, _invitations(held), strict=True):
        inboxes[str(seat.user_id)]["invitations"].append(invitation)
    for member, tournament in zip(members, of_members(members), strict=True):
        inboxes[str(member.user_id)]["tournaments"].append(tournament)
    return inboxes


def stamps(users: Collection[str]) -> dict[str, str]:
    """For each inbox that is not empty, a text that changes whenever anything in it does."""
    return dict(sql.rows(_STAMPS, ",".join(users)))


def _turns(users: Collection[str]) -> list[Player]:
    rows = Player.objects.filter(game__turn_user__in=users, user_id=F("game__turn_user"))
    rows = summaries.with_last_activity(rows.select_related("game"))
    return list(rows.order_by("game__deadline", *summaries.LAST_ACTIVE_FIRST))


def _held_seats(users: Collection[str]) -> list[HeldSeat]:
    place = Window(RowNumber(), partition_by="user_id", order_by="-id")
    rows = HeldSeat.objects.filter(user_id__in=users).select_related("game")
    placed = summaries.with_last_activity(rows).alias(place=place)
    return list(placed.filter(place__lte=MOST_INVITATIONS).order_by("-id"))


def _memberships(users: Collection[str]) -> list[Member]:
    rows = Member.objects.filter(user_id__in=users, in_inbox=True).select_related("tournament")
    return list(rows.order_by("-tournament__created_at", "tournament_id"))


def _invitations(held: Sequence[Any]) -> list[InvitationSummary]:
    inviters = [seat.invited_by and str(seat.invited_by) for seat in held]
    names = names_of(filter(None, inviters))
    rooms = summaries.of_games([seat.game for seat in held])
    return [
        {
            **room,
            # The code would still let them in after the invitation was withdrawn.
            "code": room["code"] if seat.game.listed else None,
            "my_seats": [],
            "my_turn": False,
            "result": None,
            "updated_at": format_time(seat.updated_at),
            "invited_by": {"user": by, "name": names[by]} if by else None,
            "rematch": not by and not room["tournament"],
        }
        for seat, by, room in zip(held, inviters, rooms, strict=True)
    ]

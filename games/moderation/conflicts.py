"""What keeps an operator from being the judge of their own case.

A superuser may have nobody else to ask, and so may act on their own games and reports that they
sent. Reports about an operator are hidden from them, whoever they are. What holds for a
person holds for their bots, and for the guests that they merged into their account.
"""

from typing import Any

from django.db.models import Q, QuerySet

from accounts.models import User
from games.engine import Refusal
from games.engine.state import LIVE_STATUSES
from games.models import Game, Player
from games.models.moderation import ModerationEntry, Report
from games.models.tournaments import Member, Tournament


def selves(user: User) -> QuerySet[User]:
    return User.objects.filter(Q(id=user.id) | Q(owner=user) | Q(merged_into=user))


def reports_about(operator: User) -> QuerySet[Report]:
    return Report.objects.filter(player__in=selves(operator))


def readable_reports(operator: User) -> QuerySet[Report]:
    """Even with its sender left out, a report's game or text would tell who sent it."""
    return Report.objects.exclude(player__in=selves(operator))


def readable_entries(operator: User) -> QuerySet[ModerationEntry]:
    return ModerationEntry.objects.filter(Q(report=None) | ~Q(player__in=selves(operator)))


def barred_games(operator: User) -> QuerySet[Any, Any]:
    """The ids of the operator's games, and of all tables in their tournaments."""
    tables = Game.objects.filter(tournament_id__in=_barred_tournaments(operator).values("id"))
    played = Player.objects.filter(user__in=_barred_selves(operator))
    return played.values("game_id").union(tables.values("id"))


def require_outside_game(operator: User, game_id: object) -> None:
    if Game.objects.filter(id=str(game_id), id__in=barred_games(operator)).exists():
        message = "Someone else must moderate a game that you play in, or one in your tournament."
        raise Refusal("forbidden", message)


def require_outside_tournament(operator: User, tournament: Tournament) -> None:
    if _barred_tournaments(operator).filter(id=tournament.id).exists():
        raise Refusal("forbidden", "Someone else must moderate a tournament that you are in.")


def require_not_playing(operator: User, player: User) -> None:
    """A ban forfeits the player's seat, and any other action could be held over them."""
    live = Player.objects.filter(user__in=_barred_selves(operator), game__status__in=LIVE_STATUSES)
    if live.filter(game__players__user__in=selves(player)).exists():
        raise Refusal("forbidden", "Someone else must moderate a player who is in a game with you.")
    playing = _barred_tournaments(operator).filter(status=Tournament.Status.PLAYING)
    if playing.filter(members__user__in=selves(player)).exists():
        raise Refusal("forbidden", "Someone else must moderate a player in your tournament.")


def require_outside_report(operator: User, report: Report) -> None:
    if selves(operator).filter(id=report.player_id).exists():
        raise Refusal("forbidden", "Someone else must decide a report about you.")
    sent_it = report.reporter_id in {each.id for each in selves(operator)}
    if sent_it and not operator.is_superuser:
        raise Refusal("forbidden", "Someone else must decide a report that you sent.")
    if report.game_id:
        require_outside_game(operator, report.game_id)


def _barred_selves(operator: User) -> QuerySet[User]:
    return User.objects.none() if operator.is_superuser else selves(operator)


def _barred_tournaments(operator: User) -> QuerySet[Tournament]:
    own = Member.objects.filter(user__in=_barred_selves(operator))
    return Tournament.objects.filter(id__in=own.values("tournament_id"))

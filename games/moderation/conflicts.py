"""What keeps an operator from being the judge of their own case.

A superuser may have nobody else to ask, and so may act on their own games and reports that they
sent. Reports about an operator are hidden from them, whoever they are. What holds for a
person holds for their bots, and for the guests that they merged into their account.
"""

from django.db.models import Q, QuerySet

from accounts.models import User
from games.engine import Refusal
from games.engine.state import LIVE_STATUSES
from games.models import Player
from games.models.moderation import ModerationEntry, Report


def selves(user: User) -> QuerySet[User]:
    return User.objects.filter(Q(id=user.id) | Q(owner=user) | Q(merged_into=user))


def reports_about(operator: User) -> QuerySet[Report]:
    return Report.objects.filter(player__in=selves(operator))


def readable_reports(operator: User) -> QuerySet[Report]:
    """Even with its sender left out, a report's game or text would tell who sent it."""
    return Report.objects.exclude(player__in=selves(operator))


def readable_entries(operator: User) -> QuerySet[ModerationEntry]:
    return ModerationEntry.objects.filter(Q(report=None) | ~Q(player__in=selves(operator)))


def barred_games(operator: User) -> QuerySet[Player]:
    """The operator's part in each game that is not theirs to moderate."""
    played = Player.objects.filter(user__in=selves(operator))
    return played.none() if operator.is_superuser else played


def require_outside_game(operator: User, game_id: object) -> None:
    if barred_games(operator).filter(game_id=str(game_id)).exists():
        raise Refusal("forbidden", "Someone else must moderate a game that you play in.")


def require_not_playing(operator: User, player: User) -> None:
    """A ban forfeits the player's seat, and any other action could be held over them."""
    live = barred_games(operator).filter(game__status__in=LIVE_STATUSES)
    if live.filter(game__players__user__in=selves(player)).exists():
        raise Refusal("forbidden", "Someone else must moderate a player who is in a game with you.")


def require_outside_report(operator: User, report: Report) -> None:
    if selves(operator).filter(id=report.player_id).exists():
        raise Refusal("forbidden", "Someone else must decide a report about you.")
    sent_it = report.reporter_id in {each.id for each in selves(operator)}
    if sent_it and not operator.is_superuser:
        raise Refusal("forbidden", "Someone else must decide a report that you sent.")
    if report.game_id:
        require_outside_game(operator, report.game_id)

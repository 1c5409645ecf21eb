"""Players' reports of each other."""

from django.db import transaction

from accounts.models import User
from games import store
from games.engine import LEVELS, Refusal, State
from games.engine.refusals import gettext_noop
from games.engine.table import guards
from games.models.moderation import Report
from games.store import Log


def file(
    reporter: User,
    game_id: str,
    seat: int,
    reason: str,
    text: str | None = None,
    expected_version: int | None = None,
) -> Log:
    """Report whoever played a seat. Sending the same report again changes nothing."""
    log = store.load(game_id)
    guards.require_current(log.state, expected_version)
    player = _person_in(log.state, seat)
    if player == str(reporter.id):
        raise Refusal("invalid", gettext_noop("You cannot report yourself."), field="seat")
    with transaction.atomic():
        # Locked, so that an erasure under way cannot leave the name behind.
        account = User.objects.select_for_update(no_key=True).filter(id=player).first()
        name = account.name if account else ""
        report, _ = Report.objects.get_or_create(
            game_id=game_id,
            reporter=reporter,
            player_id=player,
            reason=reason,
            defaults={"seat": seat, "text": text or "", "player_name": name},
        )
    if text and text != report.text:
        message = gettext_noop("You have already reported this player for this in this game.")
        raise Refusal("invalid", message, field="reason")
    return log


def _person_in(state: State, seat: int) -> str:
    """The user who started in this seat, even if they have left, or else who holds it."""
    if seat < len(state.players) and state.players[seat] not in LEVELS:
        return state.players[seat]
    return guards.require_human_in(state, seat)

from contextlib import suppress
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from accounts.models import User
from games import store
from games.engine import Refusal
from games.engine.state import LIVE_STATUSES
from games.models import Game
from games.moderation import actions

REASON = "Restored from a backup, so its dice may have been seen."


class Command(BaseCommand):
    help = "Voids every lobby and game in progress, after an older backup has been restored."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("admin", help="The superuser whom the moderation log will name.")

    def handle(self, *args: Any, admin: str, **options: Any) -> None:
        superusers = User.objects.filter(is_superuser=True, is_staff=True, is_active=True)
        if (moderator := superusers.filter(username__iexact=admin).first()) is None:
            raise CommandError(f"There is no superuser named {admin!r}.")
        live = Game.objects.filter(status__in=LIVE_STATUSES)
        voided = 0
        for game_id in live.values_list("id", flat=True):
            with suppress(Refusal, store.DamagedGame):
                actions.void(moderator, str(game_id), REASON)
                voided += 1
        self.stdout.write(f"Games voided: {voided}.")
        if left := live.count():
            raise CommandError(f"Games still live: {left}. The audit command names damaged ones.")

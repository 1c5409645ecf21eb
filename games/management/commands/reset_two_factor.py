from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from accounts import two_factor
from accounts.models import User


class Command(BaseCommand):
    help = "Removes an operator's authenticator and backup codes, and ends their admin sessions."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, username: str, **options: Any) -> None:
        try:
            user = User.objects.get_by_natural_key(username)
        except User.DoesNotExist:
            raise CommandError(f"There is no user named {username!r}.") from None
        if not two_factor.is_on(user):
            raise CommandError(f"{username!r} has not set up two-factor sign-in.")
        two_factor.turn_off(user)
        self.stdout.write("Two-factor sign-in is reset. They can log in with their password alone.")

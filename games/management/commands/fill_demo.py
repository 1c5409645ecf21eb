import secrets
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.history import samples


class Command(BaseCommand):
    help = "Fills an empty database with games that CPUs play under sample accounts."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--games", type=int, default=250, help="How many (default: 250).")
        parser.add_argument("--seed", type=int, help="Play the same games every time.")

    def handle(self, *args: Any, games: int, seed: int | None, **options: Any) -> None:
        if games < 1 or (seed or 0) < 0:
            raise CommandError("--games must be 1 or more, and --seed 0 or more.")
        password = secrets.token_hex(5)
        self.stdout.write(f"Playing {games} sample games…")
        self.stdout.flush()
        try:
            samples.fill(games, password, seed)
        except samples.NotEmpty:
            raise CommandError(
                "This database already holds games or sample accounts, and samples could never"
                " be taken out again. `liarsdice demo` serves them from a throw-away database."
            ) from None
        first, *_, last = samples.USERNAMES
        self.stdout.write(
            f"To see a history, log in on the Account page as any of {first} to {last},\n"
            f"with the password {password}"
        )

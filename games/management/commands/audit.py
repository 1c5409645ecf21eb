from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from rich.console import Console
from rich.progress import track

from games.coaching import updates as coaching
from games.history import audit
from games.tournaments import audit as tournaments


class Command(BaseCommand):
    help = "Replays every game and tournament: checks hashes, dice, rulings, projections, ratings."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--rebuild", action="store_true", help="Remake the projections from the events."
        )

    def handle(self, *args: Any, rebuild: bool, **options: Any) -> None:
        game_ids = audit.all_game_ids()
        console = Console(stderr=True)
        failed = 0
        for game_id in track(
            game_ids, "Replaying", console=console, transient=True, disable=not console.is_terminal
        ):
            faults = audit.audit_game(game_id, rebuild=rebuild)
            failed += bool(faults)
            for fault in faults:
                self.stdout.write(f"Game {game_id}: {fault}")
        if rebuild:
            coaching.rebuild()
        rating_faults = audit.audit_ratings(rebuild=rebuild) + coaching.faults()
        for fault in rating_faults:
            self.stdout.write(fault)
        tournament_ids = tournaments.all_ids()
        tournament_faults = [
            f"Tournament {each}: {fault}"
            for each in tournament_ids
            for fault in tournaments.audit_tournament(each, rebuild=rebuild)
        ]
        for fault in tournament_faults:
            self.stdout.write(fault)
        if failed:
            raise CommandError(f"{failed} of {len(game_ids)} games failed the audit.")
        if rating_faults:
            raise CommandError("The ratings failed the audit. `audit --rebuild` remakes them.")
        if tournament_faults:
            raise CommandError("The tournaments failed the audit.")
        verb = "Rebuilt and checked" if rebuild else "Checked"
        also = f" and {len(tournament_ids)} tournaments" if tournament_ids else ""
        self.stdout.write(f"{verb} {len(game_ids)} games{also}: all sound.")

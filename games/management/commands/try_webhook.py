from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from games.site import webhook


class Command(BaseCommand):
    help = "Sends a test message to LIARSDICE_WEBHOOK_URL."

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.WEBHOOK_URL:
            raise CommandError("Set LIARSDICE_WEBHOOK_URL first.")
        if not webhook.post({"event": "test", "text": "This is a test of the webhook."}):
            raise CommandError("The webhook did not take the message.")
        self.stdout.write("The webhook took the message.")

import signal
import threading
from typing import Any

from django.core.management.base import BaseCommand

from games.scheduling import sweeper
from games.tasks import PERIODIC


class Command(BaseCommand):
    help = "Calls the workers to overdue games and periodic jobs, until stopped."

    def handle(self, *args: Any, **options: Any) -> None:
        stop = threading.Event()
        for signum in (signal.SIGINT, signal.SIGTERM):
            signal.signal(signum, lambda *_: stop.set())
        sweeper.run(PERIODIC, stop)

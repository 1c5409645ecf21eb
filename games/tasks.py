"""Celery tasks. Each is safe to lose, to repeat and to run late."""

from contextlib import suppress

from celery import current_app, shared_task
from django.conf import settings

from config import redis
from games import feed
from games.coaching import reviewer
from games.coaching import updates as coaching
from games.models import Heartbeat
from games.moderation import names
from games.notifications import notices, outbox
from games.scheduling import cleanup, liveness, shared_queue, wakeups, worker
from games.scheduling.outages import skipping_in_outage
from games.scheduling.sweeper import Job
from games.site import usage
from games.standings import updates

# The consumers of the feed of finished games.
CONSUMERS = {consumer.name: consumer for consumer in [updates.CONSUMER, coaching.CONSUMER]}


@shared_task(name=wakeups.RUN_DUE_TASK)
def run_due(due_by: float) -> None:
    with skipping_in_outage("CPUs and clocks"):
        worker.run_due(due_by)


@shared_task(name="games.heartbeat")
def heartbeat() -> None:
    with skipping_in_outage("The heartbeat"):
        liveness.beat(Heartbeat.Role.WORKER)


@shared_task(name="games.clean_up")
def clean_up() -> None:
    cleanup.clean_up()
    notices.clean_up()


@shared_task(name="games.send_pushes")
def send_pushes() -> None:
    if settings.PUSH:
        with skipping_in_outage("Pushes"):
            outbox.fill()


@shared_task(name="games.measure")
def measure() -> None:
    usage.measure()


@shared_task(name="games.screen_names")
def screen_names() -> None:
    with skipping_in_outage("The word list"):
        names.screen_some()


@shared_task(name="games.read_feed")
def read_feed(consumer: str) -> None:
    """Run one consumer. Each has a task of its own, so that none waits for another."""
    with skipping_in_outage(f"The feed's consumer {consumer}"):
        feed.catch_up(CONSUMERS[consumer], wait=False)


@shared_task(name="games.fold")
def fold() -> None:
    """Bring statistics and ratings up to date, requested recounts included."""
    with skipping_in_outage("Ratings"):
        updates.catch_up(wait=False)


@shared_task(name="games.review_games")
def review_games() -> None:
    with skipping_in_outage("Insights"):
        reviewer.review_some()


@shared_task(name="games.renew_reviews")
def renew_reviews() -> None:
    reviewer.renew()


@shared_task(name="games.adopt_tasks")
def adopt_tasks() -> None:
    with suppress(*redis.ERRORS):  # Such as an access list that keeps us to our own keys.
        shared_queue.adopt({name for name in current_app.tasks if name.startswith("games.")})


PERIODIC = [
    Job(adopt_tasks.name, seconds=5),
    Job(heartbeat.name, seconds=5),
    *(Job(read_feed.name, seconds=0.75, args=(name,)) for name in CONSUMERS),
    Job(send_pushes.name, seconds=1),
    Job(fold.name, seconds=5),
    Job(review_games.name, seconds=1),
    Job(renew_reviews.name, seconds=3600),
    Job(clean_up.name, seconds=3600),
    Job(measure.name, seconds=3600),
    Job(screen_names.name, seconds=5),
]

"""The Celery application. PostgreSQL holds every job, so the broker may lose or repeat any."""

import gc
from typing import Any

from celery import Celery, signals
from django.conf import settings

from config import redis


def _configuration() -> dict[str, Any]:
    return {
        "broker_url": settings.REDIS_URL.replace("unix://", "redis+socket://", 1),
        # With the defaults, a publish to a frozen Redis blocks for over 15 s.
        "task_publish_retry": False,
        "broker_transport_options": {"max_retries": 0, **redis.timeouts(redis.BACKGROUND_TIMEOUT)},
        "broker_connection_retry_on_startup": True,
        "broker_connection_max_retries": None,
        "worker_consumer": "config.runtime.consumer:Consumer",
        "task_ignore_result": True,
        # The prefork pool would reopen the database pool for every task.
        "worker_pool": "threads",
        # No limit: with one, the threads pool stalls until the event loop notices free slots.
        "worker_prefetch_multiplier": 0,
        "worker_enable_remote_control": False,
    }


@signals.setup_logging.connect
def _keep_django_logging(**_: Any) -> None:
    """With a receiver here, Celery leaves alone the formatter that withholds dice and tokens."""


@signals.worker_ready.connect
def _tune_worker(**_: Any) -> None:
    from config.runtime import cores  # It needs the settings, which import this module.

    gc.freeze()  # Or each full collection would stop every task to walk through the imports.
    cores.start_pinning()


app = Celery("liarsdice")
app.add_defaults(_configuration)
app.autodiscover_tasks(["games"])
app.set_default()

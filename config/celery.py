"""The Celery application. PostgreSQL holds every job, so the broker may lose or repeat any."""

import logging
import os
from typing import Any

from celery import Celery, signals

from config import redis

logger = logging.getLogger(__name__)

# Celery would put these above every setting, and split the parts over two servers.
_ignored = [
    name
    for name in ("BROKER_URL", "BROKER_READ_URL", "BROKER_WRITE_URL", "RESULT_BACKEND")
    if os.environ.pop(f"CELERY_{name}", "")
]


@signals.setup_logging.connect
def _keep_django_logging(**_: Any) -> None:
    """With a receiver here, Celery leaves alone the formatter that withholds dice and tokens."""


@signals.worker_init.connect
def _warn_of_ignored_variables(**_: Any) -> None:
    for name in _ignored:
        logger.warning("CELERY_%s is ignored: every part uses REDIS_URL", name)


app = Celery("liarsdice")
app.conf.update(
    {
        "broker_url": "redis://unused",  # The transport reads REDIS_URL.
        "broker_transport": "config.runtime.broker:Transport",
        "broker_transport_options": {
            # Keeps our queue apart from that of any other application on this Redis.
            "global_keyprefix": redis.PREFIX,
            "max_retries": 0,
            # Or taking a task would be a write, which a full Redis refuses.
            "ack_emulation": False,
        },
        # With the default, a publish to a frozen Redis blocks for over 15 s.
        "task_publish_retry": False,
        "broker_connection_retry_on_startup": True,
        "broker_connection_max_retries": None,
        "broker_channel_error_retry": True,
        # It would affect no task of ours, and left unset it logs a warning.
        "worker_cancel_long_running_tasks_on_connection_loss": True,
        "worker_consumer": "config.runtime.consumer:Consumer",
        "task_ignore_result": True,
        # The prefork pool would reopen the database pool for every task.
        "worker_pool": "threads",
        # No limit: with one, the threads pool stalls until the event loop notices free slots.
        "worker_prefetch_multiplier": 0,
        "worker_enable_remote_control": False,
    }
)
app.autodiscover_tasks(["games"])
app.set_default()

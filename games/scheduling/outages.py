"""How background work meets a failure. Each takes the work's name, for the log."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import InterfaceError, OperationalError

logger = logging.getLogger(__name__)


@contextmanager
def skipping_in_outage(work: str) -> Iterator[None]:
    """Log one line, not a traceback, if the block cannot use the database."""
    try:
        yield
    except (InterfaceError, OperationalError) as error:
        logger.warning("%s must wait for the database: %s", work, error)


@contextmanager
def surviving_failure(work: str) -> Iterator[None]:
    """Log any error in the block, for a loop that must go on."""
    try:
        with skipping_in_outage(work):
            yield
    except Exception:
        logger.exception("%s failed, and will be tried again", work)

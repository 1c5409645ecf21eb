"""Points the settings at throw-away services.

pytest loads this plugin (`-p` in pyproject.toml) before pytest-django imports the settings, so
no test can reach the data that the developer's own environment names.
"""

import gc
import os
import secrets
import sys

from config.local.datadir import DataDirectory
from config.local.environment import ONE_BLAS_THREAD
from tests.support.stack import scratch

DATA = DataDirectory(scratch() / f"pytest-{os.getpid()}")

os.environ.update(
    ONE_BLAS_THREAD,
    DATABASE_URL=DATA.database_url,
    REDIS_URL=DATA.redis_url,
    SECRET_KEY=secrets.token_urlsafe(50),
    LIARSDICE_DATA_DIR=str(DATA.root / "unused"),
    LIARSDICE_THROTTLE="off",
    LIARSDICE_REVIEW_LOAD="100",  # Tests keep the machine busy.
)
os.environ.pop("PROMETHEUS_MULTIPROC_DIR", None)

# The tests start many processes, and each would spend seconds compiling the same modules.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


def pytest_addoption():
    # pytest's earliest hook. At the default of 700 objects, collecting garbage is a large part
    # of the time spent importing Django and the tests.
    gc.set_threshold(50_000)

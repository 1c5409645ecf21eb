"""Defaults that point the settings at the local data directory."""

import os
import secrets

from config.local.datadir import DataDirectory

# NumPy's products here are tiny, and a BLAS thread pool in each process only burns CPU.
ONE_BLAS_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)


def fill_environment() -> None:
    """Give DATABASE_URL, REDIS_URL and SECRET_KEY their local values where they are unset.

    This starts nothing and writes nothing, so any tool may import the settings. With no data
    directory the key is random; commands that serve create the directory, and its key, first.
    """
    data = DataDirectory.from_environment()
    defaults = {
        "DATABASE_URL": data.database_url,
        "REDIS_URL": data.redis_url,
        "SECRET_KEY": data.secret_key() or secrets.token_urlsafe(50),
    }
    for name, value in defaults.items():
        if not os.environ.get(name):
            os.environ[name] = value

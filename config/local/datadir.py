"""Where everything lives in a data directory."""

import hashlib
import os
import re
import secrets
import stat
import sys
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from config.local.errors import LocalError
from config.local.locks import lock

DATABASE = "liarsdice"
# A socket's path holds 103 bytes on macOS and 107 on Linux; ours add 23 to their folder's.
# It also travels in URLs, whose parsers disagree about anything that needs quoting.
FIT_FOR_SOCKETS = re.compile(r"[A-Za-z0-9_./-]{1,80}")


def is_root() -> bool:
    return os.geteuid() == 0


@dataclass(frozen=True)
class DataDirectory:
    root: Path

    @classmethod
    def from_environment(cls) -> "DataDirectory":
        if chosen := os.environ.get("LIARSDICE_DATA_DIR"):
            return cls(Path(chosen).expanduser().resolve())
        if not is_root():
            return cls(platformdirs.user_data_path("liarsdice"))
        if sys.platform == "linux":
            return cls(Path("/var/lib/liarsdice"))
        return cls(platformdirs.site_data_path("liarsdice"))

    @property
    def cluster(self) -> Path:
        return self.root / "postgres"

    @property
    def run(self) -> Path:
        return self.root / "run"

    @property
    def logs(self) -> Path:
        return self.root / "logs"

    @property
    def metrics(self) -> Path:
        return self.run / "metrics"

    @property
    def sockets(self) -> Path:
        if FIT_FOR_SOCKETS.fullmatch(str(self.run)):
            return self.run
        digest = hashlib.sha256(os.fsencode(self.root)).hexdigest()[:16]
        return Path(f"/tmp/liarsdice-{os.geteuid()}-{digest}")

    @property
    def postgres_sockets(self) -> Path:
        return self.sockets / "postgres"

    @property
    def redis_socket(self) -> Path:
        return self.sockets / "redis.sock"

    @property
    def database_url(self) -> str:
        return f"postgresql://{DATABASE}@:5432/{DATABASE}?host={self.postgres_sockets}"

    @property
    def redis_url(self) -> str:
        return f"unix://{self.redis_socket}"

    def secret_key(self) -> str | None:
        try:
            return (self.root / "secret_key").read_text().strip() or None
        except OSError:
            return None

    def create(self) -> None:
        """Make what is missing. The mode of a folder that already exists is left alone."""
        # Root runs PostgreSQL as another user, who needs a way through these folders except on
        # Linux (see `_handed_over` in postgres.py).
        mode = 0o711 if is_root() and sys.platform != "linux" else 0o700
        try:
            for folder in (self.root, self.run, self.logs, self.sockets):
                folder.mkdir(mode, parents=True, exist_ok=True)
            for folder in (self.run, self.sockets):
                found = folder.lstat()
                if found.st_uid != os.geteuid() or not stat.S_ISDIR(found.st_mode):
                    raise LocalError(f"{folder} belongs to another user.")
            self._create_secret_key()
        except OSError as error:
            cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
            raise LocalError(f"Cannot use {self.root} as the data directory: {cause}.") from error

    def _create_secret_key(self) -> None:
        with lock(self.run / "secret_key.lock"):
            if self.secret_key() is None:
                draft = self.run / "secret_key.new"
                draft.touch(0o600)
                draft.write_text(secrets.token_urlsafe(50) + "\n")
                draft.replace(self.root / "secret_key")

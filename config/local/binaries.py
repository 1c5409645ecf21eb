"""PostgreSQL, Valkey or Redis, and Node.js: the system's if it has them, else conda-forge's."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import platformdirs

from config.local.datadir import is_root
from config.local.errors import LocalError, one_line
from config.local.locks import lock

OLDEST_POSTGRES = 15
DOWNLOADED_POSTGRES = 18
OLDEST_NODE = 20
POSTGRES_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "Applications/Postgres.app/Contents/Versions/*/bin",
)


def postgres_folder(major: int | None = None) -> Path:
    """The folder of PostgreSQL's programs: of that major version, or of any supported one."""
    for folder in _system_postgres_folders():
        found = major_version(folder / "postgres")
        if (found == major if major else found >= OLDEST_POSTGRES) and _usable(folder):
            return folder
    major = major or DOWNLOADED_POSTGRES
    return from_conda_forge(f"postgresql-{major}", f"postgresql {major}.*")


def postgres_client(program: str, server_major: int) -> Path:
    """A client program, such as pg_dump, of the server's major version.

    An older one refuses the server, and a newer one writes SQL that the server may not know.
    """
    for folder in _system_postgres_folders():
        if major_version(folder / program) == server_major:
            return folder / program
    return postgres_folder(server_major) / program


def redis_server() -> Path:
    if _system_allowed():
        for name in ("valkey-server", "redis-server"):
            if found := shutil.which(name):
                return Path(found)
    return from_conda_forge("valkey", "valkey-server") / "valkey-server"


def node_folder() -> Path:
    node = shutil.which("node") if _system_allowed() else None
    if node and shutil.which("npm") and major_version(Path(node)) >= OLDEST_NODE:
        return Path(node).parent
    return from_conda_forge("nodejs", "nodejs 22.*")


def major_version(program: Path) -> int:
    """The first number that `program --version` prints, or 0 if it does not run."""
    try:
        output = subprocess.run([program, "--version"], capture_output=True, text=True).stdout
    except OSError:
        return 0
    number = re.search(r"\d+", output)
    return int(number[0]) if number else 0


def _system_allowed() -> bool:
    return os.environ.get("LIARSDICE_BINARIES") != "conda-forge"


def _system_postgres_folders() -> Iterator[Path]:
    if not _system_allowed():
        return
    if on_path := shutil.which("postgres"):
        yield Path(on_path).resolve().parent
    for pattern in POSTGRES_FOLDERS:
        yield from sorted(Path("/").glob(pattern), reverse=True)
    if pg_config := shutil.which("pg_config"):
        answer = subprocess.run([pg_config, "--bindir"], capture_output=True, text=True)
        if answer.returncode == 0:
            yield Path(answer.stdout.strip())


def _usable(folder: Path) -> bool:
    # Root runs PostgreSQL under another account, which cannot enter a private home.
    reachable = not is_root() or all(p.stat().st_mode & 0o001 for p in (folder, *folder.parents))
    return reachable and (folder / "initdb").exists()


def from_conda_forge(name: str, spec: str) -> Path:
    cache = (platformdirs.site_cache_path if is_root() else platformdirs.user_cache_path)(
        "liarsdice"
    )
    prefix = cache / name
    complete = prefix / ".complete"
    if complete.exists():
        return prefix / "bin"
    umask = os.umask(0o022)  # PostgreSQL's account must be able to read what root installs.
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with lock(cache / "install.lock"):
            if not complete.exists():
                print(f"Downloading {spec} from conda-forge into {prefix}", file=sys.stderr)
                shutil.rmtree(prefix, ignore_errors=True)
                asyncio.run(_install(spec, prefix, cache))
                complete.touch()
    except Exception as error:  # rattler's exceptions share no base class.
        cause = one_line(error)
        raise LocalError(
            f"Found no {name} on this system, and could not get it from conda-forge: {cause}"
        ) from error
    finally:
        os.umask(umask)
    return prefix / "bin"


async def _install(spec: str, prefix: Path, cache: Path) -> None:
    import rattler

    records = await rattler.solve(
        ["conda-forge"],
        [spec],
        gateway=rattler.Gateway(cache_dir=cache / "index", show_progress=True),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    megabytes = sum(record.size or 0 for record in records) / 1e6
    print(f"Installing {len(records)} packages ({megabytes:.0f} MB)", file=sys.stderr)
    await rattler.install(records, prefix, cache_dir=cache / "packages", show_progress=True)

"""Builds what is not committed: the web client's bundle and the message catalogues.

Hatch runs this for every wheel, so an installed package needs no Node.js. `./run` and
`serve --reload` run it as a script, which does nothing while the sources are unchanged.
"""

import fcntl
import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).resolve().parent
FRONTEND = ROOT / "frontend"
BUNDLE = FRONTEND / "static" / "frontend" / "assets.json"
STAMP = FRONTEND / "static" / ".sources"
CLIENT_SOURCES = ("src/**/*", "icons/*", "build.mjs", "tsconfig.json", "package-lock.json")
PACKAGES = ("accounts", "config", "frontend", "games")


# Not subscripted, so that the build does not depend on one Hatchling's type parameters.
class AssetsHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, str(ROOT))
        compile_catalogues()
        bundle_client()


def compile_catalogues() -> None:
    for package in PACKAGES:
        for source in _catalogues(ROOT / package):
            compiled = source.with_suffix(".mo")
            if compiled.exists() and compiled.stat().st_mtime > source.stat().st_mtime:
                continue
            from babel.messages.mofile import write_mo
            from babel.messages.pofile import PoFileError, read_po

            try:
                with source.open("rb") as file:
                    catalogue = read_po(file, locale=source.parents[1].name, abort_invalid=True)
            except PoFileError as error:
                sys.exit(f"liarsdice: {source}: {error}")
            draft = source.with_suffix(f".{os.getpid()}.mo")
            with draft.open("wb") as file:
                write_mo(file, catalogue)
            draft.replace(compiled)


def _catalogues(package: Path) -> list[Path]:
    # Not `**`, which would walk through node_modules.
    return [
        source
        for parent in ("", "*/")
        for source in package.glob(f"{parent}locale/*/LC_MESSAGES/*.po")
    ]


def bundle_client() -> None:
    digest = _digest_of_sources()
    current = BUNDLE.exists() and STAMP.exists() and STAMP.read_text() == digest
    if not _node_modules_match_lock():
        npm("ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")
    if not current:
        print("Building the web client", file=sys.stderr)
        npm("run", "--silent", "build")
        STAMP.write_text(digest)


def _digest_of_sources() -> str:
    digest = hashlib.sha256()
    for path in sorted(path for pattern in CLIENT_SOURCES for path in FRONTEND.glob(pattern)):
        if path.is_file() and not path.name.endswith(".d.ts"):
            digest.update(os.fsencode(path.relative_to(FRONTEND)) + b"\0" + path.read_bytes())
    return digest.hexdigest()


def _node_modules_match_lock() -> bool:
    record = FRONTEND / "node_modules" / ".package-lock.json"
    if not record.exists():
        return False
    installed = json.loads(record.read_bytes())["packages"]
    locked = json.loads((FRONTEND / "package-lock.json").read_bytes())["packages"]
    return all(
        installed[path]["version"] == entry["version"] if path in installed else "optional" in entry
        for path, entry in locked.items()
        if path
    )


def npm(*arguments: str) -> None:
    from config.local.binaries import node_folder
    from config.local.errors import LocalError

    try:
        path = os.pathsep.join([str(node_folder()), *os.get_exec_path()])
    except LocalError as error:
        sys.exit(f"liarsdice: {error}")
    environment = {**os.environ, "PATH": path, "NPM_CONFIG_UPDATE_NOTIFIER": "false"}
    # To stderr: stdout belongs to the command that `./run` was asked for.
    if subprocess.call(["npm", *arguments], cwd=FRONTEND, env=environment, stdout=sys.stderr):
        sys.exit(f"liarsdice: `npm {' '.join(arguments)}` failed in {FRONTEND}.")


if __name__ == "__main__":
    with open(__file__) as this_script:
        # `./run` and a reloading server may both start a build, and they write the same files.
        fcntl.flock(this_script, fcntl.LOCK_EX)
        compile_catalogues()
        bundle_client()
    if sys.argv[1:2] == ["npm"]:
        npm(*sys.argv[2:])

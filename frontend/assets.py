"""The content-hashed files that `npm run build` wrote."""

import json
from dataclasses import dataclass
from pathlib import Path

from django.templatetags.static import static

INDEX = Path(__file__).parent / "static" / "frontend" / "assets.json"


@dataclass(frozen=True)
class Assets:
    """Addresses of the bundle's files; `icons` is keyed by the source file's name."""

    script: str
    style: str
    worker: Path  # Served at an address that never changes.
    preload: list[str]
    icons: dict[str, str]
    # By language tag, what to tell a browser that runs no scripts.
    no_script: dict[str, str]


def load() -> Assets:
    """Read the current build's index. Raises FileNotFoundError before the first build."""
    names = json.loads(INDEX.read_bytes())
    return Assets(
        script=_url(names["script"]),
        style=_url(names["style"]),
        worker=INDEX.with_name(names["worker"]),
        preload=[_url(name) for name in names["preload"]],
        icons={source: _url(name) for source, name in names["icons"].items()},
        no_script=names["noScript"],
    )


def _url(name: str) -> str:
    return static(f"frontend/{name}")

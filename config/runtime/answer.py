from collections.abc import Iterable
from typing import NamedTuple

from django.http import FileResponse

from config.runtime.long_responses import Subscribe


class Answer(NamedTuple):
    """What the event loop sends: a whole response, or the start of a stream or a download."""

    status: int
    headers: Iterable[tuple[str, str]]
    body: bytes
    subscribe: Subscribe | None = None
    download: FileResponse | None = None

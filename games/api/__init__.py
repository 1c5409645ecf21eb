"""The routes about games, by feature."""

from config.api import ids  # noqa: F401 - registers the path converter
from games.api import problems  # noqa: F401 - registers the answer to a refusal

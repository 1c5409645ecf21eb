"""Programs that import a released name keep working."""

import json
from pathlib import Path

from celery import current_app

from games import tasks  # noqa: F401 - importing it registers the tasks
from tests.compatibility.surface import surface

RELEASED = json.loads(Path(__file__).with_name("released_python.json").read_text())


def test_every_released_name_remains():
    assert RELEASED.keys() - surface().keys() == set()


def test_every_released_function_takes_the_same_arguments():
    current = surface()
    for name, old in RELEASED.items():
        kept, added = current[name][: len(old)], current[name][len(old) :]
        assert kept == old, name
        assert all(parameter.endswith("=") for parameter in added), name


def test_every_released_task_remains():
    released = {"games.run_due", "games.heartbeat", "games.clean_up", "games.fold"}
    assert released <= set(current_app.tasks)

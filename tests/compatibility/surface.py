"""The Python that a release offers, with each function's parameters.

`python -m tests.compatibility.surface` prints it. At a release, save that as released_python.json.
"""

import importlib
import inspect
import json

MODULES = (
    *("games.engine", "games.engine.commands", "games.cpu", "games.store"),
    *("games.models", "games.models.moderation", "games.models.ratings", "accounts.models"),
    *("config.asgi", "config.celery", "config.cli"),
)


def surface():
    found = {}
    for module in map(importlib.import_module, MODULES):
        own = [name for name, value in vars(module).items() if _is_from(value, module.__name__)]
        for name in getattr(module, "__all__", own):
            if not name.startswith("_"):
                found |= _described(f"{module.__name__}.{name}", getattr(module, name))
    return found


def _is_from(value, module):
    return getattr(value, "__module__", None) == module


def _described(path, value):
    found = {path: _parameters(value)}
    if inspect.isclass(value):
        members = [name for name in vars(value) if not name.startswith("_")]
        found |= {f"{path}.{name}": _parameters(vars(value)[name]) for name in members}
    return found


def _parameters(value):
    """Their names in order, with "=" after each that may be left out."""
    if not inspect.isfunction(value) and not hasattr(value, "__match_args__"):
        return []
    return [
        name + "=" * (each.default is not each.empty or each.kind is each.VAR_KEYWORD)
        for name, each in inspect.signature(value).parameters.items()
    ]


if __name__ == "__main__":
    import django

    django.setup()
    lines = (f"{json.dumps(name)}: {json.dumps(each)}" for name, each in sorted(surface().items()))
    print("{\n" + ",\n".join(lines) + "\n}")

import sys

import pytest

from config.cli import COMMANDS
from tests.local.server import one_line_cause, plain_env, run
from tests.support.stack import liarsdice

pytestmark = pytest.mark.slow


@pytest.fixture
def given(tmp_path):
    """Explicit settings that name sockets on which nothing listens."""
    return plain_env(
        tmp_path / "data",
        DATABASE_URL=f"postgresql:///liarsdice?host={tmp_path}",
        REDIS_URL=f"unix://{tmp_path}/redis.sock",
        SECRET_KEY="k" * 50,
    )


@pytest.mark.parametrize(
    ("part", "missing"),
    [("web", "SECRET_KEY"), ("worker", "SECRET_KEY"), ("beat", "SECRET_KEY"), ("web", "REDIS_URL")],
)
def test_a_part_on_a_given_database_invents_no_setting(given, tmp_path, part, missing):
    del given[missing]
    assert f"{missing} is not set" in one_line_cause(run(liarsdice(part), given))
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("command", ["web", "migrate"])
def test_a_bad_setting_is_named(given, command):
    result = run(liarsdice(command), given | {"DATABASE_URL": "sqlite:///dice.db"})
    assert "DATABASE_URL must start with" in one_line_cause(result)


@pytest.mark.parametrize("command", ["web", "migrate"])
def test_a_database_name_that_is_too_long_is_explained(given, tmp_path, command):
    url = f"postgresql:///{'x' * 64}?host={tmp_path}"
    result = run(liarsdice(command), given | {"DATABASE_URL": url})
    assert "longer than PostgreSQL's limit" in one_line_cause(result)


def test_an_unreachable_database_is_explained(given, tmp_path):
    assert str(tmp_path) in one_line_cause(run(liarsdice("migrate"), given))


@pytest.mark.usefixtures("services")  # So that no first download of them is announced here.
def test_a_database_without_tables_is_explained(tmp_path):
    cause = one_line_cause(run(liarsdice("audit"), plain_env(tmp_path / "typo")))
    assert "liarsdice migrate" in cause


@pytest.mark.usefixtures("services")
def test_a_command_that_ends_while_its_pool_grows_logs_nothing(tmp_path):
    grow = "from django.db import connection as c; c.ensure_connection(); c.pool.resize(16)"
    result = run(liarsdice("shell", "--command", grow), plain_env(tmp_path / "data"))
    assert (result.returncode, result.stderr) == (0, "")


def test_a_data_directory_that_is_a_file_is_refused(tmp_path):
    (tmp_path / "file").write_text("mine")
    result = run(liarsdice(f"--data-dir={tmp_path / 'file'}"), plain_env())
    assert "is not a folder" in one_line_cause(result)
    assert (tmp_path / "file").read_text() == "mine"


@pytest.mark.parametrize("port", ["0", "65536", "http"])
def test_a_bad_port_is_refused(tmp_path, port):
    result = run(liarsdice("serve", "--port", port), plain_env(tmp_path / "data"))
    assert result.returncode == 2
    assert "is not a port" in result.stderr


@pytest.mark.parametrize("command", COMMANDS)
def test_help_is_given_without_touching_any_data(tmp_path, command):
    result = run(liarsdice(command, "--help"), plain_env(tmp_path / "data"))
    assert result.returncode == 0, result.stderr
    assert f"usage: liarsdice {command}" in result.stdout
    assert not (tmp_path / "data").exists()


def test_a_mistyped_command_gets_a_suggestion_and_starts_nothing(tmp_path):
    result = run(liarsdice("serv"), plain_env(tmp_path / "data"))
    assert "Did you mean serve?" in one_line_cause(result)
    assert not (tmp_path / "data").exists()


def test_importing_the_settings_writes_nothing_and_has_no_fixed_key(tmp_path):
    show = [sys.executable, "-c", "from config.settings import *; print(DEBUG, SECRET_KEY)"]
    first, second = (run(show, plain_env(tmp_path / "data")).stdout.split() for _ in range(2))
    assert first[0] == "False"
    assert first[1] != second[1]
    assert not (tmp_path / "data").exists()

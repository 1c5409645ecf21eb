import re
import shlex
import stat
import subprocess
from pathlib import Path

import psycopg
import pytest

from config.local.binaries import major_version, postgres_folder
from tests.local.server import Player, Server, admin_can_sign_in, one_line_cause, plain_env, run
from tests.support.stack import Stack, liarsdice

EVENTS = "SELECT * FROM games_event ORDER BY game_id, version"


@pytest.mark.slow
def test_a_backup_restores_whole_or_not_at_all_and_never_over_games(live_stack, tmp_path):
    game = Player(live_stack.url).play_game()
    of_game = EVENTS.replace("ORDER", f"WHERE game_id = '{game}' ORDER")
    file, cut = tmp_path / "games.dump", tmp_path / "cut.dump"
    live_stack.run("backup", file)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    cut.write_bytes(file.read_bytes()[:-200])

    with Stack(webs=0, workers=0, beat=False) as target:
        target.sql("CREATE TABLE neighbour AS SELECT 1")
        migrations = target.sql("SELECT * FROM django_migrations ORDER BY id")
        assert "restore" in one_line_cause(target.run("restore", cut, check=False))
        assert target.sql("SELECT * FROM django_migrations ORDER BY id") == migrations
        assert target.sql(EVENTS) == []

        with file.open("rb") as piped:
            assert "Restored" in target.run("restore", "-", stdin=piped).stdout
        assert target.sql(of_game) == live_stack.sql(of_game) != []
        assert target.sql("SELECT * FROM neighbour") == [(1,)]
        with pytest.raises(psycopg.errors.RaiseException):
            target.sql("DELETE FROM games_event")

        assert "holds games" in one_line_cause(target.run("restore", file, check=False))


@pytest.mark.slow
def test_an_ordinary_role_restores_beside_an_administrators_extension(tmp_path):
    file = tmp_path / "games.dump"
    with Stack(webs=0, workers=0, beat=False) as stack:
        stack.sql("CREATE EXTENSION pg_stat_statements; COMMENT ON SCHEMA public IS 'Managed'")
        stack.sql("CREATE EXTENSION citext; CREATE TABLE neighbour (name citext)")
        stack.run("backup", file)
        stack.sql("CREATE ROLE tenant LOGIN")
        for name, has_it in (("with_it", True), ("without_it", False)):
            stack.sql(f"CREATE DATABASE {name}")
            url = stack.database_url.replace("/liarsdice?", f"/{name}?")
            with psycopg.connect(url) as administrator:
                administrator.execute("GRANT ALL ON SCHEMA public TO tenant")
                if has_it:
                    administrator.execute("CREATE EXTENSION pg_stat_statements")
                    administrator.execute("CREATE EXTENSION citext")
                else:  # The role may then install citext, which a table needs, but not the other.
                    administrator.execute(f"GRANT CREATE ON DATABASE {name} TO tenant")
            as_tenant = {"DATABASE_URL": url.replace("//liarsdice@", "//tenant@")}
            assert "Restored" in stack.run("restore", file, env=as_tenant).stdout


@pytest.mark.slow
def test_the_documented_schedule_rotates_and_its_newest_file_restores(live_stack, tmp_path):
    manual = (Path(__file__).parents[2] / "docs/deployment.md").read_text()
    job = re.search(r"^17 3 \* \* \* (.*)", manual, re.M)[1]
    folder, settings = tmp_path / "backups", tmp_path / "env"
    folder.mkdir()
    settings.write_text(
        "".join(f"{k}={shlex.quote(v)}\n" for k, v in live_stack.env.items() if k.isidentifier())
    )
    job = job.replace("/var/backups/liarsdice", str(folder))
    job = job.replace("/etc/liarsdice.env", str(settings))
    job = job.replace("/usr/local/bin/liarsdice", shlex.join(map(str, liarsdice())))
    older = [folder / f"liarsdice-202001{day:02}-031700.dump" for day in range(1, 16)]
    own = folder / "liarsdice-before-upgrade.dump"
    for file in [*older, own]:
        file.touch()
    game = Player(live_stack.url).play_game()

    subprocess.run(["/bin/sh", "-c", job], env={}, check=True)
    (newest,) = set(folder.iterdir()) - {*older, own}
    assert set(folder.iterdir()) == {*older[2:], newest, own}
    assert live_stack.sql("SELECT backed_up_at IS NOT NULL FROM games_site") == [(True,)]
    with Stack(webs=0, workers=0, beat=False) as target:
        target.run("restore", newest)
        of_game = EVENTS.replace("ORDER", f"WHERE game_id = '{game}' ORDER")
        assert target.sql(of_game) == live_stack.sql(of_game) != []

        # A backup that fails deletes nothing, and one that cannot be noted is still made.
        target.sql("ALTER TABLE games_event RENAME TO mislaid")
        assert target.run("backup", folder, "--keep=1", check=False).returncode == 1
        assert len(list(folder.iterdir())) == 15
        target.sql("ALTER TABLE mislaid RENAME TO games_event; DROP TABLE games_site")
        target.run("backup", folder, "--keep=1")
        assert len(list(folder.iterdir())) == 2


def test_rotation_needs_a_folder(tmp_path):
    result = run(liarsdice("backup", tmp_path / "typo", "--keep=3"), plain_env(tmp_path))
    assert "needs a folder" in one_line_cause(result)


def test_a_missing_folder_does_not_become_a_file(tmp_path):
    result = run(liarsdice("backup", f"{tmp_path}/typo/"), plain_env(tmp_path))
    assert "no folder" in one_line_cause(result)


def test_files_that_are_not_backups_are_neither_read_nor_replaced(services, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("mine")
    assert "not a backup" in one_line_cause(services.run("backup", notes, check=False))
    assert "is not a file that" in one_line_cause(services.run("restore", notes, check=False))
    assert notes.read_text() == "mine"


def test_there_is_no_backup_of_a_directory_that_never_served(tmp_path):
    result = run(liarsdice("backup"), plain_env(tmp_path / "typo"), cwd=tmp_path)
    assert "no database" in one_line_cause(result)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.release
def test_local_data_moves_from_postgres_15_to_18(tmp_path):
    old = plain_env(tmp_path / "old", LIARSDICE_POSTGRES_VERSION="15")
    new = plain_env(tmp_path / "new", LIARSDICE_POSTGRES_VERSION="18")
    file = tmp_path / "games.dump"
    with Server(old) as before:
        player = Player(before.url)
        game = player.play_game()
        events = player.get(f"/games/{game}/events")

    # The old directory keeps its own version, whatever new ones are told to use.
    assert (
        run(liarsdice("backup", file), old | {"LIARSDICE_POSTGRES_VERSION": "18"}).returncode == 0
    )
    assert "Restored 1 game." in run(liarsdice("restore", file), new).stdout
    assert run(liarsdice("audit"), new).returncode == 0
    piped = subprocess.check_output(liarsdice("backup", "-"), env=new)
    again = plain_env(tmp_path / "again", LIARSDICE_POSTGRES_VERSION="18")
    assert b"Restored 1 game." in subprocess.check_output(
        liarsdice("restore", "-"), env=again, input=piped
    )

    for name, major in (("old", 15), ("new", 18)):
        assert (tmp_path / name / "postgres" / "PG_VERSION").read_text() == f"{major}\n"
        assert major_version(postgres_folder(major) / "postgres") == major
    with Server(new, port=before.port) as after:
        assert player.get(f"/games/{game}/events") == events
        assert admin_can_sign_in(after.url, before.password)
        player.play_game()

"""The committed project, installed outside this checkout."""

import os
import pwd
import re
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import httpx
import pytest

from tests.local.server import ROOT, Player, Server, admin_can_sign_in, plain_env

pytestmark = pytest.mark.release


def uv(*arguments, cwd):
    command = [sys.executable, ROOT / "run", "uv", "--system-certs", "--quiet", *arguments]
    subprocess.run(command, cwd=cwd, check=True)


def clone(destination):
    subprocess.run(["git", "clone", "--quiet", "--no-hardlinks", ROOT, destination], check=True)
    return destination


def assert_serves_everything(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as browser:
        for page in ("/", "/admin/login/", "/api/docs"):
            assets = re.findall(r'"(/static/[^"]+)"', browser.get(page).text)
            assert assets, page
            assert {browser.get(asset).status_code for asset in assets} == {200}, page
        japanese = browser.get("/api/v1/me", headers={"Accept-Language": "ja"}).json()["detail"]
        assert not japanese.isascii()
    assert admin_can_sign_in(server.url, server.password)
    Player(server.url).play_game()


def install_and_serve(requirement, folder):
    uv("venv", "--python", sys.executable, "venv", cwd=folder)
    uv("pip", "install", "--python", "venv", requirement, cwd=folder)
    command = [folder / "venv" / "bin" / "liarsdice", "serve"]
    with Server(plain_env(folder / "data"), command, cwd=folder) as server:
        assert_serves_everything(server)


def test_a_wheel_built_from_the_source_archive_plays_a_game(tmp_path):
    uv("build", "--out-dir", "dist", clone(tmp_path / "source"), cwd=tmp_path)
    shutil.rmtree(tmp_path / "source")
    [wheel] = (tmp_path / "dist").glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert not [name for name in archive.namelist() if re.search(r"node_modules|\.tsx?$", name)]
    install_and_serve(wheel, tmp_path)


def test_an_install_from_a_git_url_plays_a_game(tmp_path):
    install_and_serve(f"git+file://{clone(tmp_path / 'source')}", tmp_path)


def test_run_needs_only_python_and_no_privileges():
    """A new clone, a new home and no system PostgreSQL, Redis or Node.js."""
    with tempfile.TemporaryDirectory() as home:
        checkout = clone(Path(home, "liarsdice"))
        python, account = sys.executable, {}
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            subprocess.run(["chown", "-R", str(nobody.pw_uid), home], check=True)
            python = shutil.which("python3", path=os.defpath)
            account = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        network = re.compile("CERT|CA_BUNDLE|PROXY", re.IGNORECASE)
        env = {name: value for name, value in os.environ.items() if network.search(name)}
        env |= {"HOME": home, "PATH": os.defpath, "LIARSDICE_BINARIES": "conda-forge"}
        with Server(env, [python, "run"], cwd=checkout, **account) as server:
            assert "from conda-forge" in server.output
            assert_serves_everything(server)
        status = ["git", "-c", f"safe.directory={checkout}", "status", "--porcelain"]
        assert subprocess.check_output(status, cwd=checkout, **account, env=env) == b""

"""docs/nginx.conf, in a real nginx with TLS, in front of production settings."""

import json
import os
import shutil
import ssl
import subprocess

import httpx
import pytest

from config.local.process import Process
from tests.local.server import ROOT, Player, admin_can_sign_in
from tests.support.stack import Stack, free_port

pytestmark = pytest.mark.release

PRODUCTION = {
    "LIARSDICE_HTTPS": "true",
    "LIARSDICE_TRUSTED_PROXIES": "127.0.0.1",
    "LIARSDICE_METRICS_TOKEN": "scraper",
}
PASSWORD = "correct horse battery"


@pytest.fixture(scope="module")
def stack():
    with Stack(web_processes=2, env=PRODUCTION) as stack:
        yield stack


@pytest.fixture(scope="module")
def proxy(stack, tmp_path_factory):
    """The proxy's address, and a TLS context that trusts its certificate."""
    folder, plain, secure = tmp_path_factory.mktemp("nginx"), free_port(), free_port()
    request = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
    names = ["-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(["openssl", *request.split(), *names], cwd=folder, check=True)
    site = (ROOT / "docs" / "nginx.conf").read_text()
    for example, ours in {
        "127.0.0.1:8000": stack.url.removeprefix("http://"),
        "listen 80;": f"listen 127.0.0.1:{plain};",
        "listen 443 ": f"listen 127.0.0.1:{secure} ",
        "/etc/letsencrypt/live/dice.example.com": str(folder),
    }.items():
        assert example in site
        site = site.replace(example, ours)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    own_folders = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid pid; events {{}}"
        f"http {{ access_log off; {own_folders}\n{site} }}"
    )
    program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    assert program, "these tests need nginx"
    nginx = Process(stack.data.run / "nginx.pid", folder / "log")
    nginx.spawn([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"])
    nginx.wait_ready((folder / "pid").exists)
    yield f"https://127.0.0.1:{secure}", ssl.create_default_context(cafile=folder / "fullchain.pem")
    nginx.stop()


def test_a_stream_passes_frame_by_frame(proxy):
    url, trust = proxy
    player = Player(url, verify=trust)
    path = f"/games/{player.post('/games', mode='pass_and_play')['id']}"
    with player.http.stream("GET", f"{path}/stream") as stream:
        lines = (line for line in stream.iter_lines() if line.startswith("data:"))
        frames = (json.loads(line.removeprefix("data:")) for line in lines)
        assert next(frames)["game"]["status"] == "lobby"
        player.post(f"{path}/start")
        assert next(frames)["game"]["status"] == "playing"
        player.post(f"{path}/call", quantity=1, face=3)
        assert [event["type"] for event in next(frames)["events"]] == ["call_made"]


def test_a_game_plays_and_links_keep_the_public_address(proxy):
    url, trust = proxy
    player = Player(url, verify=trust)
    game = player.play_game()
    assert player.get(f"/games/{game}/events?limit=1")["next"].startswith(f"{url}/api/v1/")


def test_the_first_admin_signs_in(stack, proxy):
    url, trust = proxy
    password = {"DJANGO_SUPERUSER_PASSWORD": PASSWORD}
    stack.run("createsuperuser", "--noinput", "--username", "admin", env=password)
    assert admin_can_sign_in(url, PASSWORD, verify=trust)


def test_metrics_are_not_served_through_the_proxy(stack, proxy):
    url, trust = proxy
    options = {"headers": {"Authorization": "Bearer scraper"}, "trust_env": False, "verify": trust}
    assert httpx.get(f"{stack.url}/metrics", **options).status_code == 200
    assert httpx.get(f"{url}/metrics", **options).status_code == 404


def test_django_finds_the_deployment_sound(stack):
    stack.run("check", "--deploy", "--fail-level", "WARNING")

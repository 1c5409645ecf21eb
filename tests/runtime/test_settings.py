import re
import runpy
from pathlib import Path

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command

from config import env

ROOT = Path(__file__).parents[2]
SETTINGS = ROOT / "config/settings.py"


def test_behind_tls_the_deployment_check_is_clean(monkeypatch, settings, capsys):
    plain = runpy.run_path(SETTINGS)
    monkeypatch.setenv("LIARSDICE_HTTPS", "true")
    for name, value in runpy.run_path(SETTINGS).items():
        if name.isupper() and value != plain[name]:
            setattr(settings, name, value)
    call_command("check", "--deploy", "--fail-level=WARNING")
    assert "no issues (0 silenced)" in capsys.readouterr().out


@pytest.mark.django_db
def test_by_default_plain_http_works(client):
    response = client.get("/admin/login/")
    assert response.status_code == 200
    assert not response.cookies["csrftoken"]["secure"]


@pytest.mark.parametrize(
    ("value", "read"),
    [
        ("of", lambda name: env.switch(name, default=True)),
        ("0", lambda name: env.number(name, 5, least=1)),
        ("10.0.0.0/8, proxy", lambda name: env.items(name, env.network)),
        ("dice.example.com", lambda name: env.items(name, env.origin)),
        ("mvoes=1/60", lambda name: env.rates(name, {"moves": (5, 60)})),
        ("moves=1/0", lambda name: env.rates(name, {"moves": (5, 60)})),
        ("sqlite:///db", env.postgres),
        ("localhost:6379", env.redis),
        ("redis://cache?db=three", env.redis),
        ("redis://cache?ssl_cert_reqs=none", env.redis),
        ("rediss://cache?ssl_cert_reqs=perhaps", env.redis),
    ],
)
def test_a_bad_value_names_its_variable(monkeypatch, value, read):
    monkeypatch.setenv("SOME_SETTING", value)
    with pytest.raises(ImproperlyConfigured, match="SOME_SETTING"):
        read("SOME_SETTING")


def test_one_rate_can_be_overridden(monkeypatch):
    monkeypatch.setenv("RATES", " moves=7/30 ")
    defaults = {"moves": (5, 60), "reports": (1, 9)}
    assert env.rates("RATES", defaults) == {"moves": (7, 30), "reports": (1, 9)}


def test_static_files_need_no_collecting(client, settings):
    del settings.WHITENOISE_AUTOREFRESH
    response = client.get("/static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui.css")
    assert response.status_code == 200
    assert b".swagger-ui" in b"".join(response.streaming_content)


def test_the_docs_name_every_variable_and_every_limit(settings):
    variables = re.findall(r'env\.\w+\(\s*"(\w+)"', SETTINGS.read_text())
    assert "DATABASE_URL" in variables
    for page, names in [("settings", variables), ("accounts", settings.RATE_LIMITS)]:
        text = (ROOT / f"docs/{page}.md").read_text()
        assert [name for name in names if f"| `{name}` |" not in text] == []

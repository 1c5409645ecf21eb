import json
import os
import shutil
import subprocess

import pytest

from config.local.binaries import from_conda_forge
from tests.local.server import ROOT

pytestmark = pytest.mark.release


def test_compose_accepts_the_file_and_passes_the_settings_to_every_part(tmp_path):
    shutil.copy(ROOT / "docker-compose.yml", tmp_path)
    (tmp_path / ".env").write_text("SECRET_KEY=key\nPOSTGRES_PASSWORD=word\nALLOWED_HOSTS=dice\n")
    compose = from_conda_forge("docker-compose", "docker-compose") / "docker-compose"
    output = subprocess.check_output(
        [compose, "config", "--format=json"], cwd=tmp_path, env={"PATH": os.defpath}
    )
    services = json.loads(output)["services"]
    assert services["postgres"]["environment"]["POSTGRES_PASSWORD"] == "word"
    for name in ("migrate", "web", "worker", "beat"):
        environment = services[name]["environment"]
        assert services[name]["command"][0] == name
        assert environment["DATABASE_URL"] == "postgresql://liarsdice:word@postgres/liarsdice"
        assert (environment["SECRET_KEY"], environment["ALLOWED_HOSTS"]) == ("key", "dice")
